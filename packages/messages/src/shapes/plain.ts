import { fieldsOf, stringOf } from "@headroom/core";
import { itemsOf, type JsonObject, type Path, stringsWithPaths } from "../json.ts";
import { type ShapeReader, type TextSlot, textSlots } from "./shape.ts";
import { hasSignedThinking } from "./signed-thinking.ts";

const SPEAKERS: readonly unknown[] = ["system", "developer", "user", "assistant", "model"];
const TOOL_WORD = /tool|function|call|result|observation/i;

/** What most shapes share: who speaks, the user's text, and signed thinking. */
export function readSpeaker(message: JsonObject, reader: ShapeReader): void {
  if (message.role === "assistant" || message.role === "model") {
    reader.reply();
    if (hasSignedThinking(message)) reader.signedThinking();
  }
}

export function readUserText(message: JsonObject, reader: ShapeReader): void {
  if (message.role !== "user") return;
  const key = "parts" in message ? "parts" : "content";
  reader.userText(textSlots(message[key], [key]));
}

/** Whether a message that no shape has claimed is only talk, with no sign of a tool in it. */
export function isPlainTalk(message: JsonObject): boolean {
  const body = message.content ?? message.parts;
  if (!SPEAKERS.includes(message.role)) return false;
  if (body === undefined && !("content" in message)) return false;
  return ![message, ...itemsOf(body).map(fieldsOf)].some(mentionsTool);
}

function mentionsTool(object: JsonObject): boolean {
  const isFilled = (value: unknown): boolean => Object.keys(value ?? {}).length > 0;
  return (
    TOOL_WORD.test(stringOf(object.type) ?? "") ||
    Object.keys(object).some((key) => TOOL_WORD.test(key) && isFilled(object[key]))
  );
}

/** Keys that say what a message or a block is, and which call it belongs to. */
const LABEL_KEY = /^(type|role|kind|status|state|(tool_?)?name|id|\w*(call|use)_?id)$/i;
const SIGNATURE_KEY = /signature$|^encrypted/i;

/**
 * Whatever could be a tool's text in a message or a block that no shape can read, which is all its
 * strings but for labels and signatures. `path` leads to `value`.
 */
export function anyTextsIn(value: unknown, path: Path): TextSlot[] {
  // Deeper down, a `name` or an `id` is the tool's own data.
  const isLabel = (inner: Path): boolean =>
    (inner.length === 1 || (inner.length === 3 && /^(content|parts)$/.test(String(inner[0])))) &&
    LABEL_KEY.test(String(inner.at(-1)));
  return stringsWithPaths(value, [])
    .filter(({ path: inner }) => !isLabel(inner) && !SIGNATURE_KEY.test(String(inner.at(-1))))
    .map(({ path: inner, text }) => ({ kind: "text", path: [...path, ...inner], text }));
}

/** Where a message keeps what was said. LangChain's stored forms have it one level down. */
function bodyOf(message: JsonObject): { fields: JsonObject; body: unknown } {
  const fields = fieldsOf(message.kwargs ?? message.data ?? message);
  return { fields, body: fields.content ?? fields.parts };
}

/** The text that the user or the model wrote in a message. */
export function wordsOf(message: JsonObject): string {
  const { body } = bodyOf(message);
  if (typeof body === "string") return body;
  return itemsOf(body)
    .map(fieldsOf)
    .filter(({ type = "text", thought }) => /^(\w+_)?text$/.test(String(type)) && !thought)
    .flatMap(({ text }) => stringOf(text) ?? [])
    .join("\n");
}

/** Fields beside the content in which a model may have said or thought something. */
const OTHER_WORDS = [
  "tool_calls",
  "function_call",
  "reasoning",
  "reasoning_content",
  "refusal",
  "audio",
];

/** Whether a message has nothing for a model to read, as when its calls or results were removed. */
export function isEmptyMessage(message: JsonObject): boolean {
  const { fields, body } = bodyOf(message);
  const isKnown = "content" in fields || "parts" in fields || "tool_calls" in fields;
  const isBlank = (value: unknown): boolean =>
    Array.isArray(value) ? value.every(isBlankPart) : !(stringOf(value)?.trim() ?? value);
  return isKnown && isBlank(body) && OTHER_WORDS.every((key) => isBlank(fields[key]));
}

function isBlankPart(part: unknown): boolean {
  const { type = "text", text } = fieldsOf(part);
  if (type === "text") return stringOf(text)?.trim() === "";
  // OpenCode and the AI SDK put these marks around each request's parts.
  return type === "step-start" || type === "step-finish";
}
