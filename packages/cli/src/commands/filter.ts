import { createReadStream } from "node:fs";
import type { Writable } from "node:stream";
import { isatty } from "node:tty";
import { fileError } from "../file-error.ts";
import { say, write } from "../output.ts";
import { textOf } from "../utf8.ts";

const MAX_FILTER_BYTES = 32_000_000;

export async function* openInput(file = "-"): AsyncGenerator<Buffer> {
  try {
    yield* file === "-" ? process.stdin : createReadStream(file);
  } catch (cause) {
    throw fileError(file, cause);
  }
}

/** Rewrites a stream's text once it has ended. Other bytes, and too many, pass as they come. */
export async function filter(
  source: AsyncIterable<Buffer>,
  sink: Writable & { fd: number },
  rewrite: (text: string) => Promise<string>,
): Promise<void> {
  const held: Buffer[] = [];
  let size = 0;
  for await (const chunk of source) {
    held.push(chunk);
    size += chunk.length;
    if (size <= MAX_FILTER_BYTES) continue;
    if (held.length > 1) say(`more than ${MAX_FILTER_BYTES / 1e6} MB, so passed on unchanged`);
    if (!(await write(sink, Buffer.concat(held.splice(0))))) return;
  }
  const bytes = Buffer.concat(held);
  if (bytes.length === 0) return;
  const text = textOf(bytes);
  const rewritten = text === undefined ? undefined : await rewrite(text);
  // JSON can spell half a surrogate pair as an escape. Unescaped, UTF-8 could not carry it.
  if (rewritten === undefined || /\p{Surrogate}/u.test(rewritten)) await write(sink, bytes);
  else await write(sink, isatty(sink.fd) ? rewritten.replace(/\n?$/, "\n") : rewritten);
}
