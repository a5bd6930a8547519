import {
  assertKnownVersion,
  bodyUnder,
  compactJson,
  fitsInBlock,
  HeadroomError,
  holdsJson,
  isClearSaving,
  isExact,
  isFileName,
  isQuoted,
  isSameContent,
  type JsonNode,
  matchesIn,
  namesFile,
  originOf,
  parseFrame,
  pathsNamedIn,
  readFrame,
  readJson,
  sizeLimitPassed,
  spliceText,
  withFirstNotes,
  withoutExplained,
  writeFrame,
} from "@headroom/core";
import type { Draft, Outcome, Stage } from "@headroom/types";
import { liftTextPart } from "./lift.ts";
import { TEXT_PART_KEY } from "./note.ts";
import { restoreTextPartJson } from "./restore.ts";

/** Names this notation in a header. */
export const TEXT_PART_NOTE_ID = "part";
const WORDS = `the string that ${TEXT_PART_KEY} names follows the JSON, unescaped`;
/** A reply with more structure than this is better served by the JSON engine, which unescapes too. */
const MAX_KEYS = 16;
const KEY = /[^\\]":/g;
/** The text must be this many times as long as its envelope. */
const MIN_TEXT_RATIO = 4;

/**
 * The stage that takes one long text out of a small JSON envelope. It sends the envelope on one line
 * and the text under it, without its escapes.
 *
 * @example
 * createHeadroom({ stages: [textPart()] });
 * // {"code":0,"out":"a\nb\n…"} is sent as a header, then
 * // {"code":0,"_textPart":{"path":"out","index":1}}
 * // a
 * // b
 */
export function textPart(): Stage {
  return {
    name: "text-part",
    apply: lift,
    undo: ({ text }) => expandTextPart(text),
    recognise({ text }) {
      const isOurs = hasLiftedText(text) && readFrame(text) !== undefined && decodes(text);
      return isOurs ? { reason: "already compressed", mayBeWithheld: true } : undefined;
    },
  };
}

function lift({ text, call, options, notes = [], isExplained, isReplay }: Draft): Outcome {
  const reply = bodyUnder(notes, text);
  if (call.staysJson) return { declined: "it must stay JSON" };
  if (!reply.startsWith("{") || !reply.includes("\\n") || hasManyKeys(reply)) {
    return { declined: "not a small JSON envelope around a long text" };
  }
  const limit = sizeLimitPassed(reply);
  if (limit) return { declined: limit };
  const origin = originOf(call, options?.verbatim);
  if (isExact(origin)) return { declined: "a file's text stays exact" };
  const parts = liftTextPart([{ type: "text", text: reply }]).content;
  const [envelope, raw] = parts.map((part) => part.text);
  if (envelope === undefined || raw === undefined) return { declined: "too few escapes to save" };

  const root = readJson(reply).root!;
  const [holder, position] = placeOf(root, raw)!;
  const isFile = isFileName(holder.children[position]!.key) || namesFile(pathsNamedIn(root));
  const isJson = !isFile && !isQuoted(origin) && holdsJson(raw);
  if (envelope.length * MIN_TEXT_RATIO > raw.length || !fitsInBlock(raw) || isJson) {
    return { declined: "the engines can do more with it" };
  }

  const trail = JSON.stringify(reply.slice(root.end)).slice(1, -1);
  const head = compactJson(readJson(envelope).root!) + trail;
  // Restoring puts the string last in its object. If it stood elsewhere, the note says where.
  const isInPlace = holder.kind === "array" || position === holder.children.length - 1;
  const note = {
    id: TEXT_PART_NOTE_ID,
    words: WORDS,
    ...(!isInPlace && { setting: `${position}` }),
  };
  const all = [...notes, withoutExplained(note, isExplained)];
  const framed = writeFrame(all, `${head}\n${raw}`);
  if (!isReplay && !(framed.length < text.length && isClearSaving(text, framed))) {
    return { declined: "the saving would not pay for its header" };
  }
  return {
    text: framed,
    notes: all,
    lifted: { isFile },
    isSame: (undone) => isSameContent(reply, bodyUnder(notes, undone)),
  };
}

/**
 * The reply that the `textPart()` stage was given. Any other text comes back as it is.
 *
 * @example
 * expandTextPart("plain text"); // "plain text"
 */
export function expandTextPart(text: string): string {
  const frame = hasLiftedText(text) ? readFrame(text) : undefined;
  if (!frame) return text;
  assertKnownVersion(frame);
  const reply = putBack(frame.body, frame.notes.at(-1)!.setting);
  return withFirstNotes(frame, frame.notes.length - 1, reply);
}

function putBack(body: string, position: string | undefined): string {
  const lineEnd = body.indexOf("\n");
  const end = body.lastIndexOf("}", lineEnd) + 1;
  const raw = body.slice(lineEnd + 1);
  const json = restoreTextPartJson(
    [body.slice(0, end), raw].map((text) => ({ type: "text", text })),
  );
  const { root } = readJson(json);
  if (!root) {
    const message = "The compressed text is damaged: its text part has no place in the JSON.";
    throw new HeadroomError("CORRUPT_TEXT", message);
  }
  const trail: string = JSON.parse(`"${body.slice(end, lineEnd)}"`);
  if (position === undefined) return json + trail;

  const { children } = placeOf(root, raw)![0];
  const { memberStart, end: memberEnd } = children.at(-1)!;
  const at = children[Number(position)]!.memberStart;
  const moved = { start: at, end: at, text: `${json.slice(memberStart, memberEnd)},` };
  return spliceText(json, [moved, { start: memberStart - 1, end: memberEnd, text: "" }]) + trail;
}

function hasLiftedText(text: string): boolean {
  return parseFrame(text)?.notes.at(-1)?.id === TEXT_PART_NOTE_ID;
}

function decodes(text: string): boolean {
  try {
    expandTextPart(text);
    return true;
  } catch {
    return false;
  }
}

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
