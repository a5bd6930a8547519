import { matchesIn } from "../text.ts";
import { type AnsweredCall, requestOf } from "./call.ts";
import { unwrap } from "./envelope.ts";
import {
  extensionOf,
  isEditedType,
  isJsonType,
  isListing,
  isLog,
  looksLikeEditedText,
  looksLikeItsType,
} from "./look.ts";
import type { Request } from "./request.ts";

/** Where a text comes from, as the call and the text tell together. */
export interface Origin {
  /**
   * - `file`: a file that the model may quote in an edit.
   * - `hits`: lines of such files, perhaps each behind its path.
   * - `log`: a file too, but one that nobody edits.
   * - `unknown`: anything else. Code and diffs in it are still known by their look.
   */
  readonly kind: "file" | "hits" | "log" | "unknown";
  /** The reply is JSON, and the text is a string in it. */
  readonly isWrapped: boolean;
  /** Every number before its lines must stay: the model asked for them, or they are its content. */
  readonly ownsNumbers: boolean;
  /** Other commands' output may stand around a file's. */
  readonly runsOthers: boolean;
}

export const UNKNOWN: Origin = {
  kind: "unknown",
  isWrapped: false,
  ownsNumbers: false,
  runsOthers: false,
};
export const FILE: Origin = { ...UNKNOWN, kind: "file" };

const TABLE_EXTENSIONS = ["tsv", "tab", "csv"];
const OPENS_JSON = /^\s{0,9}(?:\{\s{0,99}"|\[\s{0,99}[{"])/;
/** Some hosts number lines as `12: `, which is also how YAML writes a key that is a number. */
const NUMBERED_KEY = /^(\d{1,9}): /m;
/** Only a host writes a number this way. */
const HOST_NUMBER = /^ {0,12}\d{1,9}→/m;
const POST_BODY = /"body": ?"(?![[{<])/g;
const BARE_FILE_NAME = /(?:file|README|LICENSE|CODEOWNERS)$|^file:.*\/[A-Z_]{4,40}$/;

/**
 * Whether the model may quote the text in an edit, so that no line's content may change.
 *
 * @example
 * isQuoted(FILE); // true
 */
export function isQuoted({ kind }: Origin): boolean {
  return kind === "file" || kind === "hits";
}

/** A shorter text is never rewritten or replaced by a pointer, so its origin does not matter. */
const MIN_TELLING_CHARS = 60;
/** Several stages ask about the same call in turn. */
const judged = new WeakMap<AnsweredCall, { output: string; isVerbatim: boolean; origin: Origin }>();

/**
 * Where a call's output comes from. `isVerbatim` says that the user named this tool as one that
 * prints files.
 *
 * @example
 * originOf({ tool: "Bash", input: { command: "cat a.yaml" }, output }).kind; // "file"
 */
export function originOf(call: AnsweredCall, isVerbatim = false): Origin {
  const { output } = call;
  if (output.length < MIN_TELLING_CHARS) return UNKNOWN;
  const known = judged.get(call);
  if (known?.output === output && known.isVerbatim === isVerbatim) return known.origin;
  const origin = judge(call, isVerbatim);
  judged.set(call, { output, isVerbatim, origin });
  return origin;
}

/**
 * Whether the reply is itself a file's text, so that even its JSON must come back byte for byte.
 *
 * @example
 * isExact({ ...FILE, isWrapped: true }); // false
 */
export function isExact(origin: Origin): boolean {
  return isQuoted(origin) && !origin.isWrapped;
}

function judge(call: AnsweredCall, isVerbatim: boolean): Origin {
  const request = requestOf(call);
  const { printed, searched, named, isCommand, runsOthers } = request;
  const mayBeFile = isVerbatim || printed.length + searched.length + named.length > 0;
  const inner = mayBeFile ? unwrap(call.output, request, isVerbatim) : undefined;
  const text = inner ?? call.output;
  const kind = isVerbatim ? "file" : kindOf(request, text);
  if (kind === "unknown" && (request.isDocument || isOnePost(text))) {
    return { ...FILE, isWrapped: OPENS_JSON.test(text), ownsNumbers: true };
  }
  // The call did not ask for a file, so a host had no cause to number it, and more may be printed.
  const isByChance = kind === "file" && !isVerbatim && printed.length + named.length === 0;
  const hasHostNumbers = !isByChance || request.edited.length > 0 || HOST_NUMBER.test(text);
  return {
    kind,
    isWrapped: inner !== undefined,
    ownsNumbers:
      isCommand || kind === "hits" || !hasHostNumbers || numbersAreContent(request, text),
    runsOthers: runsOthers || isByChance,
  };
}

/** Whether a reply is one issue or pull request, whose text the model may edit and save. */
function isOnePost(reply: string): boolean {
  return (
    reply[0] === "{" && matchesIn(reply, POST_BODY, 2).length === 1 && reply.includes('"title":')
  );
}

/**
 * What a text is known to be when there is no call to tell.
 *
 * @example
 * originOfText("# Releases\n\n- Tag the commit.").kind; // "file"
 */
export function originOfText(text: string): Origin {
  return looksLikeEditedText(text) ? { ...FILE, ownsNumbers: true, runsOthers: true } : UNKNOWN;
}

/** Whether the numbers that open a file's lines are its own: a table's ids, or the keys of a map. */
function numbersAreContent({ printed, named, numbers }: Request, text: string): boolean {
  const paths = printed.concat(named);
  if (paths.some((path) => TABLE_EXTENSIONS.includes(extensionOf(path))))
    return !/^ +1\D/.test(text);
  const first = paths.length > 0 ? NUMBERED_KEY.exec(text.slice(0, 1000))?.[1] : undefined;
  if (first === undefined) return false;
  const bare = text.replace(/^\d{1,9}: /gm, "");
  const isOfItsType = (path: string): boolean => looksLikeItsType(path, bare);
  if (paths.some((path) => /\.(?:ya?ml|properties)$/.test(path))) return !paths.some(isOfItsType);
  const startsAsAsked = [1, ...numbers].some((asked) => Math.abs(asked - Number(first)) <= 1);
  return !startsAsAsked && !paths.some((path) => isEditedType(path) || isOfItsType(path));
}

function kindOf(request: Request, text: string): Origin["kind"] {
  const { printed, searched, named, isCommand, runsOthers } = request;
  if (printed.length > 0) return isLog(printed.concat(searched), text) ? "log" : "file";
  const isJson = OPENS_JSON.test(text);
  if (request.edited.length > 0 && !isJson) return "file";
  if (searched.length > 0 && !runsOthers) {
    if (isLog(searched, text)) return "log";
    return isListing(text) || (isJson && !isCommand) ? "unknown" : "hits";
  }
  const isConverted = (name: string): boolean =>
    request.converted.some((word) => word.includes(name));
  const candidates = named.concat(request.mentioned.filter((name) => !isConverted(name)));
  const oneOfEachType = new Map(candidates.map((path) => [extensionOf(path), path]));
  const holdsOne = [...oneOfEachType.values()].some((path) => looksLikeItsType(path, text));
  if (holdsOne && !isLog([""], text)) return "file";
  if (looksLikeEditedText(text)) return "file";
  // A command names files for many reasons. A tool that is given one most likely prints it.
  const files = isCommand
    ? []
    : named.filter((path) => extensionOf(path) || BARE_FILE_NAME.test(path));
  if (files.length === 0 || isListing(text) || (isJson && !files.some(isJsonType)))
    return "unknown";
  return isLog(files, text) ? "log" : "file";
}
