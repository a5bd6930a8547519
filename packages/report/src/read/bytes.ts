import { createReadStream } from "node:fs";
import { HeadroomError, splitByteLines } from "@headroom/core";
import { Decompress } from "fzstd";

/** The most that is held at once: one line of a transcript, or the whole of any other file. */
export const MAX_BYTES = 256_000_000;

const CHUNK_BYTES = 256 * 1024;
const MAX_HEAD_BYTES = 16_000_000;
const ZSTD_MAGIC = "28b52ffd";
/** A few bytes of Zstandard can stand for 128 kB, so little is unpacked at a time. */
const ZSTD_STEP_BYTES = 2048;

export function checkSize(bytes: number, what: string): void {
  if (bytes <= MAX_BYTES) return;
  throw new HeadroomError("LIMIT_EXCEEDED", `${what} is over the limit of ${MAX_BYTES / 1e6} MB`);
}

/** A file's content, unpacked if it is Zstandard, as older Codex rollouts are. `-` is standard input. */
export async function* readChunks(
  path: string,
  onBytes?: (count: number) => void,
): AsyncGenerator<Buffer> {
  const source =
    path === "-" ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES });
  const unpacked: Buffer[] = [];
  const zstd = new Decompress((bytes) => unpacked.push(Buffer.from(bytes)));
  let isPacked: boolean | undefined;
  for await (const chunk of source as AsyncIterable<Buffer>) {
    onBytes?.(chunk.length);
    isPacked ??= chunk.toString("hex", 0, 4) === ZSTD_MAGIC;
    if (!isPacked) yield chunk;
    for (let start = 0; isPacked && start < chunk.length; start += ZSTD_STEP_BYTES) {
      zstd.push(chunk.subarray(start, start + ZSTD_STEP_BYTES));
      yield* unpacked.splice(0);
    }
  }
  if (isPacked) zstd.push(new Uint8Array(), true);
  yield* unpacked;
}

/** Enough of the chunks to hold a transcript's first lines, and then all of them again. */
export async function peek(
  chunks: AsyncGenerator<Buffer>,
): Promise<{ head: Buffer; whole: AsyncGenerator<Buffer> }> {
  const taken: Buffer[] = [];
  let size = 0;
  for (let next = await chunks.next(); !next.done; next = await chunks.next()) {
    taken.push(next.value);
    size += next.value.length;
    if (size >= MAX_HEAD_BYTES || (size >= CHUNK_BYTES && next.value.includes("\n"))) break;
  }
  async function* rejoin(): AsyncGenerator<Buffer> {
    yield* taken.splice(0);
    yield* chunks;
  }
  return { head: Buffer.concat(taken), whole: rejoin() };
}

export async function readAll(chunks: AsyncIterable<Buffer>): Promise<Buffer> {
  const held: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    checkSize(size, "the file");
    held.push(chunk);
  }
  return Buffer.concat(held);
}

/** Lines with their endings. */
export function splitLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  return splitByteLines(chunks, Buffer.concat, (size) => checkSize(size, "a line"));
}
