import { AIMessage } from "@langchain/core/messages";
import { expect, test } from "vitest";
import { signaturesOf, withoutSignedReasoning } from "../src/shapes/signed-thinking.ts";

const text = { type: "text", text: "Next." };
const reply = (...content) => ({ role: "assistant", content });
const aiSdk = (providerOptions) => ({ type: "reasoning", text: "Hm.", providerOptions });

test.each([
  ["Anthropic", { type: "thinking", thinking: "Hm.", signature: "s" }],
  ["Anthropic, redacted", { type: "redacted_thinking", data: "s" }],
  ["Bedrock", { reasoningContent: { reasoningText: { text: "Hm.", signature: "s" } } }],
  ["Bedrock, redacted", { reasoningContent: { redactedContent: "s" } }],
  ["LangChain's standard block", { type: "reasoning", reasoning: "Hm.", signature: "s" }],
  ["LangChain on Bedrock", { type: "reasoning_content", redactedContent: "s" }],
  ["the AI SDK on Anthropic", aiSdk({ anthropic: { signature: "s" } })],
  ["the AI SDK on Bedrock, redacted", aiSdk({ bedrock: { redactedContent: "s" } })],
  ["the AI SDK on OpenAI", aiSdk({ openai: { reasoningEncryptedContent: "s" } })],
  ["pi", { type: "thinking", thinking: "Hm.", thinkingSignature: "s" }],
])("signed reasoning is found and left out: %s", (_name, block) => {
  expect(signaturesOf(reply(block, text))).toEqual(["s"]);
  const history = [reply(block, text, block), reply(block), reply(block, text)];
  expect(withoutSignedReasoning(history, 2)).toEqual([reply(text), reply(block, text)]);
  expect(history[0].content).toHaveLength(3);
});

test("OpenRouter's reasoning details are signed, but for Gemini's", () => {
  const gemini = { type: "reasoning.encrypted", data: "g", format: "google-gemini-v1" };
  const reasoning_details = [
    { type: "reasoning.text", signature: "a" },
    { type: "reasoning.encrypted", data: "b", format: "openai-responses-v1" },
    gemini,
  ];
  const message = { ...reply(text), reasoning_details };
  expect(signaturesOf(message)).toEqual(["a", "b"]);
  expect(withoutSignedReasoning([message])).toEqual([{ ...message, reasoning_details: [gemini] }]);
});

test.each([
  ["Gemini's signature", { role: "model", parts: [{ text: "Hm.", thoughtSignature: "s" }] }],
  ["a Gemini thought step", { type: "thought", signature: "s" }],
  ["Gemini behind the AI SDK", reply(aiSdk({ google: { signature: "s" } }))],
  ["a call's input", reply({ type: "tool_use", input: { type: "thinking", signature: "s" } })],
  [
    "a result's data",
    { type: "function_call_output", output: [{ type: "thinking", signature: "s" }] },
  ],
])("%s is not signed reasoning", (_name, message) => {
  expect(withoutSignedReasoning([message])[0]).toBe(message);
});

const encrypted = { type: "reasoning", id: "rs_1", encrypted_content: "s", summary: [] };
const call = { type: "function_call", call_id: "call_1", name: "f", arguments: "{}" };

test("OpenAI's items lose the ids that it would refuse without their reasoning", () => {
  const output = { type: "function_call_output", call_id: "call_1", output: "ok" };
  const later = { ...call, id: "fc_2" };
  const items = [encrypted, { ...call, id: "fc_1" }, output, later];
  expect(withoutSignedReasoning(items)).toEqual([call, output, later]);
});

test("reasoning stays before a call of an OpenAI tool that must keep its id", () => {
  const items = [encrypted, { type: "web_search_call", id: "ws_1" }];
  expect(withoutSignedReasoning(items)).toEqual(items);
});

test("a LangChain message loses every copy of its reasoning, and stays an instance", () => {
  const message = new AIMessage({
    content: "",
    tool_calls: [{ id: "call_1", name: "f", args: {} }],
    additional_kwargs: { reasoning: encrypted, __openai_function_call_ids__: { call_1: "fc_1" } },
    response_metadata: { output: [encrypted, { ...call, id: "fc_1" }] },
  });
  const [left] = withoutSignedReasoning([message]);
  expect(left).toBeInstanceOf(AIMessage);
  expect(JSON.stringify(left)).not.toMatch(/rs_1|fc_1/);
  expect(left.tool_calls).toEqual(message.tool_calls);
});
