import { checkValue, failureIndex, isFailureLine } from "@headroom/core";
import { previewResult } from "headroom";
import { groupBy } from "../group-by.ts";
import type { Call } from "../history/pair-calls.ts";
import type { Result, StandIn } from "../history/result.ts";
import { format2KeyOf } from "../stored-formats.ts";
import { contentOf, idOfRun, idOfText, idToSetAside, keyOf, type Run, runOfId } from "./ids.ts";
import { INPUT_STUB_OPENING, type InputString, stringSpansIn, textOf } from "./inputs.ts";
import { blocksThatStay } from "./rules.ts";

/* The wording of all that stands in for something that was set aside. */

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
const MAX_QUOTE_CHARS = 100;
const MAX_INPUT_QUOTE_CHARS = 70;
/** Tools put their verdict in the last lines, and hosts the exit status in the first. */
const ENDING_LINES = 5;
const OPENING_LINES = 3;
const EDGE_CHARS = 1000;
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

/** Its size, and its failure if it has one. It quotes nothing else: a model would answer from that. */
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

/** Whether a result came in as what a step leaves, which a preview is not. */
export function hasStub({ call, parts }: Result): boolean {
  return parts.some(({ text }) => isStandIn(call, text) && !text.includes("A preview follows]"));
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

function howToGet(id: string, { tool, originalsAt }: WayBack): string {
  const otherwise = `. Without that tool, all that was set aside is in ${originalsAt}`;
  return `with ${tool}, id ${id}${originalsAt === undefined ? "" : otherwise}`;
}

function sizeOf(text: string): string {
  let lines = text.endsWith("\n") ? 0 : 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lines++;
  return `${counted(lines, "line")}, ${counted(text.length, "character")}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Some shapes have no error flag, so a failure line at either end is quoted without one too. */
function failureOf(text: string, isError: boolean): string {
  const last = linesOf(text.slice(-EDGE_CHARS)).slice(-ENDING_LINES).reverse();
  const first = linesOf(text.slice(0, EDGE_CHARS)).slice(0, OPENING_LINES);
  // A numbered line is a file's own text, whatever it says.
  const edges = [...last, ...first].filter(
    (line) => !/^[^\s:]{0,200}[\s:]{0,8}\d+[→\t]/.test(line),
  );
  const line = edges.find(isFailureLine) ?? (isError ? last[0] : undefined);
  // A quote would take untrusted words out of the fence that the host put around them.
  const isFenced = first[0]?.includes("<untrusted_context");
  if (line === undefined || isFenced) return isError || line ? "; it failed" : "";
  const from = line.length > MAX_QUOTE_CHARS ? Math.max(0, failureIndex(line) - 30) : 0;
  return `; ${isError ? "it failed:" : "it says"} ${quoteOf(line, MAX_QUOTE_CHARS, from)}`;
}

function linesOf(text: string): string[] {
  return text.split(/[\n\r]/).filter((line) => line.trim() !== "");
}

/** One line without square brackets, so that the stub has one end. */
function quoteOf(line: string, maxChars: number, from = 0): string {
  const quote = line
    .slice(from, from + maxChars)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/\p{Cs}/gu, "")
    .replaceAll("[", "(")
    .replaceAll("]", ")")
    .trim();
  return `"${from > 0 ? "…" : ""}${quote}${from + maxChars < line.length ? "…" : ""}"`;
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
  const named = files.slice(0, MAX_NAMED_FILES).map((file) => quoteOf(file, file.length));
  const more = files.length > MAX_NAMED_FILES ? ` and ${files.length - MAX_NAMED_FILES} more` : "";
  const added = lines.find((line) => /^\+(?!\+\+).*[\p{L}\p{N}]/u.test(line));
  const line = added ?? lines.find((line) => /^-(?!--).*[\p{L}\p{N}]/u.test(line));
  const change = line && quoteOf(line.slice(1).trim(), MAX_INPUT_QUOTE_CHARS);
  return (
    (named.length > 0 ? `; a patch to ${named.join(", ")}${more}` : "") +
    (change ? `; it ${added ? "adds" : "removes"} ${change}` : "")
  );
}

/** A command is all that says what its call did. */
function commandHint([first]: readonly string[], key: string): string {
  return first && COMMAND_KEY.test(key)
    ? `; it starts ${quoteOf(first, MAX_INPUT_QUOTE_CHARS)}`
    : "";
}

/** A run of calls that became one call of the recall tool. */
export interface Fold extends Run {
  /** The first few of their tools. */
  readonly tools: readonly string[];
}

const MAX_FOLD_TOOL_CHARS = 24;
const FOLD =
  /^\[set aside #\d+: \d+ calls?(?: of ([^\n]{1,80}?))?\. List [^\n]*?, id (aside-\d{15})/;

/**
 * The call and the answer that stand for a run.
 *
 * @example
 * // [set aside #204815: 12 calls of Read, Grep. List them with headroom_recall, id aside-…]
 */
export function foldOf(fold: Fold, way: WayBack): StandIn & { readonly inputJson: string } {
  const id = idOfRun(fold);
  const inputJson = JSON.stringify({ id });
  const tools = [...new Set(fold.tools)].join(", ");
  const which = tools === "" || tools.length > MAX_FOLD_TOOL_CHARS ? "" : ` of ${tools}`;
  const them = fold.calls === 1 ? "it" : "them";
  const rest = `: ${counted(fold.calls, "call")}${which}. List ${them} ${howToGet(id, way)}]`;
  const text = sealed(rest, { id: undefined, tool: way.tool, name: way.tool, input: inputJson });
  return { kind: "fold", id, text, inputJson };
}

/** What `foldOf` was given, if this result is its answer. Its tools are empty if they were too many. */
export function readFold({ call, parts: [part] }: Result): Fold | undefined {
  const [, tools, id = ""] = (part && isStandIn(call, part.text) && FOLD.exec(part.text)) || [];
  const run = runOfId(id);
  return run && { ...run, tools: tools?.split(", ") ?? [] };
}
