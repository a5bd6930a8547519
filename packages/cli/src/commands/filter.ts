import { createReadStream } from "node:fs";
import type { Writable } from "node:stream";
import { isatty } from "node:tty";
import { textOf } from "@headroom/core";
import { fileError } from "../file-error.ts";
import { say, write } from "../output.ts";

const MAX_FILTER_BYTES = 32_000_000;

export type Sink = Writable & { fd: number };

export async function* openInput(file = "-"): AsyncGenerator<Buffer> {
  try {
    yield* file === "-" ? process.stdin : createReadStream(file);
  } catch (cause) {
    throw fileError(file, cause);
  }
}

/** A stream's bytes, once it has ended. Too many pass to the sink as they come, and leave none. */
export async function gather(source: AsyncIterable<Buffer>, sink: Sink): Promise<Buffer> {
  const held: Buffer[] = [];
  let size = 0;
  for await (const chunk of source) {
    held.push(chunk);
    size += chunk.length;
    if (size <= MAX_FILTER_BYTES) continue;
    if (held.length > 1) say(`more than ${MAX_FILTER_BYTES / 1e6} MB, so passed on unchanged`);
    if (!(await write(sink, Buffer.concat(held.splice(0))))) break;
  }
  return Buffer.concat(held);
}

/** Writes text as `rewrite` makes it, and other bytes as they are. Tells whether it was rewritten. */
export async function writeRewritten(
  bytes: Buffer,
  sink: Sink,
  rewrite: (text: string) => Promise<string>,
): Promise<boolean> {
  if (bytes.length === 0) return false;
  const text = textOf(bytes);
  if (text === undefined) say("not UTF-8 text, so passed on unchanged");
  const rewritten = text === undefined ? undefined : await rewrite(text);
  // JSON can spell half a surrogate pair as an escape. Unescaped, UTF-8 could not carry it.
  if (rewritten === undefined || /\p{Surrogate}/u.test(rewritten)) {
    await write(sink, bytes);
    return false;
  }
  await write(sink, isatty(sink.fd) ? rewritten.replace(/\n?$/, "\n") : rewritten);
  return true;
}
