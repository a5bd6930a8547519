// A pointer counts the lines of a result as it was sent. A reader wants to see them as the tool printed
// them, so they are found again by their words.

/** How many places are tried as the start, and how far ahead each next line is looked for. */
const MAX_STARTS = 200;
const MAX_GAP = 40;
const MIN_SHARE_FOUND = 0.7;
/** What only the sent text has: a line number, a short name, or the name of a form. */
const SHORTHAND = /^\d+→|[§¤‡¶]\d{3}/g;

/** The first and last line, from 1, of the original for these sent lines. Nothing if in doubt. */
export function findOriginalLines(
  sent: readonly string[],
  original: readonly string[],
): { from: number; to: number } | undefined {
  const wanted = sent
    .map((line) => line.replace(SHORTHAND, " ").match(/[^\s",]+/g) ?? [])
    .filter((words) => words.length > 0);
  const fits = (words: readonly string[], line: string): boolean =>
    words.every((word) => line.includes(word));
  // A heading that we wrote fits no line, so the start is the first line that fits one.
  const first = wanted
    .slice(0, MAX_GAP)
    .find((words) => original.some((line) => fits(words, line)));
  const starts = original.flatMap((line, at) => (first && fits(first, line) ? at : []));

  const matches = starts.slice(0, MAX_STARTS).map((start) => {
    let [end, found] = [start, 0];
    for (const words of wanted.slice(wanted.indexOf(first!))) {
      const gap = original.slice(end, end + MAX_GAP).findIndex((line) => fits(words, line));
      if (gap >= 0) [end, found] = [end + gap + 1, found + 1];
    }
    return { from: start + 1, to: end, found };
  });
  const [best] = matches.sort((a, b) => b.found - a.found || a.to - a.from - (b.to - b.from));
  return best && best.found >= wanted.length * MIN_SHARE_FOUND ? best : undefined;
}
