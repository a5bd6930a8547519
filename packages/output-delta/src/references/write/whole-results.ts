// A result that is an earlier one again, exactly or but for a diff.
import { estimateTokens, hasHostTag } from "@headroom/core";
import { shouldEmitDelta } from "../../diff/should-emit-delta.ts";
import { phrasesOfWhole, writeDiffIntro, writeWhole } from "../notation.ts";
import { openingOf } from "../quotes.ts";
import { isNumbered, withGutter } from "../seen-text.ts";
import type { Base, TextWithFacts } from "../window/line-index.ts";
import {
  dataStart,
  ESTIMATE_TRUSTED,
  type Rendering,
  referenceTo,
  type Writing,
} from "./rendering.ts";

/** The gain is estimated on this much of a text. Past it, a reference pays in any case. */
const ENOUGH_CHARS = 4000;
const MAX_REPEATED_CHARS = 600;
/** A file's numbers may follow a few lines about it. */
const MAX_LINES_BEFORE_FILE = 4;

/** A result that is exactly an earlier one. Its failures and host blocks are shown again. */
export function asWhole(
  target: TextWithFacts,
  base: Base,
  writing: Writing,
): Rendering | undefined {
  const { call } = base.entry;
  const { lines } = base.seen;
  const opening = openingOf(base.seen);
  const name = call === writing.entry.call ? undefined : writing.nameOf(call);
  const isFirstPart =
    call.outputs.find((part) => openingOf(part).quote === opening.quote) === base.seen;
  const notices = noticesAround(target, writing.bodyStart);
  if (!name || !isFirstPart || !notices) return undefined;

  const end = lines.length - (lines.at(-1)!.content === "" ? 1 : 0);
  const first = lines.slice(0, MAX_LINES_BEFORE_FILE).find(isNumbered)?.number;
  const numbered = target.seen.lines.filter(isNumbered);
  const isOneRange = first !== undefined && numbered.at(-1)!.number === first + numbered.length - 1;
  const range = isOneRange
    ? { number: first, count: numbered.length, first: opening.quote }
    : { number: undefined, count: end - opening.index, first: opening.quote };

  const { before, after } = notices;
  const body = [...before, writeWhole(name, range), ...after];
  const text = body.join("\n");
  const bodyAt = writing.bodyStart && target.seen.text.indexOf("\n");
  const replaced = target.seen.text.slice(bodyAt, bodyAt + text.length + ENOUGH_CHARS);
  return {
    lines: body,
    references: [referenceTo(base, writing, before.length, [1, end])],
    phrases: phrasesOfWhole(body.length > 1),
    gain: estimateTokens(replaced) * ESTIMATE_TRUSTED - estimateTokens(text),
    isWhole: true,
  };
}

/** The failures and host blocks to show before and after the pointer; none, if a block would move. */
function noticesAround(
  { seen, facts }: TextWithFacts,
  bodyStart: number,
): { before: string[]; after: string[] } | undefined {
  const isOther = (_: unknown, at: number): boolean =>
    at >= bodyStart && facts[at]!.role !== "notice" && seen.lines[at]!.content.trim() !== "";
  const [start, end] = [facts.findIndex(isOther), facts.findLastIndex(isOther) + 1];
  const noticesIn = (from: number, to?: number): string[] =>
    seen.lines
      .slice(from, to)
      .filter((_, offset) => facts[from + offset]!.role === "notice")
      .map(withGutter);
  if (start < 0 || noticesIn(start, end).some(hasHostTag)) return undefined;
  return { before: noticesIn(0, start), after: noticesIn(start) };
}

/** A result that differs a little from an earlier one, where all lines mean what they did there. */
export function asDiff(target: TextWithFacts, base: Base, writing: Writing): Rendering | undefined {
  const { text } = target.seen;
  const name = writing.nameOf(base.entry.call);
  // A hunk counts positions, which are not a file's own numbers; and a host's block may not move.
  if (!name || [target, base].some(hasNumbers) || hasHostTag(text)) return undefined;
  if (
    base.seen !== base.entry.call.outputs.at(-1) ||
    definitionsOf(base) !== definitionsOf(target)
  ) {
    return undefined;
  }
  const [before, now] = [base.seen.body, target.seen.body];
  const { body } = shouldEmitDelta(before, now);
  if (body === undefined) return undefined;

  // A failure that the diff itself shows need not stand twice.
  const failures = linesWhere(target, (at) => target.facts[at]!.role === "notice").filter(
    (line) => !body.includes(`\n+${line}\n`),
  );
  const lead = [...definitionsUsed(body, target, writing.bodyStart), ...failures];
  const lines = [...lead, writeDiffIntro(name), ...body.slice(0, -1).split("\n")];
  return {
    lines,
    references: [referenceTo(base, writing, lead.length, [1, base.facts.length])],
    phrases: phrasesOfWhole(lead.length > 0),
    gain: estimateTokens(now) * ESTIMATE_TRUSTED - estimateTokens(lines.join("\n")),
  };
}

function hasNumbers({ seen }: TextWithFacts): boolean {
  return seen.lines.some(isNumbered);
}

function linesWhere({ seen }: TextWithFacts, isWanted: (index: number) => boolean): string[] {
  return seen.lines.filter((_, index) => isWanted(index)).map(({ content }) => content);
}

/** All that the meaning of other lines may hang on, the header's settings included. */
function definitionsOf(text: TextWithFacts): string {
  const notes = text.seen.frame?.notes ?? [];
  const lines = linesWhere(text, (at) => {
    const { role } = text.facts[at]!;
    return role === "definition" || role === "heading" || (role === "marker" && at > 0);
  });
  return [...notes.map(({ id, setting }) => `${id}(${setting})`), ...lines].join("\n");
}

/** The definitions that a diff uses, so that it reads without its base. */
function definitionsUsed(diff: string, target: TextWithFacts, bodyStart: number): string[] {
  const end = dataStart(target, bodyStart);
  const used = linesWhere(target, (at) => {
    const { declares } = target.facts[at]!;
    if (at >= end || at > MAX_REPEATED_CHARS) return false;
    return declares?.kind === "name" ? diff.includes(declares.name) : declares?.kind === "shape";
  });
  return used.join("").length <= MAX_REPEATED_CHARS ? used : [];
}
