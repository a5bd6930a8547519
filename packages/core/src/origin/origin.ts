import { type AnsweredCall, requestOf } from "./call.ts";
import { unwrap } from "./envelope.ts";
import { extensionOf, isJsonType, isListing, isLog, looksLikeItsType } from "./look.ts";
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
  /** Numbers before its lines were asked for, or are content. */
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
const BARE_FILE_NAME = /(?:file|README|LICENSE|CODEOWNERS)$/;

/** Whether no line's content may change. */
export function isQuoted({ kind }: Origin): boolean {
  return kind === "file" || kind === "hits";
}

/** No header and pointer are shorter, so it does not matter where a shorter text comes from. */
const MIN_TELLING_CHARS = 60;
/** Several stages ask about the same call in turn. */
const judged = new WeakMap<AnsweredCall, { output: string; isVerbatim: boolean; origin: Origin }>();

/** `isVerbatim` says that the user named this tool as one that prints files. */
export function originOf(call: AnsweredCall, isVerbatim = false): Origin {
  const { output } = call;
  if (output.length < MIN_TELLING_CHARS) return UNKNOWN;
  const known = judged.get(call);
  if (known?.output === output && known.isVerbatim === isVerbatim) return known.origin;
  const origin = judge(call, isVerbatim);
  judged.set(call, { output, isVerbatim, origin });
  return origin;
}

/** Whether the reply is itself a file's text, so that even its JSON must come back byte for byte. */
export function isExact(origin: Origin): boolean {
  return isQuoted(origin) && !origin.isWrapped;
}

function judge(call: AnsweredCall, isVerbatim: boolean): Origin {
  const request = requestOf(call);
  const { printed, searched, named, isCommand, runsOthers } = request;
  const mayBeFile = isVerbatim || printed.length + searched.length + named.length > 0;
  const inner = mayBeFile ? unwrap(call.output, request, isVerbatim) : undefined;
  const kind = isVerbatim ? "file" : kindOf(request, inner ?? call.output);
  const isTable = printed.some((path) => TABLE_EXTENSIONS.includes(extensionOf(path)));
  const ownsNumbers = isCommand || kind === "hits" || (isTable && !/^ +1\D/.test(call.output));
  return { kind, isWrapped: inner !== undefined, ownsNumbers, runsOthers };
}

function kindOf(request: Request, text: string): Origin["kind"] {
  const { printed, searched, named, isCommand, runsOthers } = request;
  if (printed.length > 0) return isLog(printed.concat(searched), text) ? "log" : "file";
  const isJson = /^\s{0,9}(?:\{\s{0,99}"|\[\s{0,99}[{"])/.test(text);
  if (searched.length > 0 && !runsOthers) {
    if (isLog(searched, text)) return "log";
    return isListing(text) || (isJson && !isCommand) ? "unknown" : "hits";
  }
  if (named.some((path) => looksLikeItsType(path, text))) return "file";
  // A command names files for many reasons. A tool that is given one most likely prints it.
  const files = isCommand
    ? []
    : named.filter((path) => extensionOf(path) || BARE_FILE_NAME.test(path));
  if (files.length === 0 || isListing(text) || (isJson && !files.some(isJsonType)))
    return "unknown";
  return isLog(files, text) ? "log" : "file";
}
