import { recordingServer } from "./server.ts";

export const ANSWER = "All done.";

/** Speaks five APIs. It calls `lookup` with `{ step }` for as many steps as asked, then answers. */
export function fakeModel(steps, adjust = () => ({})) {
  return recordingServer(({ url, body }, response, step) => {
    const usual = { id: `call_${step}`, name: "lookup", input: { step } };
    const call = step < steps ? { ...usual, ...adjust(step, body) } : undefined;
    reply({ url, body }, response, { call, step, signature: `sig_${step}` });
  });
}

/** Writes the model's turn in the API that the URL names: a call, or else the answer. */
export function reply({ url, body }, response, { call, step, signature }) {
  const [, api] = APIS.find(([pattern]) => pattern.test(url));
  const { whole, events } = api(call, step, signature);
  if (!JSON.parse(body).stream && !url.includes("alt=sse")) {
    return response.setHeader("content-type", "application/json").end(JSON.stringify(whole));
  }
  response.setHeader("content-type", "text/event-stream");
  for (const event of events) {
    if (event.type) response.write(`event: ${event.type}\n`);
    response.write(`data: ${JSON.stringify(event)}\n\n`);
  }
  response.end();
}

const usage = { input_tokens: 1, output_tokens: 1 };

function anthropic(call, step, signature) {
  const thinking = { type: "thinking", thinking: "Let me see.", signature };
  const block = call ? { type: "tool_use", ...call } : { type: "text", text: ANSWER };
  const stop_reason = call ? "tool_use" : "end_turn";
  const message = { id: `msg_${step}`, type: "message", role: "assistant", model: "m", usage };
  const streamed = (index, content_block, ...deltas) => [
    { type: "content_block_start", index, content_block },
    ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
    { type: "content_block_stop", index },
  ];
  return {
    whole: { ...message, content: [thinking, block], stop_reason },
    events: [
      { type: "message_start", message: { ...message, content: [] } },
      ...streamed(
        0,
        { type: "thinking", thinking: "", signature: "" },
        { type: "thinking_delta", thinking: thinking.thinking },
        { type: "signature_delta", signature: thinking.signature },
      ),
      ...(call
        ? streamed(
            1,
            { ...block, input: {} },
            { type: "input_json_delta", partial_json: JSON.stringify(call.input) },
          )
        : streamed(1, { ...block, text: "" }, { type: "text_delta", text: ANSWER })),
      { type: "message_delta", delta: { stop_reason }, usage },
      { type: "message_stop" },
    ],
  };
}

function chat(call, step) {
  const called = call && { name: call.name, arguments: JSON.stringify(call.input) };
  const message = call
    ? {
        role: "assistant",
        tool_calls: [{ index: 0, id: call.id, type: "function", function: called }],
      }
    : { role: "assistant", content: ANSWER };
  const choice = { index: 0, finish_reason: call ? "tool_calls" : "stop" };
  const base = { id: `chatcmpl_${step}`, created: 1, model: "m" };
  return {
    whole: { ...base, choices: [{ ...choice, message }] },
    events: [
      { ...base, choices: [{ index: 0, delta: message }] },
      { ...base, choices: [{ ...choice, delta: {} }] },
    ],
  };
}

function responses(call, step) {
  const item = call
    ? {
        type: "function_call",
        id: `fc_${step}`,
        call_id: call.id,
        name: call.name,
        arguments: JSON.stringify(call.input),
        status: "completed",
      }
    : {
        type: "message",
        id: `msg_${step}`,
        status: "completed",
        role: "assistant",
        content: [{ type: "output_text", text: ANSWER, annotations: [] }],
      };
  const base = { id: `resp_${step}`, object: "response", created_at: 1, model: "m", usage };
  const whole = { ...base, status: "completed", output: [item] };
  const text = { output_index: 0, content_index: 0, item_id: item.id, delta: ANSWER };
  return {
    whole,
    events: [
      { type: "response.created", response: { ...base, output: [] } },
      { type: "response.output_item.added", output_index: 0, item },
      ...(call ? [] : [{ type: "response.output_text.delta", ...text }]),
      { type: "response.output_item.done", output_index: 0, item },
      { type: "response.completed", response: whole },
    ],
  };
}

function gemini(call) {
  const part = call
    ? { functionCall: { name: call.name, args: call.input }, thoughtSignature: "c2ln" }
    : { text: ANSWER };
  const whole = {
    candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }],
  };
  return { whole, events: [whole] };
}

function converse(call, _step, signature) {
  const block = call
    ? { toolUse: { toolUseId: call.id, name: call.name, input: call.input } }
    : { text: ANSWER };
  const message = {
    role: "assistant",
    content: [{ reasoningContent: { reasoningText: { text: "Let me see.", signature } } }, block],
  };
  return { whole: { output: { message }, stopReason: call ? "tool_use" : "end_turn" } };
}

const APIS = [
  [/\/converse/, converse],
  [/\/messages|\/invoke/, anthropic],
  [/\/chat\/completions/, chat],
  [/\/responses/, responses],
  [/generateContent/i, gemini],
];
