import { type FrameNote, fitsInBlock, type JsonNode, readJson } from "@headroom/core";
import { corrupt, type Decoder } from "../engine.ts";

// A string's value is exact, also where it holds JSON. Such JSON is rewritten only if one of these
// layouts gives its white space back: "" (none), " spaced", " tabs" or " indent N".
// " ascii" after it says that other characters were escaped, as Python and PHP do by default.

export const LAYOUT = /(?: spaced| tabs| indent [1-8])?(?: ascii| ASCII)?/y;

/** The word for escapes with small hex digits, as in `\u00fc`, and for those with capitals. */
const ASCII = / (?:ascii|ASCII)$/;
/** An escaped backslash is matched too, so that the `u` after it is not taken for an escape. */
const ESCAPES = /\\\\|(?:\\u(?!00[0-9])[\da-fA-F]{4})+/g;
const BEYOND_ASCII = /[\xa0-\uffff]/g;

/** A string with the characters that its JSON escapes written out, and the word that undoes this. */
export function withoutEscapes(text: string): { text: string; word: string } {
  const readable = text.includes("\\u")
    ? text.replace(ESCAPES, (run) => (run[1] === "u" ? JSON.parse(`"${run}"`) : run))
    : text;
  const word =
    readable !== text && fitsInBlock(readable)
      ? [" ascii", " ASCII"].find((own) => withEscapes(readable, own) === text)
      : undefined;
  return word ? { text: readable, word } : { text, word: "" };
}

export function withEscapes(text: string, layout: string): string {
  if (!isAscii(layout)) return text;
  return text.replace(BEYOND_ASCII, (unit) => {
    const digits = unit.charCodeAt(0).toString(16).padStart(4, "0");
    return `\\u${layout.endsWith("ASCII") ? digits.toUpperCase() : digits}`;
  });
}

export function isAscii(layout: string): boolean {
  return ASCII.test(layout);
}

/** The layout in which `root` is written, if it is one of ours. */
export function layoutOf(root: JsonNode): string | undefined {
  const { source } = root;
  const indent = /^.\n(\t| {1,8})/.exec(source)?.[1];
  const candidates = indent
    ? [indent === "\t" ? " tabs" : ` indent ${indent.length}`]
    : ["", " spaced"];
  return candidates.find((layout) => print(root, styleOf(layout), "\n") === source);
}

/** Gives JSON without white space its layout back. */
export function layOut(json: string, layout: string): string {
  const spacing = layout.replace(ASCII, "");
  if (spacing === "") return json;
  const { root } = readJson(json);
  if (!root) throw corrupt("the JSON in a string is not sound");
  return print(root, styleOf(spacing), "\n");
}

/** Gives its layout back to a text that is one JSON document, and was compressed as a string's value. */
export const stringLayout: Decoder = {
  id: "layout",
  decode(body, { setting }) {
    const text = body.text();
    const start = text.length - text.trimStart().length;
    return (
      text.slice(0, start) + layOut(text.trim(), ` ${setting}`) + text.slice(text.trimEnd().length)
    );
  },
};

/** The note for that decoder, if `text` needs one. The model needs no words for it. */
export function layoutNotes(text: string): FrameNote[] {
  const { root } = readJson(text);
  const setting = root && layoutOf(root)?.trim();
  return setting ? [{ id: stringLayout.id, setting, words: "" }] : [];
}

interface Style {
  readonly colon: string;
  readonly comma: string;
  readonly indent: string;
}

function styleOf(layout: string): Style {
  if (layout === "") return { colon: ":", comma: ",", indent: "" };
  if (layout === " spaced") return { colon: ": ", comma: ", ", indent: "" };
  const indent = layout === " tabs" ? "\t" : " ".repeat(Number(layout.at(-1)));
  return { colon: ": ", comma: ",", indent };
}

function print(node: JsonNode, style: Style, lineStart: string): string {
  const isObject = node.kind === "object";
  if (!isObject && node.kind !== "array") return node.source;
  const inner = style.indent && lineStart + style.indent;
  let text = "";
  for (const child of node.children) {
    const name = isObject ? JSON.stringify(child.key) + style.colon : "";
    text += (text && style.comma) + inner + name + print(child, style, inner);
  }
  if (text && inner) text += lineStart;
  return isObject ? `{${text}}` : `[${text}]`;
}
