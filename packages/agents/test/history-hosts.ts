// Stand-ins for the hosts that show a plugin their history. All have the same few verbs.
// `stored` is the conversation on disk: starting a host on it again is a resume.
// `turn(messages, { isFull })` stores the messages and gives the next request.
import { listToolCalls, restoreMessages, retrieveTool } from "@headroom/messages";
import { vi } from "vitest";
import openCodePlugin from "../src/opencode/plugin.ts";
import { readOpenCode1 } from "../src/opencode/v1/shape.ts";
import { readOpenCode2 } from "../src/opencode/v2/shape.ts";
import piExtension from "../src/pi/extension.ts";

const RECALL = retrieveTool.name;
const WINDOW = 200_000;
const sessionID = "ses_1";
let clock = 2_000_000_000_000;

async function describeRequest(messages, shapes, hasTool) {
  const restored = listToolCalls(await restoreMessages(messages, { shapes }), { shapes });
  return { messages, sent: listToolCalls(messages, { shapes }), restored, hasTool };
}

const messageOrNothing = (promise) =>
  promise.then(
    () => undefined,
    (error) => error.message,
  );

const providerId = (id) => `toolu_${id.padStart(24, "0")}`;

/** What pi sends: each stored message, after its last `context_edit`. */
function piContext(stored) {
  const edits = new Map(stored.map(({ targetId, replacement }) => [targetId, replacement]));
  return stored.flatMap((message, index) => {
    const edit = edits.get(`${index}`);
    const messages = message.role && edit !== null ? [{ ...message, ...edit }] : [];
    return { sourceEntry: { id: `${index}` }, messages };
  });
}

const pi = {
  agent: "pi",
  originals: (stored) => listToolCalls(stored.filter(({ role }) => role)),
  prompt: (text = "Go on") => ({
    role: "user",
    content: [{ type: "text", text }],
    timestamp: clock++,
  }),
  refusal: () => ({ role: "assistant", content: [], stopReason: "error", timestamp: clock++ }),
  call: (id, text, words = "") => [
    {
      role: "assistant",
      content: [
        { type: "thinking", thinking: "Hm.", thinkingSignature: "c2ln" },
        ...(words && [{ type: "text", text: words }]),
        {
          type: "toolCall",
          id: providerId(id),
          name: "bash",
          arguments: { command: `make ${id}` },
        },
      ],
      api: "anthropic-messages",
      timestamp: clock++,
    },
    {
      role: "toolResult",
      toolCallId: providerId(id),
      toolName: "bash",
      content: [{ type: "text", text }],
      timestamp: clock++,
    },
  ],
  async start(stored, cwd, { denyTool = false, load = piExtension } = {}) {
    const [handlers, tools, warnings, statuses] = [{}, {}, [], []];
    const getActiveTools = () => (denyTool ? [] : Object.keys(tools));
    load({
      on: (event, handler) => Object.assign(handlers, { [event]: handler }),
      getActiveTools,
      getSettings: () => ({}),
      appendEntry: (customType, data) => stored.push({ customType, data }),
      registerTool: (tool) => Object.assign(tools, { [tool.name]: tool }),
    });
    let tokens = 0;
    const context = {
      cwd,
      ui: {
        notify: (line, level) => level === "warning" && warnings.push(line),
        setStatus: (_key, line) => statuses.push(line),
      },
      sessionManager: {
        getBranch: () => stored.map((entry) => (entry.role ? { message: entry } : entry)),
        buildSessionProjection: () => ({ entries: piContext(stored) }),
        appendContextEdit: (targetId, replacement) => stored.push({ targetId, replacement }),
        getSessionId: () => sessionID,
        getSessionFile: () => `/sessions/${sessionID}.jsonl`,
      },
      getContextUsage: () => ({ tokens, contextWindow: WINDOW }),
    };
    const emit = (name, event = {}) => handlers[name]?.(event, context);
    await emit("session_start");
    return {
      emit,
      warnings,
      statuses,
      async turn(messages, { isFull = false } = {}) {
        await emit("before_agent_start");
        for (const message of messages) {
          stored.push((await emit("message_end", { message }))?.message ?? message);
        }
        tokens = isFull ? WINDOW - 100 : 100;
        const end = {
          outcome: "completed",
          entries: [],
          context: { contextEntries: piContext(stored) },
        };
        stored.push(...((await emit("turn_end", end))?.entries ?? []));
        const copy = structuredClone(piContext(stored).flatMap(({ messages }) => messages));
        const sent = (await emit("context_with_system", { messages: copy }))?.messages ?? copy;
        return describeRequest(sent, [], getActiveTools().includes(RECALL));
      },
      recall: async (args) =>
        (await tools[RECALL].execute("id", args, null, null, context)).content[0].text,
      guard: async (input) => (await emit("tool_call", { toolName: "write", input }))?.reason,
    };
  },
};

function info(role, more) {
  const model = { providerID: "p", modelID: "m" };
  return {
    id: `msg_${clock}`,
    role,
    sessionID,
    agent: "build",
    model,
    time: { created: clock++ },
    ...more,
  };
}

const opencode1 = {
  agent: "opencode",
  originals: (stored) => listToolCalls(stored, { shapes: [readOpenCode1] }),
  prompt: (text = "Go on") => ({ info: info("user"), parts: [{ type: "text", text }] }),
  refusal: () => ({ info: info("assistant", { error: { name: "APIError" } }), parts: [] }),
  call(callID, output, words = "") {
    const state = { status: "completed", input: { command: `make ${callID}` }, output };
    const parts = [
      { type: "reasoning", text: "Hm.", metadata: { anthropic: { signature: "c2ln" } } },
      ...(words && [{ type: "text", text: words }]),
      { type: "tool", tool: "bash", callID, state },
    ];
    return [{ info: info("assistant"), parts }];
  },
  async start(stored, directory, { denyTool = false, load = openCodePlugin } = {}) {
    const [warnings, statuses] = [[], []];
    const permission = [{ permission: "*", pattern: "*", action: denyTool ? "deny" : "allow" }];
    const models = { m: { limit: { context: WINDOW, output: 8000 } } };
    const answer = (data) => async () => ({ data: structuredClone(data) });
    async function patch({ body }) {
      const { parts } = stored.find(({ info }) => info.id === body.messageID);
      const at = parts.findIndex(({ id }) => id === body.id);
      parts[at < 0 ? parts.length : at] = body;
    }
    const client = {
      _client: { patch },
      session: { messages: answer(stored), get: answer({}) },
      app: { agents: answer([{ name: "build", permission }]) },
      config: { get: answer({}), providers: answer({ providers: [{ id: "p", models }] }) },
      tui: {
        showToast: ({ body }) =>
          (body.variant === "warning" ? warnings : statuses).push(body.message),
      },
    };
    const hooks = await load.server({ client, directory });
    return {
      hooks,
      warnings,
      statuses,
      async turn(messages, { isFull = false } = {}) {
        for (const message of structuredClone(messages)) {
          const { info, parts } = message;
          for (const [n, part] of parts.entries()) {
            Object.assign(part, { id: `${info.id}.${n}`, messageID: info.id, sessionID });
          }
          if (info.role === "user")
            await hooks["chat.message"]?.({ sessionID }, { message: info, parts });
          stored.push(message);
        }
        if (isFull) stored.at(-1).info.tokens = { total: WINDOW - 10_000 };
        const sent = structuredClone(stored);
        await hooks["experimental.chat.messages.transform"]?.({}, { messages: sent });
        const { tools } = sent.findLast(({ info }) => info.role === "user").info;
        return describeRequest(
          sent,
          [readOpenCode1],
          !denyTool && !!hooks.tool && tools?.[RECALL] !== false,
        );
      },
      recall: async (args) => (await hooks.tool[RECALL].execute(args, { sessionID })).output,
      guard: (args) =>
        messageOrNothing(hooks["tool.execute.before"]({ sessionID, tool: "write" }, { args })),
    };
  },
};

const row = (type, more) => ({ id: `msg_${clock}`, type, time: { created: clock++ }, ...more });

/** What OpenCode 2 sends: the messages of its last compaction, and the rows after that. */
export function openCode2Context(stored) {
  const last = stored.findLastIndex(({ type }) => type === "compaction");
  return stored.slice(Math.max(last, 0)).flatMap(({ id, type, text, content, native, error }) => {
    if (native) return native.messages;
    if (type === "user") return { id, role: "user", content: [{ type: "text", text }] };
    if (type !== "assistant" || error) return [];
    const said = content.map(({ type, id, name, state, text, native }) =>
      type === "tool"
        ? { type: "tool-call", id, name, input: state.input }
        : { type, text, providerMetadata: native && { anthropic: native } },
    );
    const results = content
      .filter(({ type }) => type === "tool")
      .map(({ id, name, state: { content: value } }) => {
        const result =
          value.length === 1 ? { type: "text", value: value[0].text } : { type: "content", value };
        return { role: "tool", content: [{ type: "tool-result", id, name, result }] };
      });
    return [{ id, role: "assistant", content: said }, ...results];
  });
}

const opencode = {
  agent: "opencode",
  originals: (stored) =>
    listToolCalls(openCode2Context(stored.filter(({ native }) => !native)), {
      shapes: [readOpenCode2],
    }),
  prompt: (text = "Go on") => row("user", { text }),
  refusal: () => row("assistant", { content: [], error: { type: "provider.error" } }),
  call(id, text, words = "") {
    const state = {
      status: "completed",
      input: { command: `make ${id}` },
      content: [{ type: "text", text }],
    };
    const content = [
      { type: "reasoning", text: "Hm.", native: { signature: "c2ln" } },
      ...(words && [{ type: "text", text: words }]),
      { type: "tool", id, name: "shell", state },
    ];
    return [row("assistant", { content })];
  },
  async start(
    stored,
    directory,
    { denyTool = false, load = openCodePlugin, isDamaged = false } = {},
  ) {
    // Node 20 has no SQLite of its own.
    class DatabaseSync {
      prepare() {
        if (isDamaged) throw new Error("file is not a database");
        return {
          all: () =>
            stored.map(({ id, type, ...data }) => ({ id, type, data: JSON.stringify(data) })),
        };
      }
      close() {}
    }
    vi.spyOn(process, "getBuiltinModule").mockReturnValue({ DatabaseSync });
    const [hooks, tools, warnings, statuses] = [{}, {}, [], []];
    const hook = async (name, handler) => Object.assign(hooks, { [name]: handler });
    const emit = async (event, { line }) => (event === "warning" ? warnings : statuses).push(line);
    await load.setup({
      app: { channel: "latest" },
      location: { directory },
      session: { hook },
      tool: {
        hook,
        transform: async (edit) =>
          edit({ add: (tool) => Object.assign(tools, { [tool.name]: tool }) }),
      },
      rpc: { register: async () => ({ events: { emit } }) },
    });
    async function ask(name) {
      const messages = structuredClone(openCode2Context(stored));
      const request = { sessionID, messages, tools: denyTool ? {} : { ...tools } };
      await hooks[name]?.(request);
      return request;
    }
    return {
      warnings,
      statuses,
      async turn(messages, { isFull = false } = {}) {
        for (const message of messages) {
          const prompt = { sessionID };
          if (message.type === "user") await hooks.prompt?.(prompt);
          stored.push({ ...message, metadata: prompt.metadata });
        }
        const { result } = isFull ? await ask("compaction") : {};
        if (result) stored.push(row("compaction", { status: "completed", ...result }));
        const request = await ask("context");
        return describeRequest(request.messages, [readOpenCode2], RECALL in request.tools);
      },
      recall: async (args) => (await tools[RECALL].execute(args, { sessionID })).content[0].text,
      guard: (input) =>
        messageOrNothing(hooks["execute.before"]({ sessionID, tool: "write", input })),
    };
  },
};

export const hosts = { opencode, opencode1, pi };
