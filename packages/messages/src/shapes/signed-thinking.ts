import { fieldsOf, isRecord, stringOf, valueAt } from "@headroom/core";
import { itemsOf, type JsonObject, type Path, withEdits } from "../json.ts";
import { providerSettings } from "./ai-sdk.ts";

/*
 * Reasoning is "signed" when the provider binds it to the messages before it. If one of those
 * changes, Anthropic refuses the request and OpenAI drops the reasoning. Gemini's thought
 * signatures bind nothing, and are not signed in this sense.
 */

type FindSignature = (block: JsonObject, message: JsonObject) => unknown;

/** Where each shape keeps the signature, or the encrypted text, of a block of reasoning. */
const SIGNATURES: Record<string, FindSignature> = {
  anthropic: ({ type, signature, data }) =>
    (type === "thinking" && signature) || (type === "redacted_thinking" && (data ?? type)),
  // Other providers' models can stand behind this shape, through a gateway or the AI SDK.
  responses: (block) =>
    block.type === "reasoning" &&
    [block, block.providerData, valueAt(block.providerData, "anthropic")]
      .map(tokenIn)
      .find(Boolean),
  bedrock: (block) =>
    [block.reasoningContent, block.type === "reasoning_content" && block]
      .flatMap((reasoning) => [reasoning, valueAt(reasoning, "reasoningText")])
      .map(tokenIn)
      .find(Boolean),
  aiSdk: (block) =>
    block.type === "reasoning" &&
    !valueAt(block.providerOptions, "google") &&
    providerSettings(block).map(tokenIn).find(Boolean),
  pi: ({ thinkingSignature }, { api }) =>
    !/google|openai-completions/.test(stringOf(api) ?? "") && thinkingSignature,
  openRouter: ({ type, format, signature, data }) =>
    stringOf(type)?.startsWith("reasoning.") &&
    !stringOf(format)?.startsWith("google") &&
    (signature ?? data),
};

const FINDERS = Object.values(SIGNATURES);

/** A cheap first test, since every request looks at every block of its history. */
function mayBeReasoning({ type, reasoningContent, thinkingSignature }: JsonObject): boolean {
  return (
    Boolean(reasoningContent ?? thinkingSignature) ||
    /thinking|reasoning/.test(stringOf(type) ?? "")
  );
}

const TOKEN_KEYS = [
  "signature",
  "encrypted_content",
  "encryptedContent",
  "reasoningEncryptedContent",
  "redactedData",
  "redactedContent",
];

function tokenIn(holder: unknown): unknown {
  return TOKEN_KEYS.map((key) => fieldsOf(holder)[key]).find(Boolean);
}

/** The fields that can lead to reasoning. A call's input is not among them. */
const WAYS_TO_REASONING: ReadonlySet<string> = new Set([
  "content",
  "thinking_blocks",
  "reasoning_details",
  "providerData",
  // LangChain
  "kwargs",
  "data",
  "additional_kwargs",
  "reasoning",
  "response_metadata",
  "output",
  // The AI SDK
  "providerOptions",
  "openrouter",
  "openai",
  "azure",
]);

interface Place {
  readonly path: Path;
  readonly object: JsonObject;
  readonly signature?: string;
}

/** The message itself, and the objects inside it that could be reasoning or say something of it. */
function placesIn(message: JsonObject): Place[] {
  const places: Place[] = [];
  const visit = (object: unknown, path: Path): void => {
    if (!isRecord(object) || isResult(object)) return;
    const found =
      mayBeReasoning(object) && FINDERS.map((find) => find(object, message)).find(Boolean);
    places.push(found ? { path, object, signature: String(found) } : { path, object });
    if (found) return;
    for (const key of Object.keys(object)) {
      if (!WAYS_TO_REASONING.has(key)) continue;
      const child = object[key];
      if (!Array.isArray(child)) visit(child, [...path, key]);
      else for (const [index, item] of child.entries()) visit(item, [...path, key, index]);
    }
  };
  visit(message, []);
  return places;
}

/**
 * Whether an object is a tool's result. Those are not searched: their data may look like reasoning.
 */
function isResult(object: JsonObject): boolean {
  const namesResult = (name: unknown): boolean => /result|call_output/i.test(stringOf(name) ?? "");
  return "tool_call_id" in object || namesResult(object.role) || namesResult(object.type);
}

/** The signatures of the signed reasoning in one message, of any shape. */
export function signaturesOf(message: unknown): string[] {
  return placesIn(fieldsOf(message)).flatMap(({ signature }) => signature ?? []);
}

export function hasSignedThinking(message: JsonObject): boolean {
  return placesIn(message).some(({ signature }) => signature !== undefined);
}

/**
 * A history without the reasoning that is bound to the messages before it, so that those may
 * change. Only messages before position `end` lose theirs. The input is not mutated.
 *
 * @example
 * withoutSignedReasoning([{ role: "assistant", content: [thinking, toolUse] }]);
 * // [{ role: "assistant", content: [toolUse] }]
 */
export function withoutSignedReasoning<Message>(
  messages: readonly Message[],
  end = messages.length,
): Message[] {
  // In OpenAI's flat list, reasoning is an item of its own before the items that it led to.
  let followsDropped = false;
  return messages.flatMap((item, at) => {
    const message = fieldsOf(item);
    followsDropped &&= isModelItem(message);
    const places = at < end || followsDropped ? placesIn(message) : [];
    const signed = places.filter(({ signature }) => signature !== undefined);
    if (signed.length === 0 && !followsDropped) return [item];
    if (needsItsReasoning(messages, at, places)) return [item];
    if (signed[0]?.path.length === 0) {
      followsDropped ||= signed.some(hasOpenAiId);
      return [];
    }
    const ids = followsDropped || signed.some(hasOpenAiId) ? places.flatMap(itemIdsAt) : [];
    const left = without(item, [...signed.map(({ path }) => path), ...ids]);
    return isEmptyReply(fieldsOf(left)) ? [] : [left];
  });
}

function isModelItem({ type, role }: JsonObject): boolean {
  return role === "assistant" || /^reasoning$|_call$/.test(stringOf(type) ?? "");
}

function hasOpenAiId({ object }: Place): boolean {
  const holders = [object, ...providerSettings(object)];
  return holders.some(({ id, itemId }) => stringOf(id ?? itemId)?.startsWith("rs_"));
}

/**
 * The paths of OpenAI's item ids. They go with the reasoning, since OpenAI refuses an item that has
 * its id but lacks the reasoning that led to it.
 */
function itemIdsAt({ path, object, signature }: Place): Path[] {
  const isItemId = (key: string): boolean =>
    /^(id|itemId)$/.test(key) && /^(fc|ctc|msg)_/.test(stringOf(object[key]) ?? "");
  const keys = Object.keys(signature === undefined ? object : {});
  return keys
    .filter((key) => isItemId(key) || key === "__openai_function_call_ids__")
    .map((key) => [...path, key]);
}

/**
 * Whether reasoning must stay because its items' ids cannot be removed: pi joins them to its own
 * ids, and OpenAI's built-in tools need theirs. OpenAI then drops the reasoning itself.
 */
function needsItsReasoning(messages: readonly unknown[], at: number, places: Place[]): boolean {
  const message = fieldsOf(messages[at]);
  if (/openai/.test(stringOf(message.api) ?? "")) return true;
  const objects = places.map(({ object }) => object);
  if (message.type === "reasoning") {
    for (let next = at + 1; isModelItem(fieldsOf(messages[next])); next++) {
      objects.push(fieldsOf(messages[next]));
    }
  }
  return objects.some(({ type }) =>
    /^(computer|(web|file)_search|code_interpreter|image_generation|mcp|hosted_tool)_call$/.test(
      stringOf(type) ?? "",
    ),
  );
}

/** A copy without the list items and fields at these paths, which are in the order of the message. */
function without<Message>(message: Message, paths: readonly Path[]): Message {
  // Deepest and last first, so that no removal moves the place of another.
  const ordered = paths.toReversed().sort((left, right) => right.length - left.length);
  return ordered.reduce((current, path) => {
    const [parentPath, key] = [path.slice(0, -1), path.at(-1) as string | number];
    const parent = parentPath.reduce<unknown>((value, step) => Object(value)[step], current);
    const { [key]: _, ...fields } = fieldsOf(parent);
    const value = Array.isArray(parent)
      ? parent.toSpliced(Number(key), 1)
      : Object.setPrototypeOf(fields, Object.getPrototypeOf(parent));
    return withEdits([current], [{ path: [0, ...parentPath], value }])[0] as Message;
  }, message);
}

/** Providers refuse a message with no content, which is what remains of a reply that only thought. */
function isEmptyReply(message: JsonObject): boolean {
  const { content, tool_calls: calls } = fieldsOf(message.kwargs ?? message.data ?? message);
  return Array.isArray(content) && content.length === 0 && itemsOf(calls).length === 0;
}
