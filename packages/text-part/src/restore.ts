import {
  appendMember,
  HeadroomError,
  type JsonNode,
  parseJson,
  readJson,
  removeMember,
  spliceText,
} from "@headroom/core";
import { isText, type ReplyPart, splitPath, TEXT_PART_KEY } from "./note.ts";

/** A field that was lifted out of an object. */
interface Gap {
  readonly path: string;
  /** The part that should hold the field's text. */
  readonly index: number;
  /** The object's JSON with that text in its place, and without the note. */
  fill(text: string): string;
}

/**
 * The object that `liftTextPart` was given. Any other reply is parsed: text that is not JSON comes
 * back as a string, and a reply without text as `undefined`. Throws `CORRUPT_TEXT` if the lifted
 * part is missing.
 *
 * @param parts A reply's `content`, which some MCP clients type as `unknown`.
 * @example
 * const { content } = await client.callTool({ name: "read_file", arguments: { path: "a.js" } });
 * restoreTextPart(content); // { path: "a.js", source: "…" }
 */
export function restoreTextPart(parts: unknown): unknown {
  if (!listOf(parts).some(isText)) return undefined;
  const text = restoreTextPartJson(parts);
  const value = parseJson(text);
  return value === undefined ? text : value;
}

/**
 * Like `restoreTextPart`, but as JSON text in which every number keeps its spelling. A reply that
 * was never lifted gives its text parts, joined by line breaks.
 *
 * @example
 * restoreTextPartJson(content); // '{"id":9007199254740993,"source":"…"}'
 */
export function restoreTextPartJson(parts?: unknown): string {
  const list = listOf(parts);
  const texts = list.filter(isText);
  const gap = texts[0] && gapIn(texts[0].text);
  if (!gap) return texts.map(({ text }) => text).join("\n");
  const lifted = list[gap.index];
  if (lifted && lifted !== texts[0] && isText(lifted)) return gap.fill(lifted.text);
  throw new HeadroomError(
    "CORRUPT_TEXT",
    `The reply lacks the text of ${JSON.stringify(gap.path)}, which was moved to its part ${gap.index}. Pass all of its parts, in their order.`,
  );
}

function listOf(parts: unknown): readonly ReplyPart[] {
  if (parts === undefined || Array.isArray(parts)) return parts ?? [];
  throw new HeadroomError("INVALID_INPUT", "Expected a reply's content, which is a list of parts.");
}

/**
 * The lifted field that the note in `json` names. If that place is not vacant, the note is the
 * tool's own data, and this gives `undefined`.
 */
function gapIn(json: string): Gap | undefined {
  if (!json.includes(TEXT_PART_KEY)) return undefined;
  const note = readJson(json).root?.get(TEXT_PART_KEY);
  const path = note?.get("path")?.string;
  const index = Number(note?.get("index")?.source);
  if (!note || path === undefined || !Number.isInteger(index) || index < 1) return undefined;

  const keys = splitPath(path);
  if (keys[0] === TEXT_PART_KEY) return undefined;
  const rest = spliceText(json, [removeMember(note)]);
  const key = keys.pop()!;
  const parent = keys.reduce(childAt, readJson(rest).root);
  const place = childAt(parent, key);
  const isVacant =
    parent?.kind === "array" ? place?.kind === "null" : parent?.kind === "object" && !place;
  if (!parent || !isVacant) return undefined;

  const fill = (text: string): string => {
    const source = JSON.stringify(text);
    return spliceText(rest, [
      place
        ? { start: place.start, end: place.end, text: source }
        : appendMember(parent, key, source),
    ]);
  };
  return { path, index, fill };
}

function childAt(parent: JsonNode | undefined, key: string): JsonNode | undefined {
  return parent?.children.find((child) => String(child.key) === key);
}
