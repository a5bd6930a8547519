import type { Writable } from "node:stream";
import { splitByteLines } from "@headroom/core";
import { HeadroomError } from "headroom";

export const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const SPACE = 0x20;

export function checkMessageSize(bytes: number): void {
  if (bytes <= MAX_MESSAGE_BYTES) return;
  throw new HeadroomError(
    "LIMIT_EXCEEDED",
    `A message is larger than the limit of ${MAX_MESSAGE_BYTES / 1024 / 1024} MiB`,
  );
}

/** Lines as bytes, each with its line feed. */
export function readLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  return splitByteLines(chunks, Buffer.concat, checkMessageSize);
}

/** JSON as one line. Valid JSON has line breaks only between its tokens, where a space will do. */
export function toLine(json: Buffer): Buffer {
  const line = Buffer.concat([withoutLineEnd(json), Buffer.of(LINE_FEED)]);
  const body = line.subarray(0, -1);
  for (const lineBreak of [LINE_FEED, CARRIAGE_RETURN]) {
    for (let at = body.indexOf(lineBreak); at >= 0; at = body.indexOf(lineBreak, at)) {
      body[at] = SPACE;
    }
  }
  return line;
}

export function withoutLineEnd(line: Buffer): Buffer {
  let end = line.length;
  while (line[end - 1] === LINE_FEED || line[end - 1] === CARRIAGE_RETURN) end--;
  return line.subarray(0, end);
}

/** Resolves once the stream has taken the line, or has closed. */
export function writeLine(stream: Writable, line: Buffer): Promise<void> {
  return new Promise((resolve) => stream.write(line, () => resolve()));
}
