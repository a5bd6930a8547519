import { HeadroomError, isRecord, messageOf, parseJsonFile, textOf } from "@headroom/core";
import type { JsonObject } from "@headroom/messages";
import type { Dialect } from "./hosts/dialect.ts";
import type { Entry, Problem } from "./recording.ts";

/** A record that was written twice is read once. */
export async function* entriesOf(
  records: AsyncIterable<JsonObject> | Iterable<JsonObject>,
  dialect: Dialect,
): AsyncGenerator<Entry> {
  const read = dialect.open();
  const seen = new Set<unknown>();
  for await (const record of dialect.amend?.(records) ?? records) {
    const id = dialect.idOf?.(record);
    if (seen.has(id)) continue;
    if (id !== undefined) seen.add(id);
    const entries = read(record);
    yield* entries.length > 0 ? entries : [{ unread: record }];
  }
}

/** Skips lines that cannot be read, and reports them at the end, in one message. */
export async function* readRecords(
  lines: AsyncIterable<Buffer>,
  onProblem: (problem: Problem) => void,
): AsyncGenerator<JsonObject> {
  let number = 0;
  let firstFault = "";
  let faults = 0;
  let endsInFault = false;
  for await (const line of lines) {
    try {
      const record = parseRecord(line, ++number);
      if (!record) continue;
      endsInFault = false;
      yield record;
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
  const record = text === undefined ? undefined : parseJsonFile(text, number);
  if (isRecord(record)) return record;
  const cause = text === undefined ? "not UTF-8 text" : "not a JSON object";
  throw new HeadroomError("INVALID_INPUT", `line ${number}: ${cause}`);
}
