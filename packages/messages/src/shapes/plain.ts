import { fieldsOf, itemsOf, type JsonObject, stringOf } from "../json.ts";
import { type ShapeReader, textSlots } from "./shape.ts";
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
