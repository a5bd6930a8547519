import { HeadroomError, messageOf } from "headroom";
import { isObject, type JsonObject, parseJson } from "../json.ts";
import { textOf } from "../utf8.ts";
import type { Dialect } from "./dialects.ts";
import { messageEntries, withOpenCalls } from "./message-entries.ts";
import type { Passage, Problem } from "./passage.ts";

/** How much of a transcript is parsed before its results are handed on. */
const BATCH_BYTES = 1_000_000;

interface SizedRecord {
  readonly record: JsonObject;
  readonly bytes: number;
}

/** Reads a transcript a batch at a time, so that its length does not decide the memory needed. */
export async function* readTranscript(
  records: AsyncIterable<SizedRecord> | Iterable<SizedRecord>,
  { format, open }: Dialect,
): AsyncGenerator<Passage> {
  const readTurn = open();
  const batches = new Map<string | undefined, unknown[]>();
  const openCalls = new Map<string | undefined, unknown[]>();
  function* flush(): Generator<Passage> {
    for (const [subagent, messages] of batches) {
      const earlier = openCalls.get(subagent) ?? [];
      openCalls.set(subagent, withOpenCalls([...earlier, ...messages]));
      yield { format, subagent, entries: messageEntries(messages, earlier) };
    }
    batches.clear();
  }

  let batchBytes = 0;
  for await (const { record, bytes } of records) {
    const { subagent, compacted, message } = readTurn(record);
    if (compacted || batchBytes > BATCH_BYTES) {
      yield* flush();
      batchBytes = 0;
    }
    if (compacted) yield { format, subagent, entries: [{ kind: "compaction" }] };
    if (message === undefined) continue;
    if (!batches.has(subagent)) batches.set(subagent, []);
    batches.get(subagent)?.push(message);
    batchBytes += bytes;
  }
  yield* flush();
}

/** Skips lines that cannot be read, and reports them at the end, in one message. */
export async function* readRecords(
  lines: AsyncIterable<Buffer>,
  onProblem: (problem: Problem) => void,
): AsyncGenerator<SizedRecord> {
  let number = 0;
  let firstFault = "";
  let faults = 0;
  let endsInFault = false;
  for await (const line of lines) {
    try {
      const record = parseRecord(line, ++number);
      if (!record) continue;
      endsInFault = false;
      yield { record, bytes: line.length };
    } catch (error) {
      if (faults++ === 0) firstFault = messageOf(error);
      endsInFault = true;
    }
  }
  if (faults === 1 && endsInFault) {
    const message = `${firstFault}; skipped, as this last line may be half-written`;
    onProblem({ message, isError: false });
  } else if (faults > 0) {
    const others = faults > 1 ? `, with ${faults - 1} more` : "";
    onProblem({ message: `${firstFault}; skipped${others}`, isError: true });
  }
}

function parseRecord(line: Buffer, number: number): JsonObject | undefined {
  // Trimming takes off a byte-order mark and a carriage return as well.
  const text = textOf(line)?.trim();
  if (text === "") return undefined;
  const record = text === undefined ? undefined : parseJson(text, number);
  if (isObject(record)) return record;
  const cause = text === undefined ? "not UTF-8 text" : "not a JSON object";
  throw new HeadroomError("INVALID_INPUT", `line ${number}: ${cause}`);
}
