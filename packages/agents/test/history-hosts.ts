// Stand-ins for the two hosts that show a plugin their history. Both have the same few verbs.
// `stored` is the conversation on disk: starting a host on it again is a resume.
import { listToolCalls, restoreMessages, retrieveTool } from "@headroom/messages";
import { headroom as openCodePlugin } from "../src/opencode/plugin.ts";
import { readOpenCode } from "../src/opencode/shape.ts";
import piExtension from "../src/pi/extension.ts";

let clock = 2_000_000_000_000;

async function describeRequest(messages, shapes, hasTool) {
  const restored = listToolCalls(await restoreMessages(messages, { shapes }), { shapes });
  return { sent: listToolCalls(messages, { shapes }), restored, hasTool };
}

const pi = {
  shapes: [],
  prompt: () => ({ role: "user", content: [{ type: "text", text: "Go on" }], timestamp: clock++ }),
  call: (id, text) => [
    {
      role: "assistant",
      content: [{ type: "toolCall", id, name: "bash", arguments: { command: `make ${id}` } }],
      timestamp: clock++,
    },
    { role: "toolResult", toolCallId: id, content: [{ type: "text", text }], timestamp: clock++ },
  ],
  async start(stored, cwd, { denyTool = false, load = piExtension } = {}) {
    const [handlers, tools, warnings] = [{}, {}, []];
    let active = ["bash"];
    load({
      on: (event, handler) => Object.assign(handlers, { [event]: handler }),
      getActiveTools: () => active,
      setActiveTools(names) {
        active = names;
      },
      registerTool(tool) {
        tools[tool.name] = tool;
        if (!denyTool) active = [...active, tool.name];
      },
    });
    const context = {
      cwd,
      ui: { notify: (line) => warnings.push(line) },
      sessionManager: { getBranch: () => [{}, ...stored.map((message) => ({ message }))] },
    };
    await handlers.session_start({}, context);
    return {
      warnings,
      async turn(messages) {
        await handlers.before_agent_start({}, context);
        for (const message of messages) {
          stored.push((await handlers.message_end({ message }, context))?.message ?? message);
        }
        const copy = structuredClone(stored);
        const sent = (await handlers.context({ messages: copy }, context))?.messages ?? copy;
        return describeRequest(sent, [], active.includes(retrieveTool.name));
      },
      recall: async (args) =>
        (await tools[retrieveTool.name].execute("id", args, null, null, context)).content[0].text,
    };
  },
};

const sessionID = "ses_1";
const info = (role) => ({ role, sessionID, agent: "build", time: { created: clock++ } });

const opencode = {
  shapes: [readOpenCode],
  prompt: () => ({ info: info("user"), parts: [{ type: "text", text: "Go on" }] }),
  call(callID, output) {
    const state = { status: "completed", input: { command: `make ${callID}` }, output };
    return [{ info: info("assistant"), parts: [{ type: "tool", tool: "bash", callID, state }] }];
  },
  async start(stored, directory, { denyTool = false, load = openCodePlugin } = {}) {
    const warnings = [];
    const permission = [{ permission: "*", pattern: "*", action: denyTool ? "deny" : "allow" }];
    const client = {
      session: {
        messages: async () => ({ data: structuredClone(stored) }),
        get: async () => ({ data: {} }),
      },
      app: { agents: async () => ({ data: [{ name: "build", permission }] }) },
      tui: { showToast: ({ body }) => warnings.push(body.message) },
    };
    const hooks = await load({ client, directory });
    return {
      hooks,
      warnings,
      async turn(messages) {
        for (const message of structuredClone(messages)) {
          if (message.info.role === "user") await hooks["chat.message"](message.info, message);
          stored.push(message);
        }
        const sent = structuredClone(stored);
        await hooks["experimental.chat.messages.transform"]({}, { messages: sent });
        const { tools } = sent.findLast(({ info }) => info.role === "user").info;
        const hasTool = !denyTool && tools?.[retrieveTool.name] !== false;
        return describeRequest(sent, [readOpenCode], hasTool);
      },
      recall: (args) => hooks.tool[retrieveTool.name].execute(args, { sessionID }),
    };
  },
};

export const hosts = { opencode, pi };
