import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseEnv } from "node:util";
import { valueAt } from "@headroom/core";
import type { Agent, Launch, Resumed } from "../agent.ts";
import { foldersUpFrom } from "../config/files.ts";
import { findFlag } from "../launch/arguments.ts";
import { folderFrom } from "../launch/folders.ts";
import { readSettings, textAt, untrustedBaseUrl } from "../launch/settings.ts";
import { lastWritten } from "../launch/transcripts.ts";
import { parseUpstream, routeTo } from "../launch/upstream.ts";

const BASE_URL = "GOOGLE_GEMINI_BASE_URL";
const API = "https://generativelanguage.googleapis.com";
const USES_BASE_URL = ["gemini-api-key", "gateway"];
const LOGIN_VARIABLES = {
  GOOGLE_GENAI_USE_GCA: "oauth-personal",
  GOOGLE_GENAI_USE_VERTEXAI: "vertex-ai",
};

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

  start(launch) {
    const { args, cwd, env } = launch;
    const home = homeOf(launch);
    const envFile = [...foldersUpFrom(cwd), home]
      .flatMap((folder) => [join(folder, ".gemini", ".env"), join(folder, ".env")])
      .find(existsSync);
    const variables = { ...(envFile && (readSettings(envFile, parseEnv) as object)), ...env };
    const settings = [cwd, home].map((folder) =>
      readSettings(join(folder, ".gemini/settings.json")),
    );

    const login =
      settings.map((file) => textAt(file, "security", "auth", "selectedType")).find(Boolean) ??
      Object.entries(LOGIN_VARIABLES).find(([name]) => variables[name] === "true")?.[1];
    if (login !== undefined && !USES_BASE_URL.includes(login)) {
      return {
        bypass: `Gemini CLI uses ${BASE_URL} with an API key, not with the login "${login}"`,
      };
    }
    // With no login chosen and nobody to ask, a base URL makes it refuse to start.
    if (login === undefined && findFlag(args, "-p", "--prompt")) {
      return { bypass: 'set security.auth.selectedType to "gemini-api-key" in its settings.json' };
    }
    if (findFlag(args, "-s", "--sandbox")) return { bypass: "its sandbox cannot reach the proxy" };
    const isUsers = [home, join(home, ".gemini")].includes(dirname(envFile ?? ""));
    if (envFile && variables[BASE_URL] && !env[BASE_URL] && !launch.upstream) {
      if (!isUsers && !isTrusted(launch)) throw untrustedBaseUrl(envFile);
    }
    return {
      via: "proxy",
      resumed: resumedBy(launch),
      route: routeTo(launch.upstream ?? parseUpstream(variables[BASE_URL] || API, BASE_URL)),
      connect: (url) => ({ env: { [BASE_URL]: url } }),
    };
  },
};

function resumedBy(launch: Launch): Resumed | undefined {
  const flag = findFlag(launch.args, "-r", "--resume", "--session-file");
  if (flag === undefined) return undefined;
  const folder = join(homeOf(launch), ".gemini");
  const project = textAt(readSettings(join(folder, "projects.json")), "projects", launch.cwd);
  const { value = "latest" } = flag;
  // A file is named by the start of its session's id.
  const fits = (path: string): boolean =>
    value === "latest" || path.includes(`-${value.slice(0, 8)}.json`);
  return {
    usedAt: project ? lastWritten(join(folder, "tmp", project, "chats"), fits) : undefined,
  };
}

function homeOf({ env }: Pick<Launch, "env">): string {
  return folderFrom(env, "GEMINI_CLI_HOME", "~");
}

/** The rule for the nearest folder decides. */
function isTrusted(launch: Launch): boolean {
  const { args, cwd, env } = launch;
  if (env.GEMINI_CLI_TRUST_WORKSPACE === "true" || findFlag(args, "--skip-trust")) return true;
  const rules = readSettings(join(homeOf(launch), ".gemini", "trustedFolders.json"));
  const nearest = foldersUpFrom(cwd)
    .map((folder) => valueAt(rules, folder))
    .find(Boolean);
  return nearest === "TRUST_FOLDER" || nearest === "TRUST_PARENT";
}
