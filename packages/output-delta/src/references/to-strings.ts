import { estimateTokens } from "@headroom/core";
import type { Taken } from "./lay-out.ts";
import type { Described, LineIndex } from "./line-index.ts";
import { longStringIn, mayHoldLongString, stringQuote, stringQuoted } from "./long-strings.ts";
import { PHRASES, writeStringPointer } from "./notation.ts";
import { ESTIMATE_TRUSTED, type Present } from "./rendering.ts";
import { isNumbered } from "./seen-text.ts";

const LEAST_GAIN = 20;

/** The long strings of lines of JSON that are no file's text, and that no pointer has taken. */
export function toStrings(
  { seen, facts }: Described,
  taken: readonly Taken[],
  index: LineIndex,
  present: Present,
): Taken[] {
  if (!seen.lines.some(({ content }) => mayHoldLongString(content))) return [];
  const isTaken = new Uint8Array(facts.length);
  for (const { run } of taken) isTaken.fill(1, run.start, run.start + run.length);
  return seen.lines.flatMap((line, start) => {
    const { content } = line;
    const { role, kind } = facts[start]!;
    const isFree = kind === "prose" && role === "content" && !isNumbered(line) && !isTaken[start];
    const string = isFree ? longStringIn(content) : undefined;
    const place = string && index.latestString(string.source);
    const call = place?.base.turn.call;
    const name = call && call !== present.turn.call && present.nameOf(call);
    if (!string || !place || !name) return [];
    const quote = stringQuote(string);
    if (stringQuoted(call.outputs, quote) !== string.source) return [];

    const pointer = writeStringPointer(name, quote);
    const text =
      content.slice(0, string.start) + pointer + content.slice(string.start + string.source.length);
    const gain = estimateTokens(string.source) * ESTIMATE_TRUSTED - estimateTokens(pointer);
    const run = {
      start,
      length: 1,
      base: place.base,
      baseStart: place.index,
      sign: "",
      retimed: 0,
    };
    return gain < LEAST_GAIN ? [] : { run, text, phrases: [PHRASES.pointer], gain };
  });
}
