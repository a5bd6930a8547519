import { createReadStream } from "node:fs";
import type { Writable } from "node:stream";
import type { ProcessResult } from "headroom";
import { fileError, say, write } from "../output.ts";

export const MAX_FILTER_BYTES = 32_000_000;
export const NOT_TEXT = "not UTF-8 text, so passed on unchanged";

export type Sink = Writable & { fd: number };

export function tooLarge(maxBytes: number): string {
  return `more than ${maxBytes / 1e6} MB, so passed on unchanged`;
}

/**
 * Reads a file or standard input. Past `maxBytes`, it copies the input to standard output instead,
 * and returns an empty buffer.
 */
export async function readInput(file: string | undefined, maxBytes: number): Promise<Buffer> {
  const held: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunksOf(file ?? "-")) {
    held.push(chunk);
    size += chunk.length;
    if (size <= maxBytes) continue;
    if (held.length > 1) say(tooLarge(maxBytes));
    if (!(await write(process.stdout, Buffer.concat(held.splice(0))))) break;
  }
  return Buffer.concat(held);
}

async function* chunksOf(file: string): AsyncGenerator<Buffer> {
  try {
    yield* file === "-" ? process.stdin : createReadStream(file);
  } catch (cause) {
    throw fileError(file, cause);
  }
}

/**
 * Whether UTF-8 can carry a text. Unescaping JSON may leave half a surrogate pair, which it cannot.
 */
export function isSendable(text: string): boolean {
  return text.isWellFormed();
}

/** Words for the user, if the result should have been saved and could not be. */
export function failureToSave({ steps }: Pick<ProcessResult, "steps">): string | undefined {
  const step = steps.find(({ name, failed }) => name === "persist" && failed);
  return step && `the output could not be saved, so all of it is printed: ${step.reason}`;
}
