import { checkValue, type ProcessResult, type ToolCall } from "headroom";
import type { Question } from "./scripted.ts";

/** One result, as the tool gave it and as it was sent. */
export interface Answered {
  readonly number: number;
  readonly call: ToolCall;
  readonly result: ProcessResult;
}

interface Line {
  readonly number: number | undefined;
  readonly content: string;
}

const GUTTER = /^(\d+)\t/;
const MIN_CHARS = 12;
const MAX_CHARS = 200;

/** Up to `most` questions of each kind about a conversation, spread over its results. */
export function askAbout(results: readonly Answered[], most: number): Question[] {
  const kinds = [lineNumbers, threeLines, behindPointers, rewrittenLines, whichCall];
  return kinds.flatMap((ask) => {
    const perResult = results.map((answered) => shuffled(ask(answered)));
    const rounds = Array.from({ length: most }, (_, at) =>
      shuffled(perResult.flatMap((own) => own[at] ?? [])),
    );
    return rounds.flat().slice(0, most);
  });
}

/** In an order that is arbitrary, but the same every time. */
function shuffled(questions: readonly Question[]): Question[] {
  return questions.toSorted(
    (left, right) => Number(checkValue(left.text)) - Number(checkValue(right.text)),
  );
}

function linesOf({ output }: ToolCall): Line[] {
  return output.split("\n").map((line) => {
    const gutter = GUTTER.exec(line);
    return {
      number: gutter ? Number(gutter[1]) : undefined,
      content: line.slice(gutter?.[0].length),
    };
  });
}

/** Short enough to copy, and found only once. */
function isTelling({ content }: Line, lines: readonly Line[]): boolean {
  const text = content.trim();
  const fits = text.length >= MIN_CHARS && text.length <= MAX_CHARS;
  return fits && lines.filter((other) => other.content.includes(text)).length === 1;
}

function lineNumbers({ number, call, result }: Answered): Question[] {
  const lines = linesOf(call);
  const sent = new Set(result.text.split("\n"));
  return lines
    .filter((line) => line.number !== undefined && sent.has(line.content) && isTelling(line, lines))
    .map((line) => ({
      kind: "line number",
      text: `In result ${number}, what is the number of the line ${JSON.stringify(line.content.trim())}?`,
      answer: String(line.number),
    }));
}

function threeLines({ number, call, result }: Answered): Question[] {
  const lines = linesOf(call);
  return lines.flatMap((first, at) => {
    const three = lines.slice(at, at + 3);
    const isCode = three.every(
      (line) => line.number !== undefined && /^\t.{1,100}$/.test(line.content),
    );
    if (three.length < 3 || !isCode || result.text === call.output) return [];
    return {
      kind: "three lines",
      text: `Quote lines ${first.number} to ${first.number! + 2} of the file in result ${number}.`,
      answer: three.map(({ content }) => content).join("\n"),
    };
  });
}

function behindPointers(answered: Answered): Question[] {
  return answered.result.references.length > 0 ? hiddenLines(answered, "behind a pointer") : [];
}

function rewrittenLines(answered: Answered): Question[] {
  return answered.result.references.length > 0 ? [] : hiddenLines(answered, "rewritten line");
}

/** Lines of the original that were not sent as they are. */
function hiddenLines({ number, call, result }: Answered, kind: string): Question[] {
  if (/^\s*[[{]/.test(call.output)) return [];
  const lines = linesOf(call);
  const occurrences = (text: string, within: string): number => within.split(text).length;
  const isHidden = ({ content }: Line): boolean =>
    content.trim().length >= MIN_CHARS &&
    content.length <= MAX_CHARS &&
    occurrences(content.trim(), result.text) < occurrences(content.trim(), call.output);
  return lines.flatMap((line, at) => {
    const above = lines[at - 1];
    if (!isHidden(line) || (line.number === undefined && !(above && isTelling(above, lines))))
      return [];
    const text =
      line.number === undefined
        ? `Quote the line that follows ${JSON.stringify(above!.content)} in result ${number}.`
        : `Quote line ${line.number} of the file in result ${number}.`;
    return { kind, text, answer: line.content };
  });
}

function whichCall({ number, result }: Answered): Question[] {
  return result.references.flatMap(({ callsBack }, at) =>
    callsBack === 0
      ? []
      : {
          kind: "which call",
          text: `Counting the "[same as" lines below the header of result ${number}, which call does number ${at + 1} point into?`,
          answer: String(number - callsBack),
        },
  );
}
