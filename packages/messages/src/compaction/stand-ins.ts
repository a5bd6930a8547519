import { checkValue, estimateTokens, failureIndex, isFailureLine } from "@headroom/core";
import { previewResult } from "headroom";
import { groupBy } from "../group-by.ts";
import type { Call } from "../history/pair-calls.ts";
import type { Result, StandIn } from "../history/result.ts";
import { format2KeyOf } from "../stored-formats.ts";
import { contentOf, idOfRun, idOfText, idToSetAside, keyOf, type Run, runOfId } from "./ids.ts";
import {
  INPUT_STUB_OPENING,
  type InputString,
  isInputStub,
  stringSpansIn,
  textOf,
} from "./inputs.ts";
import { blocksThatStay } from "./rules.ts";

/*
 * A stand-in is what the model gets in place of something that was set aside: a one-line stub, a
 * preview, or a fold. Their wording is here. One that stands for a result is sealed: it opens with a
 * check value over its text and its call, which tells it from a copy that some tool has printed.
 */

/** How a stub tells the model to get the content back. */
export interface WayBack {
  /** The recall tool's name, as the model knows it. */
  readonly tool: string;
  /** A place that has the originals, for when that tool is gone. */
  readonly originalsAt?: string | undefined;
  /** The history has been through a step, so its texts may not be spelled as the originals are. */
  readonly followsStep?: boolean;
}

const CHECK_DIGITS = 6;
const OPENING = new RegExp(`^\\[set aside #(\\d{${CHECK_DIGITS}})`);
const QUOTED_FAILURE = /(?<=; it (?:failed:|says) ").*(?="\. Read it )/s;
const MAX_FAILURE_CHARS = 160;
const MAX_INPUT_QUOTE_CHARS = 70;
/** Tools put their verdict in the last lines, and hosts the exit status in the first. */
const ENDING_LINES = 5;
const OPENING_LINES = 3;
const EDGE_CHARS = 1000;
/** How much of a failed result is searched for the reason. */
const MAX_SEARCHED_CHARS = 100_000;
/** How much of an edit is compared to find a line that it changed. */
const MAX_COMPARED_CHARS = 100_000;

/**
 * @example
 * // [set aside #204815: 212 lines, 9140 characters. Read it with headroom_recall, id aside-…]
 */
export function stubOf(result: Result, way: WayBack): StandIn {
  const id = idToSetAside(result, way.followsStep);
  const line = `: ${summaryOf(result)}. Read it ${howToGet(id, way)}]`;
  return {
    kind: "stub",
    id,
    text: sealed([line, ...blocksThatStay(result)].join("\n"), result.call),
  };
}

/**
 * Describes a result by its size and its failure, if any. Nothing else is quoted, because a model
 * would answer from the quote instead of recalling the result.
 */
export function summaryOf(result: Result): string {
  const text = result.parts.map(({ text, content = text }) => content).join("\n");
  const media = [...groupBy(result.media, ({ kind }) => kind)].map(([kind, { length }]) =>
    counted(length, kind),
  );
  const sizes = text === "" && media.length > 0 ? media : [sizeOf(text), ...media];
  return sizes.join(", ") + failureOf(text, result.isError);
}

export function previewOf(result: Result, { tool }: WayBack, maxChars: number): StandIn {
  const id = idToSetAside(result);
  const content = contentOf(result);
  const heading = `: ${sizeOf(content)}, too large to show whole. A preview follows]`;
  const preview = previewResult(content, { heading, id, tool, maxChars, isError: result.isError });
  const text = sealed([preview, ...blocksThatStay(result)].join("\n"), result.call);
  return { kind: "preview", id, text };
}

/** Whether a step wrote this text for this call. A copy that another call prints is the tool's own. */
export function isStandIn(call: Call, text: string): boolean {
  const [opening, check] = OPENING.exec(text) ?? [];
  if (!opening) return false;
  const rest = text.slice(opening.length);
  return check === checkOf(keyOf(call), rest) || check === checkOf(format2KeyOf(call), rest);
}

/** Whether a result came in as a stub or a preview. */
export function hasStandIn({ call, parts }: Result): boolean {
  return parts.some(({ text }) => isStandIn(call, text));
}

/** Whether a result came in as a stub or a fold, which show that a step was taken. A preview does not. */
export function hasStub({ call, parts }: Result): boolean {
  return parts.some(({ text }) => isStandIn(call, text) && !text.includes("A preview follows]"));
}

/**
 * A stand-in with `change` made to the tool's own words in it: a quoted failure, and whatever follows
 * its first line, which is a preview or the host's blocks.
 */
export async function withQuotesChanged(
  call: Call,
  text: string,
  change: (quote: string) => Promise<string>,
): Promise<string> {
  const [, line = "", below = ""] = /^([^\n]*)\n?(.*)$/s.exec(text) ?? [];
  const quote = QUOTED_FAILURE.exec(line)?.[0];
  // A redactor that parses its input may throw on a quoted fragment. The quote is then dropped.
  const changedQuote = quote && (await change(quote).catch(() => "…"));
  const lines = [
    changedQuote === quote ? line : line.replace(QUOTED_FAILURE, () => oneLine(changedQuote ?? "")),
    ...(below ? [await change(below)] : []),
  ];
  return lines.join("\n") === text ? text : resealed(call, lines.join("\n"));
}

/** A stand-in with the check value that today's release would give it. */
export function resealed(call: Call, text: string): string {
  return sealed(text.replace(OPENING, ""), call);
}

function sealed(rest: string, call: Call): string {
  return `[set aside #${checkOf(keyOf(call), rest)}${rest}`;
}

function checkOf(callKey: string, rest: string): string {
  return checkValue(callKey + rest).slice(-CHECK_DIGITS);
}

function howToGet(id: string, way: WayBack): string {
  return `with ${way.tool}, id ${id}${otherWay(way)}`;
}

function otherWay({ originalsAt }: WayBack): string {
  return originalsAt ? `. Without that tool, all that was set aside is in ${originalsAt}` : "";
}

function sizeOf(text: string): string {
  let lines = text.endsWith("\n") ? 0 : 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lines++;
  return `${counted(lines, "line")}, ${counted(text.length, "character")}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * A result that is flagged as an error is searched for the line that says why. Some shapes have no
 * such flag, so a failure line at either end is quoted without one too.
 */
function failureOf(text: string, isError: boolean): string {
  const last = linesOf(text.slice(-EDGE_CHARS)).slice(-ENDING_LINES).reverse();
  const first = linesOf(text.slice(0, EDGE_CHARS)).slice(0, OPENING_LINES);
  const line = isError
    ? ([...last, ...linesOf(text.slice(0, MAX_SEARCHED_CHARS)).slice(OPENING_LINES), ...first].find(
        reportsFailure,
      ) ?? last[0])
    : [...last, ...first].find(reportsFailure);
  // A quote would take untrusted words out of the fence that the host put around them.
  const isFenced = first[0]?.includes("<untrusted_context");
  if (line === undefined || isFenced) return isError || line ? "; it failed" : "";
  return `; ${isError ? "it failed:" : "it says"} ${quoteOfFailure(line)}`;
}

/** A numbered line is a file's own text, whatever it says. */
function reportsFailure(line: string): boolean {
  return isFailureLine(line) && !/^[^\s:]{0,200}[\s:]{0,8}\d+[→\t]/.test(line);
}

/** A long line keeps where it says that it failed, and its end, which usually says why. */
function quoteOfFailure(line: string): string {
  if (line.length <= MAX_FAILURE_CHARS) return quoted(line);
  const half = MAX_FAILURE_CHARS / 2;
  const from = Math.max(0, failureIndex(line) - half / 4);
  const rest = line.slice(from);
  const shown =
    rest.length > MAX_FAILURE_CHARS ? `${rest.slice(0, half)}…${rest.slice(-half)}` : rest;
  return quoted(from > 0 ? `…${shown}` : shown);
}

function linesOf(text: string): string[] {
  return text.split(/[\n\r]/).filter((line) => line.trim() !== "");
}

function quoteOf(line: string, maxChars: number): string {
  return quoted(line.length > maxChars ? `${line.slice(0, maxChars)}…` : line);
}

function quoted(text: string): string {
  return `"${oneLine(text)}"`;
}

/** Puts a text on one line, and drops any half of a surrogate pair that a cut has left. */
function oneLine(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/\p{Cs}/gu, "")
    .trim();
}

const OLD_TEXT_KEY = /^(old|search|find|before|target_?content)/i;
const NEW_TEXT_KEY = /^(new|replace|after)/i;
const COMMAND_KEY = /^(command|cmd|script|code|query|sql)?$/i;
const PATCHED_FILE = /^(?:\*\*\* (?:Add|Update|Delete) File: |\+\+\+ (?:b\/)?)(.{1,200})/gm;
const MAX_NAMED_FILES = 3;

/**
 * Makes the stubs for the long strings of one input.
 *
 * @example
 * // [set aside: 14 lines, 520 characters; it adds "retries = 3;". Read it with …, id aside-…]
 */
export function inputStubber(json: string): (string: InputString, way: WayBack) => StandIn {
  const partners = editPartnersIn(json);
  return (string, way) => {
    const text = textOf(json, string);
    const partner = partners.get(string.start);
    const lines = linesOf(text.slice(0, MAX_COMPARED_CHARS)).map((line) => line.trim());
    const hint = partner
      ? changeHint(lines, textOf(json, partner), OLD_TEXT_KEY.test(string.key) ? "removes" : "adds")
      : (patchHint(lines) ?? commandHint(lines, string.key));
    const id = idOfText(text);
    const stub = `${INPUT_STUB_OPENING}${sizeOf(text)}${hint}. Read it ${howToGet(id, way)}]`;
    return { kind: "stub", id, text: stub };
  };
}

/** For the old text of each edit its new text, and the other way round, by where they start. */
function editPartnersIn(json: string): Map<number, InputString> {
  const [olds, news]: [InputString[], InputString[]] = [[], []];
  for (const string of stringSpansIn(json)) {
    if (OLD_TEXT_KEY.test(string.key)) olds.push(string);
    else if (NEW_TEXT_KEY.test(string.key)) news.push(string);
  }
  const partners = new Map<number, InputString>();
  for (const [index, old] of olds.slice(0, news.length).entries()) {
    const replacement = news[index] as InputString;
    partners.set(old.start, replacement).set(replacement.start, old);
  }
  return partners;
}

/** The first line that the other side of an edit lacks, passing over lone brackets if it can. */
function changeHint(lines: readonly string[], other: string, verb: string): string {
  const others = new Set(linesOf(other.slice(0, MAX_COMPARED_CHARS)).map((line) => line.trim()));
  const changed = lines.filter((line) => !others.has(line));
  const line = changed.find((line) => /[\p{L}\p{N}]/u.test(line)) ?? changed[0];
  return line === undefined ? "" : `; it ${verb} ${quoteOf(line, MAX_INPUT_QUOTE_CHARS)}`;
}

/** A patch names its files inside the string, where the call's other arguments cannot show them. */
function patchHint(lines: readonly string[]): string | undefined {
  const files = [...lines.join("\n").matchAll(PATCHED_FILE)].map(([, file]) => file as string);
  if (files.length === 0 && !lines.some((line) => line.startsWith("@@"))) return undefined;
  const named = files.slice(0, MAX_NAMED_FILES).map((file) => quoted(file));
  const more = files.length > MAX_NAMED_FILES ? ` and ${files.length - MAX_NAMED_FILES} more` : "";
  const added = lines.find((line) => /^\+(?!\+\+).*[\p{L}\p{N}]/u.test(line));
  const line = added ?? lines.find((line) => /^-(?!--).*[\p{L}\p{N}]/u.test(line));
  const change = line && quoteOf(line.slice(1).trim(), MAX_INPUT_QUOTE_CHARS);
  return (
    (named.length > 0 ? `; a patch to ${named.join(", ")}${more}` : "") +
    (change ? `; it ${added ? "adds" : "removes"} ${change}` : "")
  );
}

/** Quotes the start of a long command, since nothing else in the call says what it did. */
function commandHint([first]: readonly string[], key: string): string {
  return first && COMMAND_KEY.test(key)
    ? `; it starts ${quoteOf(first, MAX_INPUT_QUOTE_CHARS)}`
    : "";
}

/** A run of calls that became one call of the recall tool. */
export interface Fold extends Run {
  /** What the calls were about. "…" stands for those that an earlier fold had no room for. */
  readonly subjects: readonly string[];
}

const MAX_SUBJECT_CHARS = 24;
/** Keeps a fold under 100 tokens, with its ids and the JSON around it. */
const MAX_SUBJECTS_TOKENS = 7;
const FILE_KEY = /path$|^file(_?name)?$/i;
const FOLD = /^\[set aside #\d+: \d+ calls? \(([^()]*)\)[^\n]*? (aside-\d{15})/;

/** A file's name, the first words of a command, or else the tool's name. */
export function subjectOf({ name, input = "" }: Call): string {
  const strings = [...stringSpansIn(input.slice(0, EDGE_CHARS))].filter(
    (string) => !isInputStub(input, string),
  );
  const [file, command] = [FILE_KEY, COMMAND_KEY].map((key) =>
    strings.find((string) => key.test(string.key)),
  );
  const fileName = file && /[^/\\]{1,100}\.\w{1,8}$/.exec(textOf(input, file).slice(-100))?.[0];
  const words = command && /^[\w./-]+(?: [a-z][\w-]*(?![^\s;]))?/.exec(textOf(input, command))?.[0];
  const fits = (text = ""): boolean =>
    /^[^\n(),]+$/.test(text) && estimateTokens(text) <= MAX_SUBJECTS_TOKENS;
  return [fileName, words].find(fits) ?? name.slice(-MAX_SUBJECT_CHARS).replace(/[\n(),]/g, " ");
}

/**
 * The call and the answer that stand for a run.
 *
 * @example
 * // [set aside #204815: 12 calls (state.go, git log, …). To list, recall aside-…]
 */
export function foldOf(fold: Fold, way: WayBack): StandIn & { readonly inputJson: string } {
  const id = idOfRun(fold);
  const inputJson = JSON.stringify({ id });
  const shown: string[] = [];
  for (const subject of new Set(fold.subjects)) {
    const tokens = estimateTokens([...shown, subject].join(", "));
    const isFull = subject === "…" || (shown.length > 0 && tokens > MAX_SUBJECTS_TOKENS);
    shown.push(isFull ? "…" : subject);
    if (isFull) break;
  }
  const calls = `${counted(fold.calls, "call")} (${shown.join(", ")})`;
  const rest = `: ${calls}. To list, recall ${id}${otherWay(way)}]`;
  const text = sealed(rest, { id: undefined, tool: way.tool, name: way.tool, input: inputJson });
  return { kind: "fold", id, text, inputJson };
}

/** What `foldOf` was given, if this result is its answer. */
export function readFold({ call, parts: [part] }: Result): Fold | undefined {
  const [, subjects = "", id = ""] =
    (part && isStandIn(call, part.text) && FOLD.exec(part.text)) || [];
  const run = runOfId(id);
  return run && { ...run, subjects: subjects.split(", ") };
}
