import { checkValue } from "@headroom/core";

// `run` may print a command's output in several pieces, and a compressed text does not say where it
// ends. So a line of our own stands between two pieces, and `expand` takes it out again:
//
//     [headroom: the output goes on #123456789]
//
// Its check value is over its words and the size of what came since the last such line. A mark
// that a command itself prints therefore does not count.

const OPENING = "[headroom: ";
const MARK = /^\[headroom: ([^\n]*) #\d{9}\](?:\n|$)/;
/** Enough for a long path. */
const MAX_WORDS_CHARS = 600;
const MAX_MARK_BYTES = 2000;

/** The line to print after `bytesBefore` bytes of output. */
export function markAfter(bytesBefore: number, words: string): string {
  const line = words
    .replace(/\p{Cc}/gu, " ")
    .slice(0, MAX_WORDS_CHARS)
    .toWellFormed();
  const check = checkValue(`${bytesBefore} ${line}`);
  return `${bytesBefore > 0 ? "\n" : ""}${OPENING}${line} #${check}]\n`;
}

/** The pieces of an output, without the marks between them. */
export function splitAtMarks(output: Buffer): Buffer[] {
  const pieces = splitExact(output);
  if (pieces.length > 1 || !output.includes(OPENING) || !output.includes("]\r\n")) return pieces;
  // A terminal or an editor may have turned each line feed into CRLF.
  const withLineFeeds = output.toString("latin1").replaceAll("\r\n", "\n");
  const repaired = splitExact(Buffer.from(withLineFeeds, "latin1"));
  return repaired.length > 1 ? repaired : pieces;
}

function splitExact(output: Buffer): Buffer[] {
  const pieces: Buffer[] = [];
  let start = 0;
  for (let at = output.indexOf(OPENING); at >= 0; at = output.indexOf(OPENING, at + 1)) {
    const [line, words] = MARK.exec(output.toString("utf8", at, at + MAX_MARK_BYTES)) ?? [];
    if (line === undefined || words === undefined) continue;
    const end = Math.max(start, at - 1);
    if (markAfter(end - start, words).trim() !== line.trim()) continue;
    pieces.push(output.subarray(start, end));
    start = at + Buffer.byteLength(line);
  }
  return [...pieces, output.subarray(start)];
}
