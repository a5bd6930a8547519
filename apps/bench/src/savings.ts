import { parseJson } from "@headroom/core";
import { countTokens } from "@headroom/report";
import { encode as toToon } from "@toon-format/toon";
import Tokenizer from "ai-tokenizer";
import * as claude from "ai-tokenizer/encoding/claude";
import {
  createHeadroom,
  estimateTokens,
  isSameContent,
  memoryStore,
  type ProcessResult,
} from "headroom";
import { type Recording, replay } from "./corpus.ts";
import { percentile } from "./sample-times.ts";
import { count, percent, type Table } from "./table.ts";

/** One result, in o200k_base tokens unless the name says otherwise. */
interface Measured {
  readonly recording: Recording;
  readonly before: number;
  readonly after: number;
  readonly plain: number;
  readonly minified: number;
  readonly toon: number;
  readonly withPersistence: number;
  readonly claudeBefore: number;
  readonly claudeAfter: number;
  readonly estimatedBefore: number;
  readonly estimatedAfter: number;
  readonly isRestored: boolean;
  readonly fellBack: boolean;
}

const MIN_CALIBRATION_TOKENS = 100;

export async function benchSavings(
  corpus: readonly Recording[],
): Promise<{ tables: Table[]; isSound: boolean }> {
  const results: Measured[] = [];
  const tokenizer = new Tokenizer(claude);
  const countClaude = (text: string): number => tokenizer.encode(text, [], []).length;
  for (const recording of corpus) results.push(...(await measure(recording, countClaude)));

  const bySet = groupBy(results, ({ set }) => set);
  const byKind = groupBy(
    results.filter(({ recording }) => recording.kind),
    ({ set, kind }) => `${set}: ${kind}`,
  );
  const faults = [
    results.filter(({ isRestored }) => !isRestored),
    results.filter(({ before, after, plain }) => Math.max(after, plain) > before),
    results.filter(({ fellBack }) => fellBack),
  ].map(({ length }) => length);
  const tables = [
    removedTable("Tokens removed without loss, by set", bySet),
    removedTable("Tokens removed without loss, by kind", byKind),
    persistenceTable(bySet),
    {
      title: "Checks",
      rows: [
        ["Results", "Not restored", "More tokens than before", "Fell back after verifying"],
        [results.length, ...faults].map(count),
      ],
    },
    calibrationTable(results),
  ];
  return { tables, isSound: faults.every((found) => found === 0) };
}

async function measure(
  recording: Recording,
  countClaude: (text: string) => number,
): Promise<Measured[]> {
  const [sent, plain] = [await roundTrip(recording, false), await roundTrip(recording, true)];
  const previewed = await replay(createHeadroom({ store: memoryStore() }), recording);
  return recording.calls.map(({ output }, at) => {
    const { text } = sent[at]!;
    const ways = [sent[at]!, plain[at]!];
    const before = countTokens(output);
    const json = parseJson(output);
    return {
      recording,
      before,
      after: countTokens(text),
      plain: countTokens(plain[at]!.text),
      minified: json === undefined ? before : countTokens(JSON.stringify(json)),
      toon: json === undefined ? before : countTokens(toToon(json)),
      withPersistence: countTokens(previewed[at]!.text),
      claudeBefore: countClaude(output),
      claudeAfter: countClaude(text),
      estimatedBefore: estimateTokens(output),
      estimatedAfter: estimateTokens(text),
      isRestored: ways.every(({ restored }) => isSameContent(output, restored)),
      fellBack: ways.some(({ steps }) => steps.some(({ failed }) => failed)),
    };
  });
}

async function roundTrip(
  recording: Recording,
  plain: boolean,
): Promise<(ProcessResult & { restored: string })[]> {
  const headroom = createHeadroom({ persist: false, plain });
  const results = await replay(headroom, recording);
  const sent = recording.calls.map((call, at) => ({ ...call, output: results[at]!.text }));
  const originals = await headroom.restore(sent);
  return results.map((result, at) => ({ ...result, restored: originals[at]! }));
}

type Groups = ReadonlyMap<string, readonly Measured[]>;
type Figure = {
  [Key in keyof Measured]: Measured[Key] extends number ? Key : never;
}[keyof Measured];

function groupBy(results: readonly Measured[], nameOf: (recording: Recording) => string): Groups {
  const groups = new Map<string, Measured[]>();
  for (const result of results) {
    const name = nameOf(result.recording);
    if (!groups.get(name)?.push(result)) groups.set(name, [result]);
  }
  return groups;
}

function sum(results: readonly Measured[], figure: Figure): number {
  return results.reduce((total, result) => total + result[figure], 0);
}

function removed(
  results: readonly Measured[],
  from: Figure,
  to: Figure,
  of: Figure = from,
): string {
  return percent(sum(results, from) - sum(results, to), sum(results, of));
}

function removedTable(title: string, groups: Groups): Table {
  const rows = [...groups].map(([name, results]) => [
    name,
    count(results.length),
    count(sum(results, "before")),
    removed(results, "before", "after"),
    removed(results, "before", "plain"),
    removed(results, "before", "minified"),
    removed(results, "before", "toon"),
    removed(results, "claudeBefore", "claudeAfter"),
  ]);
  const header = [
    "Traffic",
    "Results",
    "Tokens",
    "Headroom",
    "With `plain`",
    "Minified JSON",
    "TOON",
    "Headroom, Claude tokens",
  ];
  return { title, rows: [header, ...rows] };
}

function persistenceTable(groups: Groups): Table {
  const rows = [...groups].map(([name, results]) => [
    name,
    removed(results, "before", "after"),
    removed(results, "after", "withPersistence", "before"),
    removed(results, "before", "withPersistence"),
  ]);
  return {
    title: "Tokens removed with persistence on",
    rows: [["Traffic", "Without loss", "Withheld", "Together"], ...rows],
  };
}

function calibrationTable(results: readonly Measured[]): Table {
  const row = (name: string, real: Figure, estimated: Figure): string[] => {
    const ratios = results
      .filter((result) => result[real] >= MIN_CALIBRATION_TOKENS)
      .map((result) => result[estimated] / result[real]);
    return [name, ...[0.05, 0.5, 0.95].map((share) => percentile(ratios, share).toFixed(2))];
  };
  return {
    title: "Estimated tokens over real tokens",
    rows: [
      ["Text", "5th percentile", "Median", "95th percentile"],
      row("Original", "before", "estimatedBefore"),
      row("As sent", "after", "estimatedAfter"),
    ],
  };
}
