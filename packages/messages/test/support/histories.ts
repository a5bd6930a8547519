import { createHash } from "node:crypto";

/** Lines with no structure to exploit, so that only a reference can shorten them. */
export function prose(seed, lines = 30) {
  const word = (...key) => createHash("sha1").update(key.join()).digest("base64url");
  return Array.from({ length: lines }, (_, line) =>
    [0, 1, 2, 3, 4].map((at) => word(seed, line, at).slice(0, 6 + ((line + at) % 9))).join(" "),
  ).join("\n");
}

export function table(seed, rows = 40) {
  return {
    orders: Array.from({ length: rows }, (_, row) => ({
      identifier: row,
      customer_name: `${seed}-${row * 7}`,
      delivery_status: row % 9 ? "shipped" : "failed",
      total_in_cents: row * 131,
    })),
  };
}

const asText = (output) => (typeof output === "string" ? output : JSON.stringify(output));

/** For each shape: a user message, one call with its result, and a compaction. */
export const shapes = {
  anthropic: {
    user: (text) => ({ role: "user", content: [{ type: "text", text }] }),
    turn: ({ id, tool, input, output }) => [
      { role: "assistant", content: [{ type: "tool_use", id, name: tool, input }] },
      {
        role: "user",
        content: [{ type: "tool_result", tool_use_id: id, content: asText(output) }],
      },
    ],
    compaction: { role: "assistant", content: [{ type: "compaction", content: "So far…" }] },
  },
  chat: {
    user: (content) => ({ role: "user", content }),
    turn: ({ id, tool, input, output }) => [
      {
        role: "assistant",
        content: null,
        tool_calls: [
          { id, type: "function", function: { name: tool, arguments: JSON.stringify(input) } },
        ],
      },
      { role: "tool", tool_call_id: id, content: asText(output) },
    ],
  },
  responses: {
    user: (text) => ({ type: "message", role: "user", content: [{ type: "input_text", text }] }),
    turn: ({ id, tool, input, output }) => [
      { type: "function_call", call_id: id, name: tool, arguments: JSON.stringify(input) },
      { type: "function_call_output", call_id: id, output: asText(output) },
    ],
    compaction: { type: "compaction", encrypted_content: "opaque" },
  },
  gemini: {
    user: (text) => ({ role: "user", parts: [{ text }] }),
    turn: ({ tool: name, input, output }) => [
      { role: "model", parts: [{ functionCall: { name, args: input }, thoughtSignature: "c2ln" }] },
      {
        role: "user",
        parts: [
          {
            functionResponse: { name, response: typeof output === "string" ? { output } : output },
          },
        ],
      },
    ],
  },
  aiSdk: {
    user: (text) => ({ role: "user", content: [{ type: "text", text }] }),
    turn: ({ id: toolCallId, tool: toolName, input, output: value }) => [
      { role: "assistant", content: [{ type: "tool-call", toolCallId, toolName, input }] },
      {
        role: "tool",
        content: [
          {
            type: "tool-result",
            toolCallId,
            toolName,
            output: { type: typeof value === "string" ? "text" : "json", value },
          },
        ],
      },
    ],
    compaction: {
      role: "assistant",
      content: [
        { type: "text", text: "So far…", providerOptions: { anthropic: { type: "compaction" } } },
      ],
    },
  },
  agentsSdk: {
    user: (content) => ({ type: "message", role: "user", content }),
    turn: ({ id: callId, tool: name, input, output }) => [
      { type: "function_call", id: "fc_1", callId, name, arguments: JSON.stringify(input) },
      {
        type: "function_call_result",
        callId,
        name,
        output: { type: "text", text: asText(output) },
      },
    ],
    compaction: { type: "context_compaction" },
  },
  bedrock: {
    user: (text) => ({ role: "user", content: [{ text }] }),
    turn: ({ id: toolUseId, tool: name, input, output }) => [
      { role: "assistant", content: [{ toolUse: { toolUseId, name, input } }] },
      {
        role: "user",
        content: [
          {
            toolResult: {
              toolUseId,
              content: [typeof output === "string" ? { text: output } : { json: output }],
            },
          },
        ],
      },
    ],
  },
  pi: {
    user: (text) => ({ role: "user", content: [{ type: "text", text }] }),
    turn: ({ id, tool: name, input, output }) => [
      { role: "assistant", content: [{ type: "toolCall", id, name, arguments: input }] },
      { role: "toolResult", toolCallId: id, content: [{ type: "text", text: asText(output) }] },
    ],
  },
  ollama: {
    user: (content) => ({ role: "user", content }),
    turn: ({ tool: name, input, output }) => [
      { role: "assistant", content: "", tool_calls: [{ function: { name, arguments: input } }] },
      { role: "tool", content: asText(output) },
    ],
  },
  geminiInteractions: {
    user: (text) => ({ type: "user_input", content: [{ type: "text", text }] }),
    turn: ({ id, tool: name, input, output: result }) => [
      { type: "function_call", id, name, arguments: input },
      { type: "function_result", call_id: id, name, result },
    ],
  },
  storedLangChain: {
    user: (content) => ({ type: "human", data: { content } }),
    turn: ({ id, tool: name, input: args, output }) => [
      { type: "ai", data: { content: "", tool_calls: [{ id, name, args }] } },
      { type: "tool", data: { tool_call_id: id, content: asText(output) } },
    ],
  },
};

export function turns(shape, outputs, first = 0) {
  return outputs.flatMap((output, index) => {
    const step = first + index;
    return shape.turn({ id: `call_${step}`, tool: "lookup", input: { step }, output });
  });
}

export function history(shape, outputs) {
  return [shape.user("Look it up."), ...turns(shape, outputs)];
}

/** JSON in a string comes back equal as data, so compare it as data, but still as a string's. */
export function asData(value) {
  return JSON.parse(JSON.stringify(value), (_, field) => {
    if (typeof field !== "string" || !/^[[{]/.test(field)) return field;
    try {
      return { stringHolding: JSON.parse(field) };
    } catch {
      return field;
    }
  });
}

export function occurrences(text, part) {
  return text.split(part).length - 1;
}

let coldRuns = 0;

/** Options that change no bytes, but that nothing in the cache was made with. */
export function cold(options) {
  return { ...options, exclude: [...(options?.exclude ?? []), `unused ${coldRuns++}`] };
}

/** Follows each page's arguments for the next, as a model would. */
export async function readPages(retrieve, id) {
  const pages = [];
  for (let args = { id }; args; ) {
    const page = await retrieve(args);
    const [, next] = /^.* Next: (\{.*\})\]\n/.exec(page) ?? [];
    pages.push(page);
    args = next && JSON.parse(next);
  }
  return { pages, text: pages.map((page) => page.slice(page.indexOf("\n") + 1)).join("") };
}
