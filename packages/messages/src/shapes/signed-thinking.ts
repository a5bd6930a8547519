import { valueAt } from "@headroom/core";
import { fieldsOf, itemsOf, type JsonObject, stringOf } from "../json.ts";
import { providerSettings } from "./ai-sdk.ts";

/** How each shape carries the thinking that Anthropic signs. Gemini's and OpenAI's bind nothing. */
const SIGNED_BLOCKS: Record<string, (block: JsonObject, message: JsonObject) => unknown> = {
  anthropic: ({ type, signature }) =>
    type === "redacted_thinking" || (type === "thinking" && signature),
  langChain: ({ type, signature, reasoningText }) =>
    (type === "reasoning" && signature) || valueAt(reasoningText, "signature"),
  bedrock: ({ reasoningContent: reasoning }) =>
    valueAt(reasoning, "reasoningText", "signature") || valueAt(reasoning, "redactedContent"),
  aiSdk: (block) =>
    block.type === "reasoning" &&
    providerSettings(block).some(({ signature, redactedData }) => signature || redactedData),
  pi: ({ thinkingSignature }, { api }) =>
    thinkingSignature && !/openai|google/.test(stringOf(api) ?? ""),
  openRouter: ({ type, signature }) => type === "reasoning.text" && signature,
};

const CHECKS = Object.values(SIGNED_BLOCKS);

export function hasSignedThinking(message: JsonObject): boolean {
  const { content, thinking_blocks, reasoning_details } = message;
  return [content, thinking_blocks, reasoning_details].some((blocks) =>
    itemsOf(blocks).some((block) => CHECKS.some((check) => check(fieldsOf(block), message))),
  );
}
