import {
  appendMember,
  parseJson,
  removeMember,
  replaceValue,
  type Span,
  scanJson,
} from "./json-text.ts";
import { joinPath, TEXT_PART_KEY, type TextPartNote, type TextParts } from "./note.ts";

const MIN_SAVED_CHARS = 32;
const LONE_SURROGATE = /\p{Surrogate}/u;

interface StringField {
  readonly path: readonly (string | number)[];
  readonly span: Span;
  readonly text: string;
}

/**
 * Moves the largest string of a JSON object into a part of its own, where it needs no escapes.
 * The object is edited as text, so everything else in it keeps its spelling.
 */
export function liftTextPart(parts: TextParts["content"]): {
  content: TextParts["content"];
  lifted: boolean;
} {
  const unchanged = { content: parts, lifted: false };
  const part = parts[0];
  if (parts.length !== 1 || part?.type !== "text" || !isCandidate(part.text)) return unchanged;

  const field = largestString(part.text);
  // Without its escape, a lone surrogate would make a well-formed reply ill-formed.
  if (!field || LONE_SURROGATE.test(field.text)) return unchanged;

  const envelope = withoutField(part.text, field);
  if (part.text.length - envelope.length - field.text.length < MIN_SAVED_CHARS) return unchanged;
  return { content: [envelope, field.text].map((text) => ({ ...part, text })), lifted: true };
}

function isCandidate(text: string): boolean {
  if (!/^\s*\{/.test(text) || !hasEscapesToSave(text)) return false;
  const value = parseJson(text);
  return value !== undefined && !Object.hasOwn(value as object, TEXT_PART_KEY);
}

/** Turns most replies away unparsed: only escapes are saved, five characters for `\u` and else one. */
function hasEscapesToSave(json: string): boolean {
  let most = 0;
  for (let at = json.indexOf("\\"); at !== -1; at = json.indexOf("\\", at + 2)) {
    most += json[at + 1] === "u" ? 5 : 1;
    if (most >= MIN_SAVED_CHARS) return true;
  }
  return false;
}

function largestString(json: string): StringField | undefined {
  let largest: StringField | undefined;
  const scanned = scanJson(json, (path, span, literal) => {
    if (typeof literal === "string" && literal.length > (largest?.text.length ?? 0)) {
      largest = { path: [...path], span, text: literal };
    }
  });
  return scanned ? largest : undefined;
}

function withoutField(json: string, { path, span }: StringField): string {
  // An array keeps a null in the string's place, so that its other items keep their positions.
  const rest =
    typeof path.at(-1) === "number" ? replaceValue(json, span, "null") : removeMember(json, span);
  const note: TextPartNote = { path: joinPath(path), index: 1 };
  return appendMember(rest, rest.lastIndexOf("}"), TEXT_PART_KEY, note);
}
