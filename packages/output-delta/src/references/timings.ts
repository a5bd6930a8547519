const MAX_TAIL_CHARS = 24;
const LAST_NUMBER = /(?<![\d.])(\d{1,9}(?:\.\d{1,9})?)\D{0,12}$/;
const TIME_UNIT = /^ ?(?:[mµun]?s|secs?|seconds?)\b/;

/** A line cut at its last number. */
export interface Timed {
  readonly before: string;
  readonly time: string;
  readonly after: string;
}

export function atLastNumber(line: string): Timed | undefined {
  const from = Math.max(0, line.length - MAX_TAIL_CHARS);
  const match = LAST_NUMBER.exec(line.slice(from));
  if (!match) return undefined;
  const [start, time] = [from + match.index, match[1]!];
  return { before: line.slice(0, start), time, after: line.slice(start + time.length) };
}

/** Where a line ends in a duration. Its unit may have gone into the template that it hangs on. */
export function timingOf(line: string, hangsOn: string): Timed | undefined {
  const hasUnit = line.includes("s", line.length - 8) || hangsOn.includes("s", hangsOn.length - 8);
  const timed = hasUnit ? atLastNumber(line) : undefined;
  const rest = timed && (timed.after || hangsOn.slice(hangsOn.lastIndexOf("…") + 1));
  return rest && TIME_UNIT.test(rest) ? timed : undefined;
}

/** Equal for lines that differ only in their duration. */
export function withoutTiming(line: string, hangsOn: string): string {
  const timed = timingOf(line, hangsOn);
  return timed ? `${timed.before}\n${timed.after}` : line;
}
