import {
  appendMember,
  type JsonNode,
  parseJson,
  readJson,
  removeMember,
  spliceText,
} from "@headroom/core";
import { splitPath, TEXT_PART_KEY, type TextParts } from "./note.ts";

/**
 * The object that `liftTextPart` was given. Any other reply is parsed: text that is not JSON comes
 * back as a string, and a reply without text as `undefined`.
 */
export function restoreTextPart(parts: TextParts["content"] | undefined): unknown {
  if (!parts?.some(isText)) return undefined;
  const text = restoreTextPartJson(parts);
  const value = parseJson(text);
  return value === undefined ? text : value;
}

/**
 * Like `restoreTextPart`, but as JSON text in which every number keeps its spelling. A reply that
 * was never lifted gives its text parts, joined by line breaks.
 */
export function restoreTextPartJson(parts: TextParts["content"] | undefined = []): string {
  const texts = parts.filter(isText).map((part) => part.text);
  return (texts.length > 1 ? putBack(parts) : undefined) ?? texts.join("\n");
}

function isText(part: { type: string }): boolean {
  return part.type === "text";
}

/** Undefined unless the first part has a note that leads to a text part and to a vacant place. */
function putBack(parts: TextParts["content"]): string | undefined {
  const { root } = readJson(parts[0]?.text ?? "");
  const note = root?.get(TEXT_PART_KEY);
  const dotted = note?.get("path")?.string;
  const index = Number(note?.get("index")?.source);
  const text = index > 0 ? parts[index]?.text : undefined;
  if (!note || dotted === undefined || text === undefined) return undefined;

  const path = splitPath(dotted);
  if (path[0] === TEXT_PART_KEY) return undefined;
  const rest = spliceText(note.document, [removeMember(note)]);
  const key = path.pop() as string;
  const parent = path.reduce(childAt, readJson(rest).root);
  const place = childAt(parent, key);
  const source = JSON.stringify(text);
  if (parent?.kind === "array" && place?.kind === "null") {
    return spliceText(rest, [{ start: place.start, end: place.end, text: source }]);
  }
  const isVacant = parent?.kind === "object" && !place;
  return isVacant ? spliceText(rest, [appendMember(parent, key, source)]) : undefined;
}

function childAt(parent: JsonNode | undefined, key: string): JsonNode | undefined {
  return parent?.children.find((child) => String(child.key) === key);
}
