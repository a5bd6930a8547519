import {
  appendMember,
  parseJson,
  removeMember,
  replaceValue,
  type Span,
  scanJson,
} from "./json-text.ts";
import { splitPath, TEXT_PART_KEY, type TextPartNote, type TextParts } from "./note.ts";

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
  const json = parts[0]?.text ?? "";
  const envelope = parseJson(json);
  const note = child(envelope, TEXT_PART_KEY) as Partial<TextPartNote> | null | undefined;
  if (typeof note?.path !== "string" || typeof note.index !== "number") return undefined;
  const text = note.index > 0 ? parts[note.index]?.text : undefined;
  const path = splitPath(note.path);
  if (text === undefined || path[0] === TEXT_PART_KEY) return undefined;

  const key = path.at(-1) as string;
  const parentPath = path.slice(0, -1);
  const parent = parentPath.reduce(child, envelope);
  const inArray = Array.isArray(parent);
  if (!isContainer(parent) || child(parent, key) !== (inArray ? null : undefined)) return undefined;

  const [noteSpan, target] = locate(json, [[TEXT_PART_KEY], inArray ? path : parentPath]);
  if (!noteSpan || !target) return undefined;
  const filled = inArray
    ? replaceValue(json, target, JSON.stringify(text))
    : appendMember(json, target.end - 1, key, text);
  const shift = target.end <= noteSpan.start ? filled.length - json.length : 0;
  return removeMember(filled, {
    memberStart: noteSpan.memberStart + shift,
    start: noteSpan.start + shift,
    end: noteSpan.end + shift,
  });
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function child(parent: unknown, key: string): unknown {
  return isContainer(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
}

function locate(json: string, wanted: readonly (readonly string[])[]): (Span | undefined)[] {
  const spans: (Span | undefined)[] = [];
  const scanned = scanJson(json, (path, span) => {
    wanted.forEach((keys, index) => {
      if (keys.length === path.length && keys.every((key, at) => key === String(path[at]))) {
        spans[index] = span;
      }
    });
  });
  return scanned ? spans : [];
}
