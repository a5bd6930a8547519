import { encode as toToon } from "@toon-format/toon";
import { clearMergeCache, countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { compress, createHeadroom } from "headroom";
import { parsedOrUndefined, type Recording, replay } from "./corpus.ts";
import { millisecondsOf, percentile } from "./sample-times.ts";
import type { Table } from "./table.ts";

const WARM_UP_ROUNDS = 10;
const ROUNDS = 15;
const AS_TEXT = { disallowedSpecial: new Set<string>() };

type Job = readonly [name: string, work: () => Promise<unknown>];

/** Run this before anything else, so that its first pass is the process's first. */
export async function benchSpeed(corpus: readonly Recording[]): Promise<Table[]> {
  const inSet = (name: string): readonly Recording[] => {
    const found = corpus.filter(({ set }) => set === name);
    return found.length > 0 ? found : corpus;
  };
  const outputsOf = (recordings: readonly Recording[]): string[] =>
    recordings.flatMap(({ calls }) => calls.map(({ output }) => output));
  const sessions = inSet("sessions");
  const texts = outputsOf(sessions);
  const documents = outputsOf(inSet("outputs")).filter(
    (text) => parsedOrUndefined(text) !== undefined,
  );
  const headroom = createHeadroom({ persist: false });
  const countAll = async (): Promise<unknown> => texts.map((text) => countTokens(text, AS_TEXT));

  const chain = await race("The chain over the sessions", texts, [
    [
      "Headroom",
      async () => {
        for (const recording of sessions) await replay(headroom, recording);
      },
    ],
    [
      "gpt-tokenizer, cache emptied first",
      () => {
        clearMergeCache();
        return countAll();
      },
    ],
    ["gpt-tokenizer, same text cached", countAll],
  ]);
  if (documents.length === 0) return [chain];
  const json = await race("compress, verification included, on the JSON outputs", documents, [
    ["Headroom", async () => documents.map((text) => compress(text))],
    ["JSON.parse and TOON's encode", async () => documents.map((text) => toToon(JSON.parse(text)))],
    [
      "JSON.parse and JSON.stringify",
      async () => documents.map((text) => JSON.stringify(JSON.parse(text))),
    ],
  ]);
  return [chain, json];
}

/** The jobs take turns, so that a busy moment slows them all. The first is ours. */
async function race(title: string, texts: readonly string[], jobs: readonly Job[]): Promise<Table> {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    for (const [index, [, work]] of jobs.entries()) times[index]!.push(await millisecondsOf(work));
  }
  const medians = times.map((samples) => percentile(samples.slice(WARM_UP_ROUNDS), 0.5));
  const millions = texts.reduce((sum, { length }) => sum + length, 0) / 1e6;
  const rows = jobs.map(([name], index) => [
    name,
    times[index]![0]!.toFixed(0),
    medians[index]!.toFixed(1),
    ((millions * 1000) / medians[index]!).toFixed(1),
    (medians[0]! / medians[index]!).toFixed(2),
  ]);
  const header = [
    "Work",
    "First pass, ms",
    "Warm, ms",
    "Million characters/s",
    "Headroom's time over this",
  ];
  return { title, rows: [header, ...rows] };
}
