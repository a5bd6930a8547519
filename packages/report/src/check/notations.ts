// Finds the notations that a reader must decode to get a value. It knows no notation's syntax: it
// undoes them one at a time, and sees which lines each one brings back.
import { type Frame, parseFrame, writeFrame } from "@headroom/core";
import { createHeadroom, expand, type HeadroomOptions, type ToolCall } from "headroom";
import { type Fact, tallyOf } from "./questions.ts";

/** Notes in a header that a reader need not follow. */
const NO_NOTATIONS = ["own", "fence", "layout"];
/** The stage that writes its headers inside strings, and so has none at the top. */
const NESTED = "nested";
/** A shorter text could be part of another by chance. */
const MIN_PIECE_CHARS = 4;

export interface Layer {
  readonly notation: string;
  /** The lines that it replaced, without their indentation. */
  readonly hidden: readonly string[];
}

export interface SentResult {
  readonly text: string;
  readonly layers: readonly Layer[];
}

/** The notations in the header of a result that was rewritten. */
export function notationsIn(frame: Frame | undefined, { staysJson }: ToolCall): string[] {
  const ids = frame?.notes.map(({ id }) => id) ?? (staysJson ? [NESTED] : []);
  return ids.filter((id) => !NO_NOTATIONS.includes(id));
}

/** Sends calls through a new session, in which every notation explains itself once. */
export async function sendAll(
  calls: readonly ToolCall[],
  options: HeadroomOptions,
): Promise<SentResult[]> {
  const session = createHeadroom(options).session();
  const results: SentResult[] = [];
  for (const call of calls) {
    const texts = [call.output];
    const { text } = await session.process(call, { onStage: (_, each) => texts.push(each) });
    const layers = texts.slice(1).flatMap((after, at) => layersOf(texts[at]!, after, call));
    results.push({ text, layers });
  }
  return results;
}

/** What one stage did. The engines add several notes, and any other stage one. */
function layersOf(before: string, after: string, call: ToolCall): Layer[] {
  const frame = parseFrame(after);
  const earlier = notationsIn(parseFrame(before), { ...call, staysJson: false });
  const own = notationsIn(frame, call).filter((id) => !earlier.includes(id));
  const canPeel = own.length > 1 && !frame?.notes.some(({ id }) => NO_NOTATIONS.includes(id));
  if (!frame || !canPeel) return own.map((notation) => layerOf(notation, before, after));
  const undoneFrom = (id: string): string => {
    const first = frame.notes.findIndex((note) => note.id === id);
    return expand(writeFrame(frame.notes.slice(first), frame.body));
  };
  const texts = [before, ...own.slice(1).map(undoneFrom), after];
  return own.map((notation, at) => layerOf(notation, texts[at]!, texts[at + 1]!));
}

function layerOf(notation: string, before: string, after: string): Layer {
  const kept = tallyOf(after.split("\n"));
  const hidden = [...tallyOf(before.split("\n"))].flatMap(([line, times]) =>
    times > (kept.get(line) ?? 0) ? line.trim() : [],
  );
  return { notation, hidden };
}

/** The notations that replaced a line which held this fact, or a piece of it. */
export function notationsAround({ answer, context }: Fact, { layers }: SentResult): string[] {
  const telling = answer.length >= MIN_PIECE_CHARS ? answer : context.trim();
  const escaped = JSON.stringify(telling).slice(1, -1);
  const holds = (line: string): boolean =>
    line.includes(telling) ||
    line.includes(escaped) ||
    (line.length >= MIN_PIECE_CHARS && context.includes(line));
  return layers.filter(({ hidden }) => hidden.some(holds)).map(({ notation }) => notation);
}
