import { join } from "node:path";
import { HeadroomError, valueAt } from "@headroom/core";
import type { Agent, Launch, Route } from "../agent.ts";
import { findFlag } from "../launch/arguments.ts";
import { readSettings, textAt } from "../launch/settings.ts";
import { parseUpstream, routeTo } from "../launch/upstream.ts";
import type { RecallServer } from "./recall-server.ts";
import { homeOf, networkOf, settingsOf } from "./settings.ts";

const API = "https://api.openai.com/v1";
const CHATGPT_API = "https://chatgpt.com/backend-api/codex";
const ELSEWHERE = ["--oss", "--remote", "--cloud"];
/** Every other plan belongs to a workspace, which may keep its data in a region. */
const PERSONAL_PLAN = /^(free|go|plus|pro[a-z]*)$/;
const MAY_BE_REGIONAL = `a ChatGPT workspace may have a regional server, which Codex finds only without a proxy. If yours has none, give --upstream ${CHATGPT_API}`;

export const codex: Agent = {
  command: "codex",
  name: "Codex",
  packages: ["@openai/codex"],

  transcripts: (env) =>
    ["sessions", "archived_sessions"].map((name) => ({
      path: join(homeOf({ env }), name),
      pattern: /\.jsonl(\.zst)?$/,
    })),

  // The provider keeps its name, since `resume --last` looks only among that provider's sessions.
  start(launch) {
    const { args, config, upstream } = launch;
    const elsewhere = ELSEWHERE.find((flag) => findFlag(args, flag));
    if (elsewhere) return { bypass: `with ${elsewhere}, Codex does not use its base URL` };
    const setting = settingsOf(launch);
    const provider = setting("model_provider") ?? "openai";
    const keys =
      provider === "openai" ? ["openai_base_url"] : ["model_providers", provider, "base_url"];
    const own = setting(...keys);
    if (provider !== "openai" && own === undefined) {
      return { bypass: `the provider "${provider}" has no base_url in Codex's settings` };
    }

    // With a ChatGPT login and a base URL of this kind, Codex asks which server the account uses.
    const findsServer = !upstream && (own === undefined || /\/backend-api\/codex\/?$/.test(own));
    const mayGoElsewhere = (token: string): boolean =>
      findsServer && (setting("chatgpt_base_url") !== undefined || !hasPersonalPlan(token));
    const login = storedLogin(launch);
    if (login !== undefined && mayGoElsewhere(login)) return { bypass: MAY_BE_REGIONAL };

    const chosen = upstream ?? (own ? parseUpstream(own, keys.join(".")) : undefined);
    const route: Route = (request) => {
      const { "chatgpt-account-id": account, authorization } = request.headers;
      // A login in the system's keyring is first seen here.
      if (account && mayGoElsewhere(String(authorization))) {
        throw new HeadroomError("INVALID_OPTIONS", MAY_BE_REGIONAL);
      }
      return routeTo(chosen ?? new URL(account ? CHATGPT_API : API))(request);
    };
    let recall: RecallServer | undefined;
    return {
      via: "proxy",
      route,
      network: networkOf(launch),
      onHistory: (headers, history) => recall?.remember(headers.get("thread-id"), history),
      async connect(url) {
        // Every command loads the list of agents, and this would make each slower to start.
        if (config.budget) recall = new (await import("./recall-server.ts")).RecallServer(launch);
        const tool = await recall?.listen();
        // With a ChatGPT login it would send zstd, which Node 20 cannot read.
        const ours = [`${keys.join(".")}="${url}"`, "features.enable_request_compression=false"];
        const flags = [...ours, ...(tool ? [tool.setting] : [])].flatMap((pair) => ["-c", pair]);
        // Codex takes `-c` from one level of its subcommands only, so ours go beside the user's.
        const at = findFlag(args, "-c", "--config")?.end ?? 0;
        return { args: args.toSpliced(at, 0, ...flags), env: tool?.env ?? {} };
      },
    };
  },
};

/** The token of the ChatGPT login that Codex would use, if a file holds one. */
function storedLogin(launch: Launch): string | undefined {
  if (launch.env.CODEX_API_KEY && launch.args.includes("exec")) return undefined;
  const stored = readSettings(join(homeOf(launch), "auth.json"));
  return textAt(stored, "auth_mode") === "apikey"
    ? undefined
    : textAt(stored, "tokens", "access_token");
}

/** The token is a JWT, whose middle part says what kind of account it is for. */
function hasPersonalPlan(token: string): boolean {
  try {
    const claims = JSON.parse(Buffer.from(token.split(".")[1] ?? "", "base64url").toString());
    const plan = valueAt(claims, "https://api.openai.com/auth", "chatgpt_plan_type");
    return PERSONAL_PLAN.test(String(plan));
  } catch {
    return false;
  }
}
