// A model's turn, `{ text, calls, signature, inputTokens, outputTokens }`, as each API sends it.

export function anthropicMessage(turn, { model }, id) {
  const { text, calls, signature, inputTokens, outputTokens } = turn;
  const content = [
    ...(signature ? [{ type: "thinking", thinking: "On to the next step.", signature }] : []),
    ...(text ? [{ type: "text", text }] : []),
    ...calls.map(({ id, tool, input }) => ({ type: "tool_use", id, name: tool, input })),
  ];
  return {
    id: `msg_${id}`,
    type: "message",
    role: "assistant",
    model,
    content,
    stop_reason: calls.length > 0 ? "tool_use" : "end_turn",
    stop_sequence: null,
    usage: { input_tokens: inputTokens, output_tokens: outputTokens },
  };
}

/** For each kind of block: how it starts, and the deltas that fill it. */
const STREAMED = {
  thinking: ({ thinking, signature }) => [
    { thinking: "", signature: "" },
    { type: "thinking_delta", thinking },
    { type: "signature_delta", signature },
  ],
  text: ({ text }) => [{ text: "" }, { type: "text_delta", text }],
  tool_use: ({ input }) => [
    { input: {} },
    { type: "input_json_delta", partial_json: JSON.stringify(input) },
  ],
};

export function anthropicEvents(turn, request, id) {
  const { content, stop_reason, ...message } = anthropicMessage(turn, request, id);
  const blocks = content.flatMap((block, index) => {
    const [empty, ...deltas] = STREAMED[block.type](block);
    return [
      { type: "content_block_start", index, content_block: { ...block, ...empty } },
      ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ];
  });
  return [
    { type: "message_start", message: { ...message, content: [], stop_reason: null } },
    ...blocks,
    { type: "message_delta", delta: { stop_reason, stop_sequence: null }, usage: message.usage },
    { type: "message_stop" },
  ];
}

export function responsesEvents({ text, calls, inputTokens, outputTokens }, { input }, id) {
  const items = calls.map(({ id, tool, namespace, input }) => ({
    id: `fc_${id}`,
    call_id: id,
    name: tool,
    namespace,
    ...(typeof input === "string"
      ? { type: "custom_tool_call", input }
      : { type: "function_call", arguments: JSON.stringify(input) }),
  }));
  if (input.at(-1).type === "compaction_trigger") {
    items.push({ type: "compaction", encrypted_content: "c3VtbWFyeQ==" });
  } else if (text) {
    const content = [{ type: "output_text", text }];
    items.unshift({ type: "message", id: `msg_${id}`, role: "assistant", content });
  }
  const usage = {
    input_tokens: inputTokens,
    output_tokens: outputTokens,
    total_tokens: inputTokens + outputTokens,
  };
  return [
    { type: "response.created", response: { id: `resp_${id}` } },
    ...items.map((item, at) => ({ type: "response.output_item.done", output_index: at, item })),
    { type: "response.completed", response: { id: `resp_${id}`, usage } },
  ];
}

export function geminiMessage({ text, calls, inputTokens, outputTokens }) {
  const parts = calls.map(({ tool, input }) => ({
    functionCall: { name: tool, args: input },
    thoughtSignature: "c2ln",
  }));
  return {
    candidates: [
      {
        content: { role: "model", parts: text ? [{ text }, ...parts] : parts },
        finishReason: "STOP",
      },
    ],
    usageMetadata: { promptTokenCount: inputTokens, totalTokenCount: inputTokens + outputTokens },
  };
}
