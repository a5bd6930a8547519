import { MAX_DECODED_CHARS } from "@headroom/core";
import { corrupt, type Engine, type Line, line } from "../engine.ts";
import { headingsIn } from "../shorthand.ts";
import { type Block, findRepeats, type Repeat } from "./find-repeats.ts";

const BLOCK_START = /^\[block (\d+):\]$/;
const BLOCK_END = /^\[end (\d+)\]$/;
const BLOCK_AGAIN = /^\[block (\d+) again(?:, (\d+) times)?\]$/;
const QUOTE_AGAIN = /^\[the (\d+) lines above again(?:, (\d+) times)?, from: (.*)\]$/s;
const LINE_AGAIN = /^\[previous line (\d+) more times\]$/;
const MARKERS = [BLOCK_START, BLOCK_END, BLOCK_AGAIN, QUOTE_AGAIN, LINE_AGAIN];

/** States a block of lines once, and points back at it where it comes again. */
export const repeats: Engine = {
  id: "repeats",
  reads: ["prose", "data", "row", "aligned", "quotable"],

  encode(lines) {
    const found = findRepeats(lines);
    if (found.length === 0) return undefined;
    if (lines.some(({ text }) => text[0] === "[" && MARKERS.some((marker) => marker.test(text)))) {
      return undefined;
    }
    return { lines: write(lines, found), words: "repeated lines are shown once" };
  },

  decode(body) {
    const whole: string[] = [];
    const starts = new Map<string, number>();
    const ends = new Map<string, number>();
    const firstSeen = new Map<string, number>();
    let indexed = 0;
    let copied = 0;
    const copy = (start: number | undefined, end: number | undefined, times = "1"): void => {
      if (
        start === undefined ||
        end === undefined ||
        !(start >= 0 && start < end && end <= whole.length)
      ) {
        throw corrupt("a repeat points at lines that are not there");
      }
      const block = whole.slice(start, end);
      copied += block.reduce((sum, text) => sum + text.length + 1, 0) * Number(times);
      if (copied > MAX_DECODED_CHARS) throw corrupt("it expands past the size limit");
      for (let round = Number(times); round > 0; round--)
        for (const text of block) whole.push(text);
    };

    for (const text of body.lines()) {
      const marker = text[0] === "[" ? MARKERS.find((pattern) => pattern.test(text)) : undefined;
      if (!marker) {
        whole.push(text);
        continue;
      }
      const [, first = "", times, quote = ""] = marker.exec(text)!;
      if (marker === BLOCK_START) starts.set(first, whole.length);
      else if (marker === BLOCK_END) ends.set(first, whole.length);
      else if (marker === BLOCK_AGAIN) copy(starts.get(first), ends.get(first), times);
      else if (marker === LINE_AGAIN) copy(whole.length - 1, whole.length, first);
      else {
        for (; indexed < whole.length; indexed++) {
          if (!firstSeen.has(whole[indexed]!)) firstSeen.set(whole[indexed]!, indexed);
        }
        const start = firstSeen.get(quote);
        copy(start, (start ?? 0) + Number(first), times);
      }
    }
    return whole;
  },

  shorthandIn: (lines) => [
    ...[BLOCK_START, BLOCK_END].flatMap((marker) =>
      headingsIn(lines, marker, "marks lines that come again"),
    ),
    ...[BLOCK_AGAIN, QUOTE_AGAIN, LINE_AGAIN].flatMap((marker) =>
      headingsIn(lines, marker, "stands for lines that are shown above it"),
    ),
  ],
};

function write(lines: readonly Line[], found: readonly Repeat[]): Line[] {
  const blocks = [...new Set(found.map(({ block }) => block))];
  const labelled = blocks.filter(({ form }) => form === "label");
  labelled.sort((left, right) => left.start - right.start);
  const labels = new Map(labelled.map((block, index) => [block, index + 1]));
  const before = new Map<number, string[]>();
  const insert = (at: number, text: string): void => {
    before.set(at, [...(before.get(at) ?? []), text]);
  };
  for (const block of labelled) insert(block.end, `[end ${labels.get(block)}]`);
  for (const block of labelled) insert(block.start, `[block ${labels.get(block)}:]`);
  const isPointedAt = new Uint8Array(lines.length);
  for (const { start, end } of blocks) isPointedAt.fill(1, start, end);

  const written: Line[] = [];
  let next = 0;
  for (let index = 0; index <= lines.length; index++) {
    for (const text of before.get(index) ?? []) written.push(line(text, "fixed", "marker"));
    const repeat = found[next];
    if (repeat?.at === index) {
      const { block, times } = repeat;
      written.push(line(pointer(lines, block, labels.get(block), times), "fixed", "marker"));
      index += (block.end - block.start) * times - 1;
      next++;
    } else if (index < lines.length) {
      const source = lines[index]!;
      const mustStay = isPointedAt[index] && source.role === "content";
      written.push(
        mustStay ? line(source.text, source.kind, "definition", source.hangsOn) : source,
      );
    }
  }
  return written;
}

function pointer(
  lines: readonly Line[],
  { form, start, end }: Block,
  label: number | undefined,
  times: number,
): string {
  if (form === "previous") return `[previous line ${times} more times]`;
  const again = times > 1 ? `again, ${times} times` : "again";
  if (form === "label") return `[block ${label} ${again}]`;
  return `[the ${end - start} lines above ${again}, from: ${lines[start]!.text}]`;
}
