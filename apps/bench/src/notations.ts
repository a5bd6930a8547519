import { readFrame, writeFrame } from "@headroom/core";
import { countTokens } from "@headroom/report";
import { createHeadroom, expand, type HeadroomOptions, type ToolCall } from "headroom";
import { todaysClaudeCode } from "./coding-agents.ts";
import { type Recording, replay } from "./corpus.ts";
import { count, percent, type Table } from "./table.ts";
import { brokenValues, valuesIn } from "./whole-values.ts";

const JSON_NOTATION = "`json`";
const JSON_CUTS = "`json`: of that, `like` and patterns";
const JSON_SPACE = "`json`: white space and escapes";
const POINTERS = "Pointers, diffs, and explaining once";

/** For each notation, the tokens that it saves, and in how many results. */
type Earnings = Map<string, { tokens: number; results: number }>;

/** What each notation earns, and whether every value is still whole. */
export async function benchNotations(
  corpus: readonly Recording[],
): Promise<{ tables: Table[]; isSound: boolean }> {
  const sets = new Map<string, Recording[]>();
  for (const recording of corpus) {
    if (recording.kind !== "")
      sets.set(recording.set, [...(sets.get(recording.set) ?? []), recording]);
  }
  const earned = await earningsTable(sets);

  const json = corpus.filter(({ set, kind }) => set === "outputs" && kind === "json");
  sets.set("outputs: json", json).set("Today's Claude Code", todaysClaudeCode(corpus));
  const rows = [["Traffic", "Removed", "With `plain`", "Values", "Not whole"]];
  let isSound = true;
  for (const [name, recordings] of sets) {
    if (recordings.length === 0) continue;
    const [full, plain] = [
      await measure(recordings, {}),
      await measure(recordings, { plain: true }),
    ];
    const broken = full.broken + plain.broken;
    rows.push([name, full.removed, plain.removed, count(full.values), count(broken)]);
    isSound &&= broken === 0;
  }
  return { tables: [earned, { title: "Whole values, with and without `plain`", rows }], isSound };
}

async function earningsTable(sets: ReadonlyMap<string, readonly Recording[]>): Promise<Table> {
  const columns: { total: number; earnings: Earnings }[] = [];
  for (const recordings of sets.values()) {
    const total = tokensIn(recordings.flatMap(({ calls }) => calls.map(({ output }) => output)));
    columns.push({ total, earnings: await earningsIn(recordings) });
  }
  const sumOf = (name: string, figure: "tokens" | "results"): number =>
    columns.reduce((sum, { earnings }) => sum + (earnings.get(name)?.[figure] ?? 0), 0);
  const names = [...new Set(columns.flatMap(({ earnings }) => [...earnings.keys()]))];
  const rows = names
    .sort((left, right) => sumOf(right, "tokens") - sumOf(left, "tokens"))
    .map((name) => [
      name,
      count(sumOf(name, "results")),
      ...columns.map(({ total, earnings }) =>
        ((100 * (earnings.get(name)?.tokens ?? 0)) / total).toFixed(2),
      ),
    ]);
  return {
    title: "What each notation earns, in points of all tokens",
    rows: [["Notation", "Results", ...sets.keys()], ...rows],
  };
}

async function earningsIn(recordings: readonly Recording[]): Promise<Earnings> {
  const earnings: Earnings = new Map();
  const credit = (name: string, tokens: number): void => {
    const before = earnings.get(name) ?? { tokens: 0, results: 0 };
    if (tokens !== 0)
      earnings.set(name, { tokens: before.tokens + tokens, results: before.results + 1 });
  };
  for (const recording of recordings) {
    const textsWith = async (options: HeadroomOptions): Promise<string[]> =>
      (await replay(createHeadroom({ ...options, persist: false }), recording)).map(
        ({ text }) => text,
      );
    const together = await textsWith({});
    const plain = await textsWith({ references: false, plain: true });
    for (const [at, text] of (await textsWith({ references: false })).entries()) {
      const { byNotation, decoded } = undoOneByOne(text);
      for (const [name, tokens] of byNotation) credit(name, tokens);
      credit(JSON_SPACE, countTokens(recording.calls[at]!.output) - countTokens(decoded));
      const [whole, inPlain] = [byNotation, undoOneByOne(plain[at]!).byNotation].map((own) =>
        own.get(JSON_NOTATION),
      );
      if (whole !== undefined) credit(JSON_CUTS, whole - (inPlain ?? 0));
      credit(POINTERS, countTokens(text) - countTokens(together[at]!));
    }
  }
  return earnings;
}

/** Undoes a result's notations from the last, and counts what each saved after its own explanation. */
function undoOneByOne(sent: string): { byNotation: Map<string, number>; decoded: string } {
  const byNotation = new Map<string, number>();
  const { notes = [], body = sent } = readFrame(sent) ?? {};
  const fence = notes.filter(({ id }) => id === "fence");
  let decoded = body;
  for (const note of notes.toReversed()) {
    if (fence.includes(note)) continue;
    const before = expand(writeFrame(note.id === "part" ? [note] : [...fence, note], decoded));
    byNotation.set(
      `\`${note.id}\``,
      countTokens(before) - tokensIn([decoded, `| ${note.id}: ${note.words}`]),
    );
    decoded = before;
  }
  return { byNotation, decoded };
}

/** A value counts as whole if it stands in one piece in what the model has by then. */
async function measure(
  recordings: readonly Recording[],
  options: HeadroomOptions,
): Promise<{ removed: string; values: number; broken: number }> {
  const headroom = createHeadroom({ ...options, persist: false });
  let [before, after, values, broken] = [0, 0, 0, 0];
  for (const recording of recordings) {
    let shown = "";
    for (const [at, { text }] of (await replay(headroom, recording)).entries()) {
      const call = recording.calls[at]!;
      if (recording.compactedBefore.includes(at)) shown = "";
      shown += `\n${inputOf(call)}\n${text}`;
      before += countTokens(call.output);
      after += countTokens(text);
      values += valuesIn(call.output).length;
      if (text !== call.output) broken += brokenValues(call.output, shown).length;
    }
  }
  return { removed: percent(before - after, before), values, broken };
}

function inputOf({ input }: ToolCall): string {
  return typeof input === "string" ? input : (JSON.stringify(input) ?? "");
}

function tokensIn(texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + countTokens(text), 0);
}
