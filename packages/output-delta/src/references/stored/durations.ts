// In format 2, a pointer could list a new duration for each of its lines. Nothing here may change.

const LIST_START = '", but times ';
const UNCHANGED = "-";
const MAX_TAIL_CHARS = 24;
const LAST_NUMBER = /(?<![\d.])(\d{1,9}(?:\.\d{1,9})?)\D{0,12}$/;

/** Takes apart the end of a pointer, from its first quote on. */
export function splitOffDurations(end: string): {
  quotes: string;
  durations: string[] | undefined;
} {
  const at = end.endsWith('"]') ? -1 : end.lastIndexOf(LIST_START);
  if (at < 0) return { quotes: end.slice(0, -2), durations: undefined };
  const list = end.slice(at + LIST_START.length, -1).replaceAll("/ ", "");
  return { quotes: end.slice(0, at), durations: list.split(" ") };
}

/** The line with `duration` in the place of its last number. */
export function withDuration(line: string, duration = UNCHANGED): string {
  const from = Math.max(0, line.length - MAX_TAIL_CHARS);
  const match = duration === UNCHANGED ? null : LAST_NUMBER.exec(line.slice(from));
  if (!match) return line;
  const start = from + match.index;
  return line.slice(0, start) + duration + line.slice(start + match[1]!.length);
}
