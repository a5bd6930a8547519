import { parseJson, parseJsonFile, textOf } from "@headroom/core";
import { checkSize, peek, readAll, readChunks, splitLines } from "./bytes.ts";
import { readDocument } from "./document.ts";
import type { FoundFile } from "./find-files.ts";
import type { Dialect } from "./hosts/dialect.ts";
import { dialectOf } from "./hosts/index.ts";
import { isDatabase, readDatabase } from "./hosts/opencode-database.ts";
import { LeftOut, NOT_UNDERSTOOD, type Problem, type Recording } from "./recording.ts";
import { looksLikeTranscript } from "./signs.ts";
import { entriesOf, readRecords } from "./transcript.ts";

/** A transcript shows what it is within this many lines. */
const HEAD_LINES = 50;
/** The first line of one JSON value that is laid out over many. */
const OPENS_DOCUMENT = /^\[|^\{$|^\{.*[[{,]$/;

export interface FileOptions {
  readonly since?: number | undefined;
  /** Hears of lines that were skipped. What stops the whole file is thrown. */
  readonly onProblem: (problem: Problem) => void;
  readonly onBytes?: ((count: number) => void) | undefined;
}

/** Reads a file once from start to end, so a pipe will do. Its content decides how. */
export async function* readFile(
  file: FoundFile,
  { since, onProblem, onBytes }: FileOptions,
): AsyncGenerator<Recording> {
  const { name } = file;
  const chunks = readChunks(file.path, onBytes);
  try {
    const { head, whole } = await peek(chunks);
    if (isDatabase(head) && (file.root === undefined || /\.db$/.test(name))) {
      yield* readDatabase(file.path, name, since);
      return;
    }
    const dialect = recognise(head.toString());
    if (dialect) {
      yield {
        name,
        format: dialect.format,
        entries: entriesOf(readRecords(splitLines(whole), onProblem), dialect),
      };
    } else {
      checkSize(file.size, "the file");
      yield readWhole(await readAll(whole), name);
    }
  } finally {
    await chunks.return(undefined);
  }
}

function recognise(head: string): Dialect | undefined {
  const lines = (head.match(/\S[^\n]*/g) ?? []).slice(0, HEAD_LINES).map((line) => line.trimEnd());
  const records = lines.filter((line) => line.startsWith("{"));
  if (OPENS_DOCUMENT.test(lines[0] ?? "") || records.length < lines.length / 2) return undefined;
  return dialectOf(records.map(parseJson));
}

function readWhole(bytes: Buffer, name: string): Recording {
  const text = textOf(bytes)?.replace(/^\uFEFF/, "");
  if (text === undefined) throw new LeftOut("not UTF-8 text; skipped");
  if (/\.jsonl?$/i.test(name) && !text.trim()) throw new LeftOut("empty; skipped");
  // A damaged session file or transcript must not pass for a tool's output.
  const value = /\.json$/i.test(name) ? parseJsonFile(text) : parseJson(text);
  if (value === undefined && /\.jsonl$/i.test(name))
    parseJsonFile(/^\s*[^\n]*/.exec(text)?.[0] ?? "");

  const conversation = readDocument(value);
  if (conversation) return { name, ...conversation };
  if (looksLikeTranscript(text)) throw new LeftOut(NOT_UNDERSTOOD);
  return { name, format: "plain output", entries: [{ call: { tool: "output", output: text } }] };
}
