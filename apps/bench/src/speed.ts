import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseJson } from "@headroom/core";
import { compactMessages } from "@headroom/messages";
import { encode as toToon } from "@toon-format/toon";
import { clearMergeCache, countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { compress, createHeadroom } from "headroom";
import { readLong } from "./compaction.ts";
import { type Recording, replay } from "./corpus.ts";
import { COMMAND, runNodeApart } from "./run-apart.ts";
import { millisecondsOf, percentile } from "./sample-times.ts";
import { count, type Table } from "./table.ts";

const AS_TEXT = { disallowedSpecial: new Set<string>() };

interface Race {
  readonly work: string;
  readonly baseline: string;
  /** The first third warms the code up, and is not counted. */
  readonly rounds: number;
  ours(round: number): unknown;
  theirs(): unknown;
}

/**
 * Headroom against a baseline, on a corpus. `earlier` is a built clone of another release. Run this
 * before anything else, so that its first pass is the process's first.
 */
export async function benchSpeed(
  corpus: readonly Recording[],
  folder: string,
  earlier: string | undefined,
): Promise<Table[]> {
  const inSet = (name: string): readonly Recording[] => {
    const found = corpus.filter(({ set }) => set === name);
    return found.length > 0 ? found : corpus;
  };
  const races = [
    chainRace(inSet("sessions")),
    jsonRace(inSet("outputs")),
    compactionRace(folder),
    earlier ? reportRace(folder, earlier) : undefined,
  ];
  const rows = [["Work", "First pass, ms", "Warm, ms", "Baseline", "Its ms", "Ratio"]];
  for (const race of races) if (race) rows.push(await run(race));
  return [{ title: "Against a baseline, on the corpus", rows }];
}

function chainRace(sessions: readonly Recording[]): Race {
  const headroom = createHeadroom({ persist: false });
  const texts = outputsOf(sessions);
  return {
    work: "The chain on `sessions`, checks included",
    baseline: "Counting their tokens",
    rounds: 21,
    async ours() {
      for (const recording of sessions) await replay(headroom, recording);
    },
    theirs: () => countAfresh(texts),
  };
}

function jsonRace(outputs: readonly Recording[]): Race | undefined {
  const documents = outputsOf(outputs).filter((text) => parseJson(text) !== undefined);
  if (documents.length === 0) return undefined;
  return {
    work: "`compress` on the JSON outputs, checks included",
    baseline: "`JSON.parse` and TOON's `encode`",
    rounds: 21,
    ours: () => documents.map((text) => compress(text)),
    theirs: () => documents.map((text) => toToon(JSON.parse(text))),
  };
}

/** Each conversation up to its host's first compaction. */
function compactionRace(folder: string): Race | undefined {
  const histories = readLong(folder).map(({ messages, compactions }) =>
    messages.slice(0, compactions[0]?.before),
  );
  if (histories.length === 0) return undefined;
  const texts = histories.flat().flatMap(({ content }) => stringsIn(content));
  return {
    work: "`compactMessages` on `long`",
    baseline: "Counting their tokens",
    rounds: 12,
    async ours(round) {
      // The cache is keyed by the options, so excluding a tool that is never called makes it miss.
      for (const history of histories) await compactMessages(history, { exclude: [`no-${round}`] });
    },
    theirs: () => countAfresh(texts),
  };
}

function reportRace(folder: string, earlier: string): Race {
  const sessions = existsSync(join(folder, "sessions")) ? join(folder, "sessions") : folder;
  return {
    work: "`headroom report` on `sessions`",
    baseline: "The same in the earlier release",
    rounds: 4,
    ours: () => runNodeApart([COMMAND, "report", sessions]),
    theirs: () => runNodeApart([join(earlier, "packages/cli/bin/headroom.js"), "report", sessions]),
  };
}

/** The two take turns, so that a busy moment slows both. */
async function run(race: Race): Promise<string[]> {
  const ours: number[] = [];
  const theirs: number[] = [];
  for (let round = 0; round < race.rounds; round++) {
    ours.push(await millisecondsOf(async () => race.ours(round)));
    theirs.push(await millisecondsOf(async () => race.theirs()));
  }
  const warm = (times: number[]): number => percentile(times.slice(race.rounds / 3), 0.5);
  const ratio = (warm(ours) / warm(theirs)).toFixed(2);
  return [race.work, count(ours[0]!), count(warm(ours)), race.baseline, count(warm(theirs)), ratio];
}

/** The tokenizer's cache is emptied, since a real result is counted once. */
function countAfresh(texts: readonly string[]): number[] {
  clearMergeCache();
  return texts.map((text) => countTokens(text, AS_TEXT));
}

function outputsOf(recordings: readonly Recording[]): string[] {
  return recordings.flatMap(({ calls }) => calls.map(({ output }) => output));
}

/** What a model reads of a message: its strings, without the blocks' types and ids. */
function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return Object.entries(typeof value === "object" && value ? value : {}).flatMap(([key, item]) =>
    ["type", "id", "tool_use_id"].includes(key) ? [] : stringsIn(item),
  );
}
