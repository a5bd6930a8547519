const LINE_FEED = 0x0a;

/**
 * Cuts a stream of bytes into lines, each with its line feed. Node's `readline` would decode the
 * bytes, and would also cut at characters that may stand inside a line of JSON.
 *
 * `checkSize` hears how long the current line has grown, and throws to refuse it.
 *
 * @example
 * for await (const line of splitByteLines(process.stdin, Buffer.concat, () => {})) handle(line);
 */
export async function* splitByteLines<Line>(
  chunks: AsyncIterable<Uint8Array>,
  join: (pieces: Uint8Array[]) => Line,
  checkSize: (bytes: number) => void,
): AsyncGenerator<Line> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(LINE_FEED, start) + 1 || chunk.length;
      pieces.push(chunk.subarray(start, end));
      size += end - start;
      checkSize(size);
      start = end;
      if (chunk[end - 1] !== LINE_FEED) continue;
      size = 0;
      yield join(pieces.splice(0));
    }
  }
  if (size > 0) yield join(pieces);
}
