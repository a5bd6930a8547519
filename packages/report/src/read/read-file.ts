import { createReadStream } from "node:fs";
import { causeOf } from "../file-error.ts";
import { isObject, parseJson, tryParseJson } from "../json.ts";
import { textOf, withoutBom } from "../utf8.ts";
import { type Dialect, dialectOf } from "./dialects.ts";
import { readDocument } from "./document.ts";
import type { FoundFile } from "./find-files.ts";
import { checkSize, splitLines } from "./lines.ts";
import type { Passage, Problem } from "./passage.ts";
import { readRecords, readTranscript } from "./transcript.ts";

const CHUNK_BYTES = 256 * 1024;
/** A transcript shows what it is within this much. */
const HEAD = { lines: 50, bytes: 16_000_000 };
/** The first line of one JSON value that is laid out over many. */
const OPENS_DOCUMENT = /^\[|^\{$|^\{.*[[{,]$/;

export interface ReadListeners {
  onProblem(problem: Problem): void;
  onBytes?(count: number): void;
}

/** Reads a file once from start to end, so a pipe will do. What goes wrong becomes a problem. */
export async function* readFile(
  file: FoundFile,
  listeners: ReadListeners,
): AsyncGenerator<Passage> {
  const problems: Problem[] = [];
  const chunks = readChunks(file.path, listeners);
  try {
    const head = await readHead(chunks);
    const dialect = recognise(head);
    if (dialect) {
      const lines = splitLines(rejoin(head, chunks));
      yield* readTranscript(
        readRecords(lines, (problem) => problems.push(problem)),
        dialect,
      );
    } else {
      checkSize(file.size, "the file");
      const text = await readText(rejoin(head, chunks));
      const skip = (cause: string): number =>
        problems.push({ message: `${cause}; skipped`, isError: !file.inFolder });
      if (text === undefined) skip("not UTF-8 text");
      else if (/\.jsonl?$/i.test(file.name) && !text.trim()) skip("empty");
      else yield* readWhole(withoutBom(text), file.name);
    }
  } catch (error) {
    problems.push({ message: causeOf(error), isError: true });
  } finally {
    await chunks.return(undefined);
  }
  for (const { message, isError } of problems) {
    listeners.onProblem({ message: `${file.name}: ${message}`, isError });
  }
}

async function* readChunks(path: string, { onBytes }: ReadListeners): AsyncGenerator<Buffer> {
  const source =
    path === "-" ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES });
  for await (const chunk of source) {
    onBytes?.(chunk.length);
    yield chunk;
  }
}

/** Enough chunks to hold a transcript's first lines. */
async function readHead(chunks: AsyncGenerator<Buffer>): Promise<Buffer[]> {
  const head: Buffer[] = [];
  let size = 0;
  for (let next = await chunks.next(); !next.done; next = await chunks.next()) {
    head.push(next.value);
    size += next.value.length;
    if (size >= HEAD.bytes || (size >= CHUNK_BYTES && next.value.includes("\n"))) break;
  }
  return head;
}

/** Looks past the first line, which may be damaged or of a kind that no dialect knows. */
function recognise(head: readonly Buffer[]): Dialect | undefined {
  const lines = (
    Buffer.concat(head)
      .toString()
      .match(/\S[^\n]*/g) ?? []
  )
    .slice(0, HEAD.lines)
    .map((line) => line.trimEnd());
  const records = lines.filter((line) => line.startsWith("{"));
  if (OPENS_DOCUMENT.test(lines[0] ?? "") || records.length < lines.length / 2) return undefined;
  return records.map((line) => dialectOf(tryParseJson(line))).find(Boolean);
}

async function* rejoin(head: Buffer[], rest: AsyncGenerator<Buffer>): AsyncGenerator<Buffer> {
  yield* head.splice(0);
  yield* rest;
}

async function readText(chunks: AsyncIterable<Buffer>): Promise<string | undefined> {
  const held: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    checkSize(size, "the file");
    held.push(chunk);
  }
  return textOf(Buffer.concat(held.splice(0)));
}

async function* readWhole(text: string, name: string): AsyncGenerator<Passage> {
  // A damaged session file or transcript must not pass for a tool's output.
  const value = /\.json$/i.test(name) ? parseJson(text) : tryParseJson(text);
  if (value === undefined && /\.jsonl$/i.test(name)) parseJson(/^\s*[^\n]*/.exec(text)?.[0] ?? "");

  const document = readDocument(value);
  // `jq --slurp` makes one array of a transcript's lines.
  const records = !document && Array.isArray(value) ? value.filter(isObject) : [];
  const dialect = records.slice(0, HEAD.lines).map(dialectOf).find(Boolean);
  if (dialect) {
    yield* readTranscript(
      records.map((record) => ({ record, bytes: 0 })),
      dialect,
    );
  } else {
    const call = { tool: "output", output: text };
    yield document ?? { format: "plain output", entries: [{ kind: "result", call }] };
  }
}
