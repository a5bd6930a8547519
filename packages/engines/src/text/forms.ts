import { estimateTokens, matchesIn } from "@headroom/core";
import { commonAffixes, HOLE, withoutAffixes } from "../affixes.ts";
import { corrupt, type Engine, type Line, line } from "../engine.ts";
import { Namer, numbersAfter } from "../naming.ts";
import { isPaired, isSeam } from "../seams.ts";
import { namesIn } from "../shorthand.ts";

export const FORM_SIGN = "¶";
const DEFINITION = /^(¶\d{3,}) = (.*)$/s;
const USE = /^( *)(¶\d{3,}) /;
/** One word, or several in quotes. */
const FILLING = /"([^"]*)"|[^ ]+/g;
/** A reader scans for these, so they stay on each line. */
const VERDICT = /^(?:PASS|FAIL|ERROR|FATAL|WARN)[A-Z]{0,3}$/;
/** Where a line may differ from its like: a digit, a verdict, or a word in quotes. */
const MAY_VARY = /\d|\b(?:PASS|FAIL|ERROR|FATAL|WARN)|(?<=(?<!\w)['"`])[^\s'"`]{1,200}(?=['"`])/g;
/** Padding parts columns, and white space at the end could not be seen in a definition. */
const UNFIT = /\S {2}|[\t\r…]| $/;
const MIN_LINE_CHARS = 20;
const MAX_LINE_CHARS = 600;
const MIN_LINES = 3;
const MIN_LINES_IN_RESULT = 16;
const MAX_HOLES = 6;
const MAX_FORMS = 100;
const MAX_SKELETONS = 5000;
const NAME_TOKENS = 2;
const DEFINITION_TOKENS = 5;
const MIN_GAIN = 40;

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
  isIntricate: true,

  encode(lines, { meaningOf }) {
    const found = groupLines(lines)
      .flatMap((group) => formOf(group) ?? [])
      .sort((left, right) => right.gain - left.gain)
      .slice(0, MAX_FORMS);
    if (found.length === 0 || lines.some(({ text }) => text.includes(FORM_SIGN))) return undefined;

    const namer = new Namer(numbersAfter(FORM_SIGN), meaningOf);
    const filled = [...lines];
    const definitions = found.map(({ text, indexes, holes }) => {
      const name = namer.nameFor(text);
      const definition = `${name} = ${text}`;
      indexes.forEach((index, row) => {
        const { text: whole, role, hangsOn } = lines[index]!;
        const values = holes.map((hole) => writeFilling(hole[row]!)).join(" ");
        const use = `${/^ */.exec(whole)![0]}${name} ${values}`;
        // Under a heading, a form is the line's second notation, and so its last.
        filled[index] = line(use, role === "member" ? "fixed" : "row", role, hangsOn + definition);
      });
      return line(definition, "fixed", "definition");
    });
    const words = `${FORM_SIGN}N is the line defined below, whose ${HOLE}s the values after it fill`;
    const hasQuotes = found.some(({ holes }) => holes.flat().some((value) => value.includes(" ")));
    return {
      lines: definitions.concat(filled),
      words: hasQuotes ? `${words}; a value with spaces got quotes` : words,
      setting: `${definitions.length}`,
    };
  },

  decode(body, { setting }) {
    const lines = body.lines();
    const definitions = lines.slice(0, Number(setting));
    const fixedParts = new Map(
      definitions.map((text) => {
        const [, name, form = ""] = DEFINITION.exec(text) ?? [];
        return [name, form.split(HOLE)];
      }),
    );
    return lines.slice(definitions.length).map((text) => {
      const [opening, indent, name = ""] = USE.exec(text) ?? [];
      if (!opening) return text;
      const values = matchesIn(text.slice(opening.length), FILLING);
      const parts = fixedParts.get(name);
      if (parts?.length !== values.length + 1) throw corrupt("a line does not fit its form");
      return (
        indent + parts.map((part, at) => part + (values[at]?.[1] ?? values[at]?.[0] ?? "")).join("")
      );
    });
  },

  shorthandIn: (lines) =>
    namesIn(lines, /¶\d{3,}/g, "stands, with the values after it in its …s, for"),
};

/** A number and its unit are one value, so a value may hold a space. */
function writeFilling(value: string): string {
  return value.includes(" ") ? `"${value}"` : value;
}

/** What a value costs beyond itself. After a sign such as %, a closing quote splits a common token. */
function fillingTokens(value: string): number {
  if (!value.includes(" ")) return 1;
  return /^[A-Za-z\d].*[A-Za-z\d]$/s.test(value) ? 2 : 4;
}

/** Fixed text and the values that may vary, by turns. */
function splitAtValues(text: string): string[] {
  const parts: string[] = [];
  let copied = 0;
  MAY_VARY.lastIndex = 0;
  for (let found = MAY_VARY.exec(text); found; found = MAY_VARY.exec(text)) {
    let start = found.index;
    let end = start + found[0].length;
    // A path is one value here, and `formOf` finds what paths share.
    while (start > copied && (text[start - 1] === "/" || !isSeam(text, start))) start--;
    while (end < text.length && (text[end] === "/" || text[end - 1] === "/" || !isSeam(text, end)))
      end++;
    if (start === copied && copied > 0) parts[parts.length - 1] += text.slice(start, end);
    else parts.push(text.slice(copied, start), text.slice(start, end));
    copied = MAY_VARY.lastIndex = end;
  }
  parts.push(text.slice(copied));
  return parts;
}

function groupLines(lines: readonly Line[]): Group[] {
  const groups = new Map<string, Group>();
  if (lines.length < MIN_LINES_IN_RESULT) return [];
  for (const [index, { kind, role, text }] of lines.entries()) {
    const isOpen = kind === "prose" && (role === "content" || role === "member");
    if (!isOpen || text.length < MIN_LINE_CHARS || text.length > MAX_LINE_CHARS) continue;
    if (!/\d/.test(text) || UNFIT.test(text)) continue;
    const parts = splitAtValues(text.replace(/^ +/, ""));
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
  const isFit = (value: string): boolean => !value.includes('"') && isPaired(value);
  if (!holes.every((values) => values.every(isFit))) return undefined;
  let saved = -estimateTokens(text) - DEFINITION_TOKENS;
  const fixedTokens = estimateTokens(text.replaceAll(HOLE, "0")) - holes.length;
  for (const values of holes) {
    for (const value of values) saved -= fillingTokens(value);
  }
  const gain = saved + (fixedTokens - NAME_TOKENS) * indexes.length;
  return gain < MIN_GAIN ? undefined : { text, indexes, holes, gain };
}
