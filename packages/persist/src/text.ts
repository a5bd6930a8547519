/** A higher code point takes two UTF-16 units. */
const LAST_SINGLE_UNIT = 0xffff;

/** `index`, or the position before it if a cut there would split a surrogate pair. */
export function safeCut(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > LAST_SINGLE_UNIT ? index - 1 : index;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

/** `line 3` or `lines 3-9`, without separators, so that the numbers can be used as offsets. */
export function lineRange(first: number, last: number): string {
  return first === last ? `line ${first}` : `lines ${first}-${last}`;
}

/** At most `maxChars` of `text`, ending in `...` if anything was cut. */
export function shortened(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  return `${text.slice(0, safeCut(text, Math.max(0, Math.floor(maxChars) - 3)))}...`;
}
