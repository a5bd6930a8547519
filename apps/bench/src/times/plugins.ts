// Each installed plugin in the least of a host that it can run in. `npm run test:hosts` times the
// real hosts.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { agentNamed, installPlugin } from "@headroom/agents";
import type { ToolCall } from "headroom";
import { CALLS, historyOf, outputsOf } from "./inputs.ts";
import { countingTokens, expectWork, type Job, jobsOn, kept, type Work } from "./job.ts";

type Hook = (...args: unknown[]) => unknown;

/** Starts a conversation, and gives a function that prepares the request for a history. */
type Host = (id: string) => Promise<(calls: readonly ToolCall[]) => Work>;

const builtIn = process.getBuiltinModule;
const ignore = async (): Promise<void> => {};

/** The plugin as `install` writes it, into this process's throw-away home. */
function installed(agent: string) {
  return kept(async () => {
    // No coding agent of the machine's is asked for its version.
    process.env.PATH = process.cwd();
    const { written } = await installPlugin(agentNamed(agent));
    writeFileSync("plugin.mjs", readFileSync(written.find((path) => path.endsWith(".js"))!));
    return import(pathToFileURL(resolve("plugin.mjs")).href);
  });
}

const [claudePlugin, piPlugin, openCodePlugin] = ["claude", "pi", "opencode"].map(installed);

const claude: Host = async () => {
  const hooks: { event: string; door?: string | string[]; hook: Hook }[] = [];
  (await claudePlugin!()).register((event: string, ...rest: Hook[]) =>
    hooks.push({ event, door: Object(rest[0]).door, hook: rest.at(-1)! }),
  );
  const stored: object[] = [];
  // Without a transcript for recall to read, the plugin makes no pointers.
  const transcriptPath = resolve("transcript.jsonl");
  writeFileSync(transcriptPath, "");
  const $ = {
    env: { get: async (name: string) => process.env[name], set: ignore },
    ui: { log: console.error, status: ignore },
    clock: { sleep: ignore },
    tool: { register: ignore, list: async () => [{ name: "mcp__headroom__headroom_recall" }] },
    fs: { exists: async (path: string) => existsSync(path), write: ignore, list: async () => [] },
    session: {
      root: async () => process.cwd(),
      info: async () => ({ transcriptPath }),
      usage: async () => ({ context: {} }),
      messages: async ({ as }: { as?: string }) => (as ? stored : []),
    },
  };
  const raise = (name: string, event: { door?: string }, last: Hook = ignore) =>
    hooks
      .filter(
        ({ event: on, door }) => on === name && (!door || [door].flat().includes(event.door!)),
      )
      .reduceRight<Hook>(
        (next, { hook }) =>
          (given) =>
            hook($, given, next),
        last,
      )(event);
  await raise("session.start", {});
  return (calls) => {
    const messages = historyOf(calls, "anthropic").slice(stored.length);
    return async () => {
      for (const message of messages) {
        const door = stored.length % 2 ? "tool-result" : "response";
        if (door === "response") await Object(raise("turn.step", {}, async function* () {})).next();
        const row = { door, message, uuid: `row-${stored.length}` };
        await raise("session.append", row, async (given) => stored.push(Object(given).message));
      }
      return stored;
    };
  };
};

const pi: Host = async (id) => {
  const hooks: Record<string, Hook> = {};
  (await piPlugin!()).default({
    on: (event: string, hook: Hook) => Object.assign(hooks, { [event]: hook }),
    getActiveTools: () => ["headroom_recall"],
    getSettings: () => ({}),
    registerTool: ignore,
  });
  let stored: object[] = [];
  const context = {
    cwd: process.cwd(),
    ui: { notify: console.error, setStatus: ignore },
    sessionManager: {
      getBranch: () => stored.map((message) => ({ message })),
      getSessionId: () => id,
      getSessionFile: () => id,
    },
  };
  await hooks.session_start!({}, context);
  await hooks.before_agent_start?.({}, context);
  return (calls) => {
    stored = historyOf(calls, "pi");
    return () => hooks.context_with_system!({ messages: stored }, context);
  };
};

const openCode1: Host = async (sessionID) => {
  const answer = (data: unknown) => async () => ({ data });
  const client = {
    session: { messages: answer([]), get: answer({}) },
    app: { agents: answer([]) },
    config: { get: answer({}), providers: answer({ providers: [] }) },
    tui: { showToast: ignore },
  };
  const hooks = await (await openCodePlugin!()).default.server({
    client,
    directory: process.cwd(),
  });
  const info = (role: string, created: number) => ({
    id: `${created}`,
    role,
    sessionID,
    model: {},
    time: { created },
  });
  const prompt = { info: info("user", 1), parts: [{ type: "text", text: "Go on" }] };
  await hooks["chat.message"]({ sessionID }, { message: prompt.info, parts: prompt.parts });
  return (calls) => {
    const replies = calls.map(({ id: callID, tool, input, output }, at) => ({
      info: info("assistant", at + 2),
      parts: [{ type: "tool", tool, callID, state: { status: "completed", input, output } }],
    }));
    const request = structuredClone({ messages: [prompt, ...replies] });
    return () => hooks["experimental.chat.messages.transform"]({}, request).then(() => request);
  };
};

const openCode2: Host = async (sessionID) => {
  // Node 20 has no SQLite, so the host's database is an empty stand-in.
  class DatabaseSync {
    prepare = () => ({ all: () => [] });
    close = ignore;
  }
  Object.assign(process, {
    getBuiltinModule: (name: string) =>
      name.includes("sqlite") ? { DatabaseSync } : builtIn(name),
  });
  const hooks: Record<string, Hook> = {};
  const hook = async (name: string, handler: Hook) => Object.assign(hooks, { [name]: handler });
  await (await openCodePlugin!()).default.setup({
    app: { channel: "latest" },
    location: { directory: process.cwd() },
    session: { hook },
    tool: { hook, transform: ignore },
    rpc: { register: async () => ({ events: { emit: ignore } }) },
  });
  await hooks.prompt!({ sessionID });
  return (calls) => {
    const request = { sessionID, messages: historyOf(calls, "openCode2"), tools: {} };
    return async () => {
      await hooks.context!(request);
      return request;
    };
  };
};

function oneMoreTurn(host: Host): (calls: readonly ToolCall[]) => Promise<Work> {
  return async (calls) => {
    const requestFor = await host(calls[0]!.id!);
    const sent = await requestFor(calls.slice(0, -1))();
    expectWork(JSON.stringify(sent)?.includes("[headroom v"));
    return requestFor(calls);
  };
}

export const jobs: Job[] = jobsOn(CALLS, countingTokens(outputsOf), {
  "Claude Code's plugin, one more turn": oneMoreTurn(claude),
  "pi's plugin, one more turn": oneMoreTurn(pi),
  "OpenCode 1's plugin, one more turn": oneMoreTurn(openCode1),
  "OpenCode 2's plugin, one more turn": oneMoreTurn(openCode2),
});
