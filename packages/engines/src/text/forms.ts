import { estimateTokens } from "@headroom/core";
import { corrupt, type Engine, type Line, line } from "../engine.ts";
import { numberPhrases } from "../names/engine.ts";
import { commonAffixes, withoutAffixes } from "./boundary.ts";

const SIGN = "¶";
const HOLE = "…";
const USE = /^( *)¶(\d{3}) /;
/** A quoted word, a word with a digit in it, or a verdict, which a reader scans for. */
const VALUE =
  /((?<=['"`])[^\s'"`]{1,200}(?=['"`])|(?<![\w.:/@-])[\w.:/@-]{0,80}?\d(?:[\w.:/@-]{0,120}\w)?|\b(?:PASS|FAIL|ERROR|FATAL|WARN)[A-Z]{0,3}\b)/;
const VERDICT = /^(?:PASS|FAIL|ERROR|FATAL|WARN)/;
/** Padding parts columns, and white space at the end could not be seen in a definition. */
const UNFIT = /\S {2}|[\t\r…]| $/;
const MIN_LINE_CHARS = 30;
const MAX_LINE_CHARS = 600;
const MIN_LINES = 4;
const MIN_LINES_IN_RESULT = 16;
const MAX_HOLES = 6;
const MAX_FORMS = 100;
const MAX_SKELETONS = 5000;
/** What a stretch of fixed text would cost as a short name. */
const NAMED_TOKENS = 2.7;
const MIN_GAIN = 12;
const MIN_SAVING = 30;

/** Lines that differ only in their values. */
interface Group {
  /** The text before, between and after the values. */
  readonly fixed: readonly string[];
  readonly indexes: number[];
  /** One list for each place: a list for each line would keep far more memory alive. */
  readonly columns: readonly string[][];
}

interface Form {
  readonly text: string;
  readonly indexes: readonly number[];
  /** For each hole, what fills it in each line. */
  readonly holes: readonly string[][];
  readonly gain: number;
}

/** States once a message that a log prints again and again, with other values each time. */
export const forms: Engine = {
  id: "forms",
  reads: ["prose"],

  encode(lines) {
    const found = groupLines(lines)
      .flatMap((group) => formOf(group) ?? [])
      .sort((left, right) => right.gain - left.gain)
      .slice(0, MAX_FORMS);
    const saving = found.reduce((sum, { gain }) => sum + gain, 0);
    if (saving < MIN_SAVING || lines.some(({ text }) => text.includes(SIGN))) return undefined;

    const numbers = numberPhrases(found.map(({ text }) => text));
    const filled = [...lines];
    const definitions = found.map(({ text, indexes, holes }, at) => {
      const definition = `${SIGN}${numbers[at]} = ${text}`;
      indexes.forEach((index, row) => {
        const { text: whole, role, hangsOn } = lines[index]!;
        const values = holes.map((hole) => hole[row]).join(" ");
        const use = `${/^ */.exec(whole)![0]}${SIGN}${numbers[at]} ${values}`;
        filled[index] = line(use, "row", role, hangsOn + definition);
      });
      return line(definition, "fixed", "definition");
    });
    return {
      lines: definitions.concat(filled),
      words: `${SIGN}N is the line defined below, whose ${HOLE}s the words after it fill`,
      setting: `${definitions.length}`,
    };
  },

  decode(body, { setting }) {
    const lines = body.lines();
    const definitions = lines.slice(0, Number(setting));
    const fixedParts = new Map(
      definitions.map((text) => [text.slice(1, 4), text.slice(7).split(HOLE)]),
    );
    return lines.slice(definitions.length).map((text) => {
      const [opening, indent, number = ""] = USE.exec(text) ?? [];
      if (!opening) return text;
      const values = text.slice(opening.length).split(" ");
      const parts = fixedParts.get(number);
      if (parts?.length !== values.length + 1) throw corrupt("a line does not fit its form");
      return indent + parts.map((part, at) => part + (values[at] ?? "")).join("");
    });
  },
};

function groupLines(lines: readonly Line[]): Group[] {
  const groups = new Map<string, Group>();
  if (lines.length < MIN_LINES_IN_RESULT) return [];
  for (const [index, { kind, role, text }] of lines.entries()) {
    const isOpen = kind === "prose" && (role === "content" || role === "member");
    if (!isOpen || text.length < MIN_LINE_CHARS || text.length > MAX_LINE_CHARS) continue;
    if (!/\d/.test(text) || UNFIT.test(text)) continue;
    const parts = text.replace(/^ +/, "").split(VALUE);
    const fixed = parts.filter((_, at) => at % 2 === 0);
    const skeleton = fixed.join("\n");
    const group: Group = groups.get(skeleton) ?? {
      fixed,
      indexes: [],
      columns: fixed.slice(1).map(() => []),
    };
    if (groups.size < MAX_SKELETONS) groups.set(skeleton, group);
    group.indexes.push(index);
    for (const [at, values] of group.columns.entries()) values.push(parts[2 * at + 1]!);
  }
  return [...groups.values()].filter(({ indexes }) => indexes.length >= MIN_LINES);
}

/** What all the values in one place share is fixed text too. */
function formOf({ fixed, indexes, columns }: Group): Form | undefined {
  const holes: string[][] = [];
  let text = fixed[0]!;
  for (const [at, values] of columns.entries()) {
    const first = values[0]!;
    if (values.every((value) => value === first) && !VERDICT.test(first)) text += first;
    else {
      const affixes = commonAffixes(values);
      text += affixes.prefix + HOLE + affixes.suffix;
      holes.push(values.map((value) => withoutAffixes(value, affixes)));
    }
    text += fixed[at + 1];
  }
  if (holes.length === 0 || holes.length > MAX_HOLES) return undefined;
  const asNames = text
    .split(HOLE)
    .reduce((sum, part) => sum + Math.min(NAMED_TOKENS, estimateTokens(part)), 0);
  const gain = (asNames - 2 - holes.length * 0.7) * indexes.length - estimateTokens(text) / 2;
  return gain < MIN_GAIN ? undefined : { text, indexes, holes, gain };
}
