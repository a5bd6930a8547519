import type { Writable } from "node:stream";
import { HeadroomError } from "headroom";

export const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;
const NEWLINE = 0x0a;

export function messageTooLarge(): HeadroomError {
  return new HeadroomError(
    "LIMIT_EXCEEDED",
    `A message is larger than the limit of ${MAX_MESSAGE_BYTES / 1024 / 1024} MiB`,
  );
}

/** Lines as bytes, each with its newline. `readline` would decode them and also split at `\r`. */
export async function* readLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = [];
  let size = 0;
  for await (let chunk of chunks) {
    while (chunk.length > 0) {
      const piece = chunk.subarray(0, chunk.indexOf(NEWLINE) + 1 || chunk.length);
      chunk = chunk.subarray(piece.length);
      pieces.push(piece);
      size += piece.length;
      if (size > MAX_MESSAGE_BYTES) throw messageTooLarge();
      if (piece.at(-1) !== NEWLINE) continue;
      yield Buffer.concat(pieces);
      pieces = [];
      size = 0;
    }
  }
  if (size > 0) yield Buffer.concat(pieces);
}

/** Valid JSON has line breaks only as whitespace, so they can go. */
export function toLine(json: string): Buffer {
  return Buffer.from(`${json.trim().replace(/[\r\n]/g, "")}\n`);
}

/** Resolves once the stream has taken the line, or has closed. */
export function writeLine(stream: Writable, line: Buffer): Promise<void> {
  return new Promise((resolve) => stream.write(line, () => resolve()));
}
