/**
 * Tags that hosts add to a result. A block holds the host's own words, so all its lines are kept. A
 * fence surrounds the tool's words, so only the lines with its tags are kept.
 */
const BLOCK_TAGS = ["system-reminder"];
const FENCE_TAGS = ["untrusted_context"];

const ANY_TAG = new RegExp(`</?(?:${[...BLOCK_TAGS, ...FENCE_TAGS].join("|")})[ >]`);
const BLOCK_OPENS = new RegExp(`<(?:${BLOCK_TAGS.join("|")})[ >]`);
const BLOCK_CLOSES = new RegExp(`</(?:${BLOCK_TAGS.join("|")})>`);
const FENCE = new RegExp(`</?(?:${FENCE_TAGS.join("|")})[ >]`);

/** Whether `text` holds a tag of a block or fence that hosts add to results. */
export function hasHostTag(text: string): boolean {
  return ANY_TAG.test(text);
}

/**
 * The positions, in order, of the lines that a host added. They must not be changed or moved.
 *
 * @example
 * hostBlockLines(["ok", "<system-reminder>", "Be brief.", "</system-reminder>"]); // [1, 2, 3]
 */
export function hostBlockLines(lines: readonly string[]): number[] {
  const found = new Set<number>();
  let start = -1;
  lines.forEach((line, index) => {
    if (!line.includes("<")) return;
    if (FENCE.test(line)) found.add(index);
    if (BLOCK_OPENS.test(line)) start = index;
    if (start < 0 || !BLOCK_CLOSES.test(line)) return;
    while (start <= index) found.add(start++);
    start = -1;
  });
  return [...found].sort((left, right) => left - right);
}
