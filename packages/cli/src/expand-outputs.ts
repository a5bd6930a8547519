import type { Headroom } from "headroom";

const OPENING = /\[headroom v\d|<persisted-output>/g;
/** An output may quote openings. Trying only so many ends for it keeps the work linear. */
const MAX_ENDS_TRIED = 32;

/** The original of one compressed output, or of several that were printed one after the other. */
export async function expandOutputs(text: string, headroom: Headroom): Promise<string> {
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
