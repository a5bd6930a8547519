import { estimateTokens, hasHostTag } from "@headroom/core";
import type { Base, Described } from "./line-index.ts";
import { phrasesOfWhole, writeWhole } from "./notation.ts";
import { openingOf } from "./quotes.ts";
import {
  ESTIMATE_TRUSTED,
  MARKER,
  type Present,
  type Rendering,
  referenceTo,
} from "./rendering.ts";
import { isNumbered, withGutter } from "./seen-text.ts";

const ENOUGH_CHARS = 4000;
/** A file's numbers may follow a few lines about it. */
const MAX_LINES_BEFORE_FILE = 4;

/** A result that is exactly an earlier one. Its failures and host blocks are shown again. */
export function asWhole(target: Described, base: Base, present: Present): Rendering | undefined {
  const { call } = base.turn;
  const { lines } = base.seen;
  const opening = openingOf(base.seen);
  const name = call === present.turn.call ? undefined : present.nameOf(call);
  const isFirstPart =
    call.outputs.find((part) => openingOf(part).quote === opening.quote) === base.seen;
  const notices = noticesAround(target, present.bodyStart);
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
  const bodyAt = present.bodyStart && target.seen.text.indexOf("\n");
  const replaced = target.seen.text.slice(bodyAt, bodyAt + text.length + ENOUGH_CHARS);
  return {
    lines: body,
    facts: body.map(() => MARKER),
    references: [referenceTo(base, present, before.length, [1, end])],
    phrases: phrasesOfWhole(body.length > 1),
    gain: estimateTokens(replaced) * ESTIMATE_TRUSTED - estimateTokens(text),
    isWhole: true,
  };
}

/** The notices that open a result, and its others; none, if a host's block would have to move. */
function noticesAround(
  { seen, facts }: Described,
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
