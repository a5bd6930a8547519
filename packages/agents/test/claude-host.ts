import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { listToolCalls } from "@headroom/messages";
import { register } from "../src/claude/register.ts";

export const RECALL = "mcp__headroom__headroom_recall";

const textOf = (content) =>
  typeof content === "string" ? content : content.flatMap(({ text }) => text ?? []).join("\n");

const toRow = ({ role, content, uuid }) => ({
  role,
  handle: uuid,
  text: textOf(content),
  toolUses: content
    .filter(({ type }) => type === "tool_use")
    .map(({ id, name, input }) => ({ tool_use_id: id, tool: name, input })),
  toolResults: content
    .filter(({ type }) => type === "tool_result")
    .map(({ tool_use_id, content }) => ({ tool_use_id, text: textOf(content) })),
});

const toBlocks = ({ text, toolUses, toolResults = [] }) => [
  ...toolResults.map(({ tool_use_id, text }) => ({
    type: "tool_result",
    tool_use_id,
    content: text,
  })),
  ...(text ? [{ type: "text", text }] : []),
  ...toolUses.map(({ tool_use_id, tool, input }) => ({
    type: "tool_use",
    id: tool_use_id,
    name: tool,
    input,
  })),
];

/**
 * Stands in for Claude Code, as it was seen to behave: it stores what the hooks pass on, writes a
 * transcript, and shows the mod what it stored. Give it another's `stored` to resume that one.
 */
export async function startHost(folder, { stored = new Map(), load = register, id = "main" } = {}) {
  const hooks = [];
  load((event, ...rest) => hooks.push({ event, door: rest[0].door, hook: rest.at(-1) }));
  const transcriptPath = join(folder, `${id}.jsonl`);
  const host = {
    stored,
    transcriptPath,
    log: [],
    notes: [],
    status: undefined,
    env: { ...process.env },
    tools: [],
  };
  const write = (path, text, put = writeFileSync) => {
    mkdirSync(dirname(path), { recursive: true });
    put(path, text);
  };
  const $ = {
    env: {
      get: async (name) => host.env[name],
      set: async (name, value) => Object.assign(host.env, { [name]: value }),
    },
    ui: { log: (line) => host.log.push(line), status: (status) => Object.assign(host, { status }) },
    clock: { sleep: async () => {} },
    tool: {
      register: async ({ name }) => host.tools.push({ name: `mcp__headroom__${name}` }),
      list: async () => host.tools,
    },
    fs: {
      exists: async (path) => existsSync(path),
      stat: async (path) => statSync(path),
      // In small pieces, which cut through lines and characters.
      read: async (path, range) =>
        range
          ? { base64: readFileSync(path).toString("base64", range.offset, range.offset + 4001) }
          : readFileSync(path, "utf8"),
      write: async (path, text) => write(path, text),
      list: async () => [],
    },
    session: {
      root: async () => folder,
      info: async () => ({ transcriptPath }),
      usage: async () => ({ context: {} }),
      messages: async ({ agentId, as }) =>
        structuredClone((stored.get(agentId) ?? []).map((it) => (as ? it : toRow(it)))),
      async append({ agentId, message }) {
        host.notes.push(message.content[0].text);
        keep({ agentId, message: { role: "user", ...message } });
      },
    },
  };

  function keep({ agentId, message, uuid = crypto.randomUUID() }) {
    stored.set(agentId, [...(stored.get(agentId) ?? []), { ...message, uuid }]);
    writeLine(agentId, { uuid, message });
  }

  function writeLine(agentId, line) {
    const path = agentId ? join(folder, `${id}/subagents/agent-${agentId}.jsonl`) : transcriptPath;
    write(path, `${JSON.stringify(line)}\n`, appendFileSync);
  }

  const raise = (event, e, bottom = async (it) => it) =>
    hooks
      .filter((it) => it.event === event && (!it.door || [it.door].flat().includes(e.door)))
      .reduceRight(
        (next, { hook }) =>
          (it) =>
            hook($, it, next),
        bottom,
      )(e);

  const request = (agentId) => raise("turn.step", { agentId }, async function* () {}).next();
  const store = (row) =>
    raise("session.append", { uuid: crypto.randomUUID(), ...row }, async (it) => keep(it));

  await raise("session.start", {});
  return Object.assign(host, {
    $,
    raise,
    request,
    offerRecall: (agentId) => raise("tool.*", { agentId }, async () => ({ isOffered: true })),
    sent: (agentId) => listToolCalls(stored.get(agentId)),
    recall: async (args) => (await raise("tool.call", { tool: RECALL, ...args })).result,
    /** Each reply follows a request. */
    async append(rows) {
      for (const row of structuredClone(rows)) {
        if (stored.get(row.agentId)?.at(-1).role !== "assistant" && row.door === "response")
          await request(row.agentId);
        await store(row);
      }
    },
    /** Gives "summary", "skip" or "ours". Ours is stored, through the same doors as on the real host. */
    async compact(event = {}) {
      const messages = stored.get(event.agentId).map(toRow);
      const answer = await raise(
        "session.compact",
        { trigger: "manual", messages, ...event },
        async (given) => {
          host.summarised = given.messages;
          return {};
        },
      );
      if (!answer.messages) return answer.skip ? "skip" : "summary";
      const before = stored.get(event.agentId);
      stored.delete(event.agentId);
      writeLine(event.agentId, { uuid: crypto.randomUUID(), compactMetadata: {} });
      for (const row of answer.messages) {
        const content = before.find(({ uuid }) => uuid === row.handle)?.content ?? toBlocks(row);
        const door =
          row.role === "assistant"
            ? "response"
            : row.toolResults?.length
              ? "tool-result"
              : "prompt";
        await store({ door, agentId: event.agentId, message: { role: row.role, content } });
      }
      return "ours";
    },
  });
}
