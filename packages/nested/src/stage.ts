import {
  assertKnownVersion,
  checkOptions,
  checkValue,
  type Frame,
  isClearSaving,
  isExact,
  isFileName,
  isQuoted,
  isSameContent,
  type JsonNode,
  MAX_JSON_DEPTH,
  namesFile,
  originOf,
  parseFrame,
  pathIn,
  readFrame,
  readJson,
  type Splice,
  sizeLimitPassed,
  spliceText,
  writeFrame,
} from "@headroom/core";
import type { Draft, Outcome, Stage } from "@headroom/types";
import { validateOptions } from "./generated/validators.ts";
import { type Compress, compressNestedStrings, MIN_NESTED_CHARS } from "./nested-strings.ts";

export interface NestedOptions {
  readonly compress: Compress;
  /** The inverse of `compress`. */
  readonly expand: (text: string) => string;
}

/** The last note of a string's frame. It tells that frame from one that the string held as data. */
const NOTE_ID = "string";
/** The note's setting if the compressed string had no header, as with a user's own compressor. */
const FOREIGN = "whole";
const OPENING = '"[headroom v';

interface JsonString {
  readonly node: JsonNode;
  readonly isFile: boolean;
}

/**
 * The stage that shrinks the long strings of a JSON reply where they stand, so that the reply is
 * still JSON. It serves a call with `staysJson`, and lists without `engines()`.
 *
 * @example
 * import { compress, expand } from "@headroom/engines";
 * createHeadroom({ stages: [nested({ compress, expand })] });
 */
export function nested(options: NestedOptions): Stage {
  checkOptions(validateOptions, options, "nested");
  return {
    name: "nested",
    apply: (draft) => shrinkStrings(draft, options),
    undo({ text }) {
      const expanded = framedStrings(text).map(({ node, frame }) =>
        replacing(node, options.expand(withoutMark(frame))),
      );
      return spliceText(text, expanded);
    },
    recognise: ({ text }) =>
      framedStrings(text).length > 0
        ? { reason: "already compressed", mayBeWithheld: true }
        : undefined,
  };
}

function shrinkStrings(draft: Draft, { compress, expand }: NestedOptions): Outcome {
  const { text, call, options = {}, notes, lines } = draft;
  if (notes?.length || lines) return { declined: "an earlier stage has seen to its strings" };
  if (text.length < MIN_NESTED_CHARS) return { declined: "it has no long string" };
  const limit = sizeLimitPassed(text);
  if (limit) return { declined: limit };
  const strings = stringNodesIn(text);
  if (!strings) return { declined: "it is not JSON" };
  const origin = originOf(call, options.verbatim);
  if (isExact(origin)) return { declined: "a file's text stays exact" };
  if (strings.some(({ node }) => hasMark(node))) return { declined: "it imitates our own text" };

  // A string must come back exactly, also one that holds JSON, which a compressor may minify.
  const exactly: Compress = (string, ctx) => {
    const result = compress(string, ctx);
    if (result.lossless && (result.text === string || expand(result.text) === string))
      return result;
    return ctx.verbatim ? { ...result, text: string } : exactly(string, { ...ctx, verbatim: true });
  };
  const { lineNumbers = "sparse", plain = false } = options;
  const shrunk = strings.flatMap(({ node, isFile }) => {
    if (node.end - node.start < MIN_NESTED_CHARS) return [];
    const ctx = { verbatim: isFile || isQuoted(origin), lineNumbers, plain };
    const { value, removed } = compressNestedStrings(node.string, exactly, ctx);
    const short = value as string;
    const pays = removed > 0 && isClearSaving(node.source, JSON.stringify(withMark(short, "")));
    return pays ? { node, short } : [];
  });
  if (shrunk.length === 0) return { declined: "no long string shrinks" };

  const salt = saltOf(text, shrunk);
  const splices = shrunk.map(({ node, short }) => replacing(node, withMark(short, salt)));
  return { text: spliceText(text, splices), isSame: (undone) => isSameContent(text, undone) };
}

/** The strings in `json` that this stage compressed. Empty unless every one passes its check. */
function framedStrings(json: string): { node: JsonNode; frame: Frame }[] {
  if (!json.includes(OPENING) || sizeLimitPassed(json)) return [];
  const marked = stringNodesIn(json)?.filter(({ node }) => hasMark(node)) ?? [];
  const salt = saltOf(json, marked);
  const framed = marked.flatMap(({ node }) => {
    const frame = readFrame(node.string!, salt);
    return frame ? { node, frame } : [];
  });
  return framed.length === marked.length ? framed : [];
}

/**
 * A check value of the JSON around the strings. It salts their frames, so that a frame which is
 * copied into other JSON is only data there.
 */
function saltOf(json: string, strings: readonly { node: JsonNode }[]): string {
  const blanks = strings.map(({ node }) => replacing(node, ""));
  return checkValue(spliceText(json, blanks).trimEnd());
}

function withMark(compressed: string, salt: string): string {
  const frame = readFrame(compressed);
  return frame
    ? writeFrame([...frame.notes, { id: NOTE_ID, words: "" }], frame.body, salt)
    : writeFrame([{ id: NOTE_ID, setting: FOREIGN, words: "" }], compressed, salt);
}

function withoutMark(frame: Frame): string {
  assertKnownVersion(frame);
  const { notes, body, version } = frame;
  return notes.at(-1)!.setting === FOREIGN
    ? body
    : writeFrame(notes.slice(0, -1), body, "", version);
}

function hasMark({ document, start, string }: JsonNode): boolean {
  return document.startsWith(OPENING, start) && parseFrame(string!)?.notes.at(-1)?.id === NOTE_ID;
}

function replacing({ start, end }: JsonNode, string: string): Splice {
  return { start, end, text: JSON.stringify(string) };
}

/** The strings inside a JSON object or array, in order; nothing for any other text. */
function stringNodesIn(json: string): JsonString[] | undefined {
  const { root } = readJson(json, { maxDepth: MAX_JSON_DEPTH });
  const strings: JsonString[] = [];
  const visit = ({ children }: JsonNode, isInFile: boolean): void => {
    const isBesidePath = isInFile || namesFile(children.flatMap(pathIn));
    for (const node of children) {
      if (node.kind !== "string") visit(node, isBesidePath);
      else strings.push({ node, isFile: isBesidePath || isFileName(node.key) });
    }
  };
  if (root) visit(root, false);
  return root && strings;
}
