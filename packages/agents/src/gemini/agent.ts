import { join } from "node:path";
import type { Agent } from "../agent.ts";
import { findFlag } from "../launch/arguments.ts";
import { readCertificates, untrustedBaseUrl } from "../launch/settings.ts";
import { parseUpstream, routeTo } from "../launch/upstream.ts";
import { homeOf, setUpOf, trustOf } from "./settings.ts";

const BASE_URL = "GOOGLE_GEMINI_BASE_URL";
const API = "https://generativelanguage.googleapis.com";
const USES_BASE_URL = ["gemini-api-key", "gateway"];
const LOGIN_VARIABLES = {
  GOOGLE_GENAI_USE_GCA: "oauth-personal",
  GOOGLE_GENAI_USE_VERTEXAI: "vertex-ai",
};
/** Gemini CLI sends every request through the first of these that is set. */
const PROXY_VARIABLES = ["HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY"].flatMap((name) => [
  name,
  name.toLowerCase(),
]);

export const gemini: Agent = {
  command: "gemini",
  name: "Gemini CLI",
  packages: ["@google/gemini-cli"],

  transcripts: (env) => [
    {
      path: join(homeOf({ env }), ".gemini", "tmp"),
      pattern: /[/\\]chats[/\\](?:[^/\\]+[/\\])?[^/\\]+\.jsonl?$/,
    },
  ],

  whyNoBudget: () => "Gemini CLI cannot be given the recall tool for one run",

  start(launch) {
    const { args, upstream } = launch;
    const trust = trustOf(launch);
    const { setting, variables } = setUpOf(launch, trust === true);
    const login =
      setting("security", "auth", "selectedType") ??
      Object.entries(LOGIN_VARIABLES).find(([name]) => variables[name] === "true")?.[1];
    if (login !== undefined && !USES_BASE_URL.includes(String(login))) {
      return {
        bypass: `Gemini CLI uses ${BASE_URL} with an API key, not with the login "${login}"`,
      };
    }
    // With no login chosen and nobody to ask, a base URL makes it refuse to start.
    if (login === undefined && findFlag(args, "-p", "--prompt")) {
      return { bypass: 'set security.auth.selectedType to "gemini-api-key" in its settings.json' };
    }
    const hasSandbox = /^(?!(0|false|)$)/i.test(variables.GEMINI_SANDBOX ?? "");
    if (hasSandbox || findFlag(args, "-s", "--sandbox") || setting("tools", "sandbox")) {
      return { bypass: "its sandbox cannot reach the proxy" };
    }
    // It is about to ask whether to trust the folder, and the answer may change its base URL.
    const trusting = trust === undefined && !upstream ? setUpOf(launch, true) : undefined;
    if (trusting?.envFile && trusting.variables[BASE_URL] !== variables[BASE_URL]) {
      throw untrustedBaseUrl(trusting.envFile);
    }

    const proxy = PROXY_VARIABLES.map((name) => variables[name]).find(Boolean);
    return {
      via: "proxy",
      route: routeTo(upstream ?? parseUpstream(variables[BASE_URL] || API, BASE_URL)),
      network: {
        env: { ...variables, ...(proxy && { https_proxy: proxy, http_proxy: proxy }) },
        certificates: readCertificates([variables.NODE_EXTRA_CA_CERTS]),
      },
      // The second is its name inside an editor.
      isOwn: (headers) => /GeminiCLI|geminicli/.test(headers.get("user-agent") ?? ""),
      connect: (url) => ({ env: { [BASE_URL]: url } }),
    };
  },
};
