// Finds the results that are worth asking about, for each notation that the recordings use.
import { inputAsData, parseFrame, stringsIn } from "@headroom/core";
import { checkValue, createHeadroom, type HeadroomOptions, type ToolCall } from "headroom";
import { recoverOriginals } from "../figures/recover-originals.ts";
import { UNPAIRED_TOOL } from "../read/context-window.ts";
import { type ReadOptions, readWindows } from "../read/read-windows.ts";
import { notationsIn } from "./notations.ts";

/** Reading stops after this many characters of results, which hold far more than can be asked. */
const MAX_READ_CHARS = 20_000_000;
const MOST_FOR_A_NOTATION = 200;
/** How many of the calls after a result are searched for values that were copied from it. */
const LATER_CALLS = 8;
const MOST_WORDS_OF_AN_INPUT = 200;
/** An id, an amount, a path or a link: it has a digit, or punctuation between its letters. */
const VALUE = /\d|\w[/._@:-]\w/;
const MIN_VALUE_CHARS = 4;
const WORD = /[^\s"'`,;()<>[\]{}|=]+/g;

export interface Candidate {
  readonly source: string;
  /** The same for results with the same text. */
  readonly digest: string;
  /** The result comes last, after the calls that its pointers lead into or could be mistaken for. */
  readonly calls: readonly ToolCall[];
  /** Values that the agent first saw in this result, and then put into a call. */
  readonly copied: readonly string[];
}

/** For each notation, its candidates in the order to try them: those with copied values first. */
export async function findCandidates(
  paths: readonly string[],
  options: ReadOptions & { readonly headroom?: HeadroomOptions | undefined },
  chain: HeadroomOptions,
  sortKeyOf: (text: string) => number,
): Promise<Map<string, Candidate[]>> {
  const headroom = createHeadroom({ ...chain, exclude: [...(chain.exclude ?? []), UNPAIRED_TOOL] });
  const found = new Map<string, Candidate[]>();
  const copiedFirst = (a: Candidate, b: Candidate): number =>
    Math.sign(b.copied.length) - Math.sign(a.copied.length) ||
    sortKeyOf(a.digest) - sortKeyOf(b.digest);
  let charsRead = 0;

  for await (const { session: source, items } of readWindows(paths, options)) {
    const recovered = await recoverOriginals(items, options.headroom);
    const calls = recovered.map(({ original }) => original);
    const session = headroom.session();
    for (const [at, call] of calls.entries()) {
      const { text, references } = await session.process(call);
      charsRead += call.output.length;
      if (!recovered[at]!.counts || text === call.output) continue;
      const bases = references.map(({ callsBack }) => at - callsBack);
      const candidate = {
        source: `${source.name}: ${call.tool}`,
        digest: checkValue(call.output),
        calls: withBases(calls, at, bases),
        copied: copiedFrom(calls, at),
      };
      for (const notation of notationsIn(parseFrame(text), call)) {
        const queue = [...(found.get(notation) ?? []), candidate].sort(copiedFirst);
        found.set(notation, queue.slice(0, MOST_FOR_A_NOTATION));
      }
    }
    if (charsRead > MAX_READ_CHARS) break;
  }
  return found;
}

/**
 * The call at `at`, after the bases of its pointers. One more call of the first base's tool is
 * added, so that the model must read a pointer's name to pick the right call.
 */
function withBases(calls: readonly ToolCall[], at: number, bases: readonly number[]): ToolCall[] {
  const places = new Set([...bases, at]);
  const first = Math.min(...places);
  const rival = calls.findLastIndex(
    ({ tool }, place) => place < at && !places.has(place) && tool === calls[first]!.tool,
  );
  if (first < at && rival >= 0) places.add(rival);
  return [...places]
    .sort((a, b) => a - b)
    .map((place) => {
      const { part, ...call } = calls[place]!;
      return call;
    });
}

function copiedFrom(calls: readonly ToolCall[], at: number): string[] {
  const { input, output } = calls[at]!;
  const known = new Set(valuesIn(input));
  const later = calls.slice(at + 1, at + 1 + LATER_CALLS).flatMap((call) => valuesIn(call.input));
  return [...new Set(later)].filter((value) => !known.has(value) && output.includes(value));
}

function valuesIn(input: unknown): string[] {
  const data = inputAsData(input);
  const numbers = Object.values(data ?? {}).filter((value) => typeof value === "number");
  const words = [...stringsIn(data), ...numbers].join(" ").match(WORD) ?? [];
  return words
    .slice(0, MOST_WORDS_OF_AN_INPUT)
    .filter((word) => word.length >= MIN_VALUE_CHARS && VALUE.test(word));
}
