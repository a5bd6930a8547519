import { checkValue, failureIndex, isFailureLine } from "@headroom/core";
import { previewResult, RECALL_TOOL_NAME } from "headroom";
import { type Entry, parseInput } from "../history/entry.ts";

/** What the model gets in place of a text that is withheld. */
export interface StandIn {
  readonly kind: "stub" | "preview";
  readonly id: string;
  readonly text: string;
}

type Withheld = Pick<Entry, "tool" | "input" | "output" | "content" | "isError">;

const CHECK_DIGITS = 6;
const OPENING = new RegExp(`^\\[set aside #(\\d{${CHECK_DIGITS}})`);
const MAX_QUOTE_CHARS = 100;
/** Tools put their verdict in the last lines, and hosts the exit status in the first. */
const ENDING_LINES = 5;
const OPENING_LINES = 3;
const EDGE_CHARS = 2000;
const MIN_PREVIEW_CHARS = 1000;

/** Fifteen digits, which tokenizers take three at a time. Histories hold these ids in their calls. */
export function idOf({ output, content = output }: Withheld): string {
  // Two check values over different bytes. JSON also keeps lone surrogates apart, which UTF-8 does not.
  return `aside-${checkValue(JSON.stringify(content))}${checkValue(content).slice(-6)}`;
}

export function stubOf(withheld: Withheld): StandIn {
  const id = idOf(withheld);
  const rest = `: ${sizeOf(withheld)}${endingOf(withheld)}. Read it with ${RECALL_TOOL_NAME}, id ${id}]`;
  return { kind: "stub", id, text: sealed(rest, withheld) };
}

export function previewOf(withheld: Withheld, budget: number): StandIn {
  const { output, content = output, isError } = withheld;
  const id = idOf(withheld);
  const rest = previewResult(content, {
    heading: `: ${sizeOf(withheld)}, too large to show whole. A preview follows]`,
    id,
    tool: RECALL_TOOL_NAME,
    // A preview takes half of this, which is about a quarter of the budget in tokens.
    maxChars: Math.max(MIN_PREVIEW_CHARS, budget * 1.5),
    isError,
  });
  return { kind: "preview", id, text: sealed(rest, withheld) };
}

/** Whether a budget wrote this text for this call. A copy that another call prints is not. */
export function isStandIn(entry: Withheld): boolean {
  const opening = OPENING.exec(entry.output);
  return opening !== null && sealed(entry.output.slice(opening[0].length), entry) === entry.output;
}

function sealed(rest: string, { tool, input }: Withheld): string {
  const call = JSON.stringify([tool, input && parseInput(input)]);
  return `[set aside #${checkValue(call + rest).slice(-CHECK_DIGITS)}${rest}`;
}

function sizeOf({ output, content = output }: Withheld): string {
  const lines = content.replace(/\n$/, "").split("\n").length;
  return `${lines} ${lines === 1 ? "line" : "lines"}, ${content.length} characters`;
}

/** Some shapes have no error flag, so a failure line at either end is quoted without one too. */
function endingOf({ output, content = output, isError }: Withheld): string {
  const last = linesOf(content.slice(-EDGE_CHARS)).slice(-ENDING_LINES).reverse();
  const first = linesOf(content.slice(0, EDGE_CHARS)).slice(0, OPENING_LINES);
  const line = [...last, ...first].find(isFailureLine) ?? (isError ? last[0] : undefined);
  const verdict = isError ? "; it failed" : "";
  if (line === undefined) return verdict;
  return `${verdict}${isError ? ":" : "; it says"} "${quoteOf(line)}"`;
}

function linesOf(text: string): string[] {
  return text.split(/[\n\r]/).filter((line) => line.trim() !== "");
}

/** One line without brackets, so that the stub has one end. */
function quoteOf(line: string): string {
  const from = line.length > MAX_QUOTE_CHARS ? Math.max(0, failureIndex(line) - 30) : 0;
  const quote = line
    .slice(from, from + MAX_QUOTE_CHARS)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/\p{Cs}/gu, "")
    .replaceAll("[", "(")
    .replaceAll("]", ")")
    .trim();
  return `${from > 0 ? "…" : ""}${quote}${from + MAX_QUOTE_CHARS < line.length ? "…" : ""}`;
}
