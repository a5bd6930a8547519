import {
  compactJson,
  FILE,
  type FrameNote,
  fitsInBlock,
  holdsJson,
  isFileName,
  isQuoted,
  type JsonNode,
  matchesIn,
  namesFile,
  type Origin,
  pathsNamedIn,
  readJson,
  spliceText,
  splitDocuments,
  writeFrame,
} from "@headroom/core";
import { liftTextPart, restoreTextPartJson, TEXT_PART_KEY } from "@headroom/text-part";
import { type Classified, classifyBlock } from "./classify.ts";
import { corrupt, type Decoder, line } from "./engine.ts";

const WORDS = `the string that ${TEXT_PART_KEY} names follows the JSON, unescaped`;
/** A reply with more structure than this is better served by the JSON engine, which unescapes too. */
const MAX_KEYS = 16;
const KEY = /[^\\]":/g;

/** A reply as its envelope on one line, and then the lines of its long string. */
export interface SplitReply extends Classified {
  readonly note: FrameNote;
  /** Of the string. */
  readonly origin: Origin;
  /** The reply at this stage, before any engine. */
  readonly text: string;
}

/** Splits a small JSON envelope from the long text in it, or says why not. */
export function splitPart(reply: string, origin: Origin): SplitReply | string {
  if (isQuoted(origin) && !origin.isWrapped) return "a file's text stays exact";
  if (!reply.startsWith("{") || !reply.includes("\\n") || hasManyKeys(reply)) {
    return "not a small JSON envelope around a long text";
  }
  const [envelope, raw] = liftTextPart([{ type: "text", text: reply }]).content.map(
    ({ text }) => text,
  );
  if (envelope === undefined || raw === undefined) return "too few escapes to save";

  const pieces = splitDocuments(reply);
  const root = pieces[0]!.json!.roots[0]!;
  const [holder, position] = placeOf(root, raw)!;
  const { key } = holder.children[position]!;
  const isFile = isFileName(key) || namesFile(pathsNamedIn(root));
  const inner = isFile && origin.kind === "unknown" ? FILE : origin;
  const mayBeJson = !isQuoted(inner) && holdsJson(raw);
  if (envelope.length * 4 > raw.length || !fitsInBlock(raw) || mayBeJson) {
    return "the engines can do more with it";
  }

  const trail = JSON.stringify(reply.slice(root.end)).slice(1, -1);
  const head = compactJson(readJson(envelope).root!) + trail;
  // Restoring appends the string to its object, so any other place is stated.
  const isInPlace = holder.kind === "array" || position === holder.children.length - 1;
  const note = { id: part.id, words: WORDS, ...(!isInPlace && { setting: `${position}` }) };
  const lines = [line(head, "fixed", "notice")].concat(classifyBlock(raw, inner));
  return { pieces, lines, note, origin: inner, text: writeFrame([note], `${head}\n${raw}`) };
}

export const part: Decoder = {
  id: "part",

  decode(body, { setting }) {
    const text = body.text();
    const lineEnd = text.indexOf("\n");
    const end = text.lastIndexOf("}", lineEnd) + 1;
    const raw = text.slice(lineEnd + 1);
    const json = restoreTextPartJson(
      [text.slice(0, end), raw].map((own) => ({ type: "text", text: own })),
    );
    const { root } = readJson(json);
    if (!root) throw corrupt("its text part has no place in the JSON");
    const trail: string = JSON.parse(`"${text.slice(end, lineEnd)}"`);
    if (setting === undefined) return json + trail;

    const { children } = placeOf(root, raw)![0];
    const { memberStart, end: memberEnd } = children.at(-1)!;
    const at = children[Number(setting)]!.memberStart;
    const moved = { start: at, end: at, text: `${json.slice(memberStart, memberEnd)},` };
    return spliceText(json, [moved, { start: memberStart - 1, end: memberEnd, text: "" }]) + trail;
  },
};

function hasManyKeys(json: string): boolean {
  return matchesIn(json, KEY, MAX_KEYS + 1).length > MAX_KEYS;
}

function placeOf(node: JsonNode, text: string): [holder: JsonNode, position: number] | undefined {
  for (const [position, child] of node.children.entries()) {
    const place =
      child.string === text ? ([node, position] as [JsonNode, number]) : placeOf(child, text);
    if (place) return place;
  }
  return undefined;
}
