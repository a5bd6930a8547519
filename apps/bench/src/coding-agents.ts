import { countTokens } from "@headroom/report";
import { createHeadroom, type HeadroomOptions, isSameContent } from "headroom";
import { type Recording, replay } from "./corpus.ts";
import { count, percent, type Table } from "./table.ts";

const WAYS: readonly [name: string, options: HeadroomOptions][] = [
  ["With references", {}],
  ["With references, and `plain`", { plain: true }],
  ["With `references: false`", { references: false }],
  ['With references, and `lineNumbers: "all"`', { lineNumbers: "all" }],
];

/** The Claude Code sessions as today's version would send them: it no longer pads its line numbers. */
export function todaysClaudeCode(corpus: readonly Recording[]): Recording[] {
  return corpus
    .filter(({ set, kind }) => set === "sessions" && kind === "claude-code")
    .map((recording) => ({
      ...recording,
      calls: recording.calls.map((call) => ({
        ...call,
        output: call.output.replace(/^ *(\d+)→/gm, "$1\t"),
      })),
    }));
}

export async function benchCodingAgents(
  corpus: readonly Recording[],
): Promise<{ tables: Table[]; isSound: boolean }> {
  const recordings = todaysClaudeCode(corpus);
  if (recordings.length === 0) return { tables: [], isSound: true };
  const rows = [["Way", "Tokens", "Removed", "Pointers", "Median pointer, tokens", "Faults"]];
  let isSound = true;
  for (const [name, options] of WAYS) {
    const { before, after, pointers, faults } = await measure(recordings, options);
    const median = pointers.toSorted((left, right) => left - right)[pointers.length >> 1];
    const figures = [count(pointers.length), String(median ?? ""), count(faults)];
    rows.push([name, count(before), percent(before - after, before), ...figures]);
    isSound &&= faults === 0;
  }
  return { tables: [{ title: "Today's Claude Code", rows }], isSound };
}

interface Measured {
  before: number;
  after: number;
  /** The tokens of each pointer. */
  readonly pointers: number[];
  /** Results that did not restore, grew, or fell back. */
  faults: number;
}

async function measure(
  recordings: readonly Recording[],
  options: HeadroomOptions,
): Promise<Measured> {
  const headroom = createHeadroom({ ...options, persist: false });
  const total: Measured = { before: 0, after: 0, pointers: [], faults: 0 };
  for (const recording of recordings) {
    const results = await replay(headroom, recording);
    const sent = recording.calls.map((call, at) => ({ ...call, output: results[at]!.text }));
    const restored = await headroom.restore(sent);
    for (const [at, { text, steps, references }] of results.entries()) {
      const { output } = recording.calls[at]!;
      const [before, after] = [countTokens(output), countTokens(text)];
      const lines = text.split("\n");
      total.before += before;
      total.after += after;
      total.pointers.push(...references.map(({ line }) => countTokens(lines[line - 1]!)));
      const hasFailed = steps.some(({ failed }) => failed);
      if (hasFailed || after > before || !isSameContent(output, restored[at]!)) total.faults++;
    }
  }
  return total;
}
