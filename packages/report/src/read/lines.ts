import { HeadroomError } from "headroom";

/** The most that is held at once: one line of a transcript, or the whole of any other file. */
export const MAX_BYTES = 256_000_000;

export function checkSize(bytes: number, what: string): void {
  if (bytes <= MAX_BYTES) return;
  throw new HeadroomError("LIMIT_EXCEEDED", `${what} is over the limit of ${MAX_BYTES / 1e6} MB`);
}

/** Lines with their endings. Not `readline`, which also breaks at characters that JSON allows. */
export async function* splitLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const pieces: Buffer[] = [];
  let held = 0;
  for await (const chunk of chunks) {
    let start = 0;
    for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", start)) {
      pieces.push(chunk.subarray(start, end + 1));
      yield Buffer.concat(pieces.splice(0));
      start = end + 1;
      held = 0;
    }
    pieces.push(chunk.subarray(start));
    held += chunk.length - start;
    checkSize(held, "a line");
  }
  if (held > 0) yield Buffer.concat(pieces.splice(0));
}
