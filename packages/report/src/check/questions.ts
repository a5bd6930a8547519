// Makes questions from a result's original text alone, each with exactly one right answer.
import { findGutters, type JsonNode, readJson } from "@headroom/core";

/** Longer answers test copying more than reading. */
const MAX_ANSWER_CHARS = 160;
const MIN_LINE_CHARS = 8;
const MIN_CLUE_CHARS = 5;
const MOST_TO_COUNT = 4;
const BLANK = "___";
/** Two words, a word to ask for, and the word after it. */
const WORD_IN_PLACE = /(?<=^| )(\S{1,40} \S{1,40}) ([\w./:@$=-]{4,80}) (\S{1,40})/g;
/** A colour code or other control character, which a model could not be asked to copy. */
const UNPRINTABLE = /[^\P{C}\t]/u;

export interface Fact {
  readonly text: string;
  readonly answer: string;
  /** The line, or the record's clue, that goes with the answer in the original. */
  readonly context: string;
  readonly wasCopied: boolean;
}

/** Every question that can be asked of one output. `copied` are values that the agent used later. */
export function factsIn(output: string, copied: readonly string[]): Fact[] {
  const { root } = readJson(output);
  if (root) return factsInJson([root], copied, true);
  const lines = output.split(/\r?\n/);
  const records = lines.flatMap((line) => {
    const start = line.indexOf('{"');
    return (start >= 0 && readJson(line.slice(start)).root) || [];
  });
  return [...factsInJson(records, copied, false), ...factsInLines(lines, copied)];
}

function isAskable(answer: string): boolean {
  return answer.trim() !== "" && answer.length <= MAX_ANSWER_CHARS && !UNPRINTABLE.test(answer);
}

export function tallyOf(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

/** A string, number, boolean or null, with the keys that lead to it from its record. */
interface Field {
  readonly path: readonly string[];
  readonly value: string;
}

/**
 * Questions on JSON values. An object in a list is named by a field that no other has, and not by
 * its position, since a model counts badly in raw and compressed text alike.
 */
function factsInJson(roots: JsonNode[], copied: readonly string[], isOneDocument: boolean): Fact[] {
  const records: Field[][] = [];
  const longTexts: string[] = [];
  const collect = (node: JsonNode, path: string[], fields: Field[]): void => {
    const value = node.string ?? node.source;
    const inner = node.kind === "string" ? readJson(value).root : undefined;
    if (node.kind === "object") {
      for (const child of node.children) collect(child, [...path, String(child.key)], fields);
    } else if (node.kind === "array") node.children.forEach(addRecord);
    else if (inner?.children.length) addRecord(inner);
    else if (value.includes("\n")) longTexts.push(value);
    else if (path.length > 0) fields.push({ path, value });
  };
  const addRecord = (node: JsonNode): void => {
    records.push([]);
    collect(node, [], records.at(-1)!);
  };
  roots.forEach(addRecord);

  const nameOf = ({ path, value }: Field): string => `${path.at(-1)} ${value}`;
  const uses = tallyOf(records.flat().map(nameOf));
  const facts = records.flatMap((fields, at) => {
    const clues = fields
      .filter((field) => isAskable(field.value) && uses.get(nameOf(field)) === 1)
      .sort((a, b) => a.path.length - b.path.length);
    return fields.flatMap((field): Fact[] => {
      const isAtTop = isOneDocument && at === 0;
      const clue = isAtTop ? undefined : clues.find(({ value }) => !value.includes(field.value));
      if (!isAskable(field.value) || !(clue || isAtTop)) return [];
      const place = clue
        ? `the object whose ${clue.path.join(".")} is ${JSON.stringify(clue.value)}`
        : "the outermost object";
      return [
        {
          text: `In ${place}, what is the value of ${field.path.join(".")}?`,
          answer: field.value,
          context: clue?.value ?? field.path.at(-1)!,
          wasCopied: copied.includes(field.value),
        },
      ];
    });
  });
  // With several texts, "the line after" could be asked of any of them.
  const inText = isOneDocument && longTexts.length === 1 ? factsIn(longTexts[0]!, copied) : [];
  return [...facts, ...inText];
}

function factsInLines(lines: readonly string[], copied: readonly string[]): Fact[] {
  const { lengths, numbers } = findGutters(lines.map((text) => ({ text })));
  const contents = lines.map((line, at) => line.slice(lengths[at]).trim());
  const numberUses = tallyOf([...numbers].map(String));
  const lineUses = tallyOf(contents);
  const whole = lines.join("\n");
  const isOnce = (text: string): boolean => whole.indexOf(text) === whole.lastIndexOf(text);
  const clueIn = (line = ""): string | undefined =>
    line
      .split(/\s+/)
      .find((word) => word.length >= MIN_CLUE_CHARS && isAskable(word) && isOnce(word));

  return contents.flatMap((line, at): Fact[] => {
    if (line.length > MAX_ANSWER_CHARS) return factsInLongLine(line, copied, isOnce);
    if (line.length < MIN_LINE_CHARS || !isAskable(line)) return [];
    const fact = { answer: line, context: lines[at]!, wasCopied: false };
    const facts = copied.flatMap((value) => blankedOut(value, line, contents, fact));
    const wasCopied = copied.includes(line);
    const [clue, clueAbove] = [clueIn(line), clueIn(contents[at - 1])];
    if (lengths[at] && numberUses.get(String(numbers[at])) === 1) {
      const text = `Quote line ${numbers[at]}, without its number.`;
      const back = { text: `Which number has the line: ${line}`, answer: String(numbers[at]) };
      // Only one of the two is asked, as each holds the other's answer.
      facts.push({ ...fact, ...(isOnce(line) && at % 3 === 0 ? back : { text, wasCopied }) });
    } else if (lengths[at] || /^\s*\d+[\t→]/.test(lines[at]!)) {
      return facts;
    } else if (lineUses.get(line)! > 1 && !clueAbove) {
      const times = lineUses.get(line)!;
      const text = `How many lines, apart from their indentation, are exactly: ${line}`;
      if (times <= MOST_TO_COUNT) facts.push({ ...fact, text, answer: String(times) });
    } else if (clue && clue.length < line.length / 2) {
      facts.push({ ...fact, text: `Quote the whole line that holds: ${clue}`, wasCopied });
    } else if (clueAbove) {
      const text = `Quote the whole line right after the one that holds: ${clueAbove}`;
      facts.push({ ...fact, text, wasCopied });
    }
    return facts;
  });
}

/** A line that is too long to quote is asked about in pieces, each by the words around it. */
function factsInLongLine(
  line: string,
  copied: readonly string[],
  isOnce: (text: string) => boolean,
): Fact[] {
  return [...line.matchAll(WORD_IN_PLACE)].flatMap(([context, before, answer, after]) => {
    if (!isAskable(context) || !isOnce(`${before} `)) return [];
    const text = `What stands in place of ${BLANK} in: ${before} ${BLANK} ${after}`;
    return { text, answer: answer!, context, wasCopied: copied.includes(answer!) };
  });
}

/** Asks for a value by the rest of its line, if that fits no line with another value. */
function blankedOut(
  value: string,
  line: string,
  lines: readonly string[],
  { context }: Pick<Fact, "context">,
): Fact[] {
  const [before, after, ...more] = line.split(value);
  if (before === undefined || after === undefined || more.length > 0) return [];
  const isWhole = !/[\w/.-]$/.test(before) && !/^[\w/#?-]/.test(after);
  if (!isWhole || (before + after).trim().length < MIN_LINE_CHARS) return [];
  const fits = (other: string): boolean => other.startsWith(before) && other.endsWith(after);
  if (lines.some((other) => other !== line && fits(other))) return [];
  const text = `What stands in place of ${BLANK} in this line: ${before}${BLANK}${after}`;
  return [{ text, answer: value, context, wasCopied: true }];
}
