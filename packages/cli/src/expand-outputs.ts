import { imitatesOurText } from "@headroom/core";
import type { Headroom } from "headroom";

const OPENING = /\[headroom v\d|<persisted-output>/g;
/** An output may quote openings. Trying only so many ends for it keeps the work linear. */
const MAX_ENDS_TRIED = 32;

/** Whether the text opens as a compressed output or a preview does. */
export function looksCompressed(text: string): boolean {
  return text.replace(/^\uFEFF/, "").search(OPENING) === 0 && imitatesOurText(text);
}

/**
 * The original of one compressed output, or of several that were printed one after the other. An
 * editor or a terminal may have changed the line ends, or added blank lines at the end. The check
 * value shows whether undoing that gives what was printed.
 */
export async function expandOutputs(text: string, headroom: Headroom): Promise<string> {
  const expanded = await expandExact(text, headroom);
  if (expanded !== text || !looksCompressed(text)) return expanded;
  const withLineFeeds = text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  for (const repaired of new Set([
    withLineFeeds,
    `${withLineFeeds.trimEnd()}\n`,
    withLineFeeds.trimEnd(),
  ])) {
    const original = await expandExact(repaired, headroom);
    if (original !== repaired) return original;
  }
  return text;
}

async function expandExact(text: string, headroom: Headroom): Promise<string> {
  const restore = async (output: string): Promise<string | undefined> => {
    const [original] = await headroom.restore([{ tool: "output", output }]);
    return original === output ? undefined : original;
  };
  const whole = await restore(text);
  if (whole !== undefined) return whole;

  // An output does not say how long it is, but only its true end fits its check value.
  const [first, ...ends] = [...text.matchAll(OPENING)].map(({ index }) => index);
  if (first !== 0 || ends.length === 0) return text;
  let expanded = "";
  let start = 0;
  let tried = 0;
  for (const end of [...ends, text.length]) {
    if (++tried > MAX_ENDS_TRIED) break;
    const original = await restore(text.slice(start, end));
    if (original === undefined) continue;
    expanded += original;
    start = end;
    tried = 0;
  }
  return expanded + text.slice(start);
}
