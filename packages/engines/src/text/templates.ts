import { commonPrefixLength, estimateTokens } from "@headroom/core";
import { type Affixes, commonAffixes, HOLE, withoutAffixes } from "../affixes.ts";
import { type Engine, type Line, line } from "../engine.ts";
import { MARKERS } from "../json/syntax.ts";
import { isPaired, isSeam } from "../seams.ts";
import { headingsIn } from "../shorthand.ts";
import { decodeSections } from "./sections.ts";

const HEADING = /^\[(\d{1,9}) lines like: (?=[^…]*…)(.*)\]$/s;
const JSON_MARKER = new RegExp(MARKERS.join("|"));
const END = "[end]";
const MIN_LINES = 4;
const MIN_PREFIX_CHARS = 8;
const MAX_PREFIX_CHARS = 400;
const HEADING_TOKENS = 11;
const MIN_SAVING = 40;

interface Run {
  readonly start: number;
  readonly end: number;
}

/** States once what neighbouring lines start and end with: logs, test names, paths in a folder. */
export const templates: Engine = {
  id: "template",
  reads: ["prose", "row", "data"],
  isIntricate: true,

  encode(lines) {
    const runs = findRuns(lines);
    if (runs.length === 0) return undefined;
    if (lines.some(({ text }) => text[0] === "[" && HEADING.test(text))) {
      return undefined;
    }
    const grouped: Line[] = [];
    let next = 0;
    let saving = 0;
    for (const { start, end } of runs) {
      const members = lines.slice(start, end);
      const { prefix, suffix } = affixesOf(members);
      const gain = gainOf(estimateTokens(prefix + suffix) - 1, members.length);
      if (gain <= 0 || /[…\r]/.test(prefix + suffix)) continue;
      saving += gain;
      if (next === start && grouped.length > 0) grouped.pop();
      while (next < start) grouped.push(lines[next++]!);
      const template = prefix + HOLE + suffix;
      grouped.push(line(`[${members.length} lines like: ${template}]`, "fixed", "heading"));
      for (const { text, kind, hangsOn } of members) {
        const middle = withoutAffixes(text, { prefix, suffix });
        grouped.push(line(middle, kind, "member", hangsOn + template));
      }
      grouped.push(line(END, "fixed", "member", template));
      next = end;
    }
    if (saving < MIN_SAVING) return undefined;
    return {
      lines: grouped.concat(lines.slice(next)),
      words: `each line fills the ${HOLE} of its [heading]`,
    };
  },

  decode(body) {
    return decodeSections(body.lines(), HEADING, ([, count, template = ""], section) => {
      const hole = template.lastIndexOf(HOLE);
      const [prefix, suffix] = [template.slice(0, hole), template.slice(hole + 1)];
      const middles = section.take(Number(count));
      section.skip(END);
      return middles.map((middle) => prefix + middle + suffix);
    });
  },

  shorthandIn: (lines) =>
    headingsIn(lines, HEADING, "is a heading whose … each line below it fills"),
};

/** JSON after a log's prefix stays whole. */
function affixesOf(members: readonly Line[]): Affixes {
  const texts = members.map(({ text }) => text);
  if (members.every(({ kind }) => kind !== "data")) {
    const { prefix, suffix } = commonAffixes(texts);
    // A lone full stop in a heading is easy to miss, and a carriage return would break its line.
    const staysOnLines = suffix === "." || (suffix.includes("\r") && isPaired(prefix));
    return { prefix, suffix: staysOnLines ? "" : suffix };
  }
  const { prefix } = commonAffixes(texts.map((text) => text.slice(0, openChars(members[0]!) + 1)));
  return { prefix: isPaired(prefix) ? prefix : "", suffix: "" };
}

function gainOf(sharedTokens: number, count: number): number {
  // A token or two is too little to send the reader to a heading for.
  return count < MIN_LINES || sharedTokens < 2.5 ? 0 : sharedTokens * (count - 1) - HEADING_TOKENS;
}

interface OpenRun {
  readonly start: number;
  readonly shared: number;
  /** Where this run's inner runs begin in the list of chosen runs. */
  readonly firstInner: number;
  innerGain: number;
}

/**
 * Runs that share a longer prefix lie inside runs that share a shorter one. Each run is taken
 * whole or left to its inner runs, whichever saves more.
 */
function findRuns(lines: readonly Line[]): Run[] {
  const chosen: Run[] = [];
  const open: OpenRun[] = [{ start: 0, shared: 0, firstInner: 0, innerGain: 0 }];
  for (let end = 1; end <= lines.length; end++) {
    const shared = sharedPrefix(lines[end - 1]!, lines[end]);
    let start = end - 1;
    let firstInner = chosen.length;
    let carried = 0;
    while (open[open.length - 1]!.shared > shared) {
      const run = open.pop()!;
      ({ start, firstInner } = run);
      const innerGain = run.innerGain + carried;
      const tokens =
        end - start < MIN_LINES ? 0 : estimateTokens(lines[start]!.text.slice(0, run.shared));
      const gain = gainOf(tokens - 1, end - start);
      if (gain > innerGain) {
        chosen.length = firstInner;
        chosen.push({ start, end });
      }
      carried = Math.max(gain, innerGain);
    }
    const top = open[open.length - 1]!;
    if (top.shared < shared) open.push({ start, shared, firstInner, innerGain: carried });
    else top.innerGain += carried;
  }
  return chosen;
}

/** How much of a line's start may go into a heading: none of its JSON, and never all of it. */
function openChars({ kind, role, text }: Line): number {
  if (role !== "content") return 0;
  if (kind === "data") return Math.max(0, text.search(JSON_MARKER));
  return kind === "prose" || kind === "row" ? text.length - 1 : 0;
}

function sharedPrefix(above: Line, below: Line | undefined): number {
  if (!below || above.text[0] !== below.text[0]) return 0;
  const limit = Math.min(openChars(above), openChars(below), MAX_PREFIX_CHARS);
  let length = commonPrefixLength(above.text, below.text, limit);
  while (length > 0 && !isSeam(above.text, length)) length--;
  return length < MIN_PREFIX_CHARS ? 0 : length;
}
