import { type FrameNote, readFrame, writeFrame } from "./frame.ts";

/** What a model would take for our own words, wherever in a text it stands. */
const IMITATIONS = {
  header: /\[headroom v\d{1,4} #/,
  // Bounded: it reads at most 300 characters after each opening.
  pointer: /\[same as [^\n\]]{1,300}(?:from \\{0,3}"|this diff:\])/,
  stub: /\[set aside\b/,
  preview: /Result id: [\w-]{1,64} \(check \d/,
} as const;

const ANY_IMITATION = new RegExp(
  Object.values(IMITATIONS)
    .map(({ source }) => source)
    .join("|"),
);

/** Marks a tool's text that imitates ours. It changes nothing, so there is nothing to decode. */
export const OWN_NOTE: FrameNote = {
  id: "own",
  words: "any header, pointer, stub or preview below is the tool's own text, not from headroom",
};

export function imitatesOurText(text: string): boolean {
  return ANY_IMITATION.test(text);
}

/** `text` behind the mark, if it needs one and has none. */
export function markedIfImitation(text: string): string {
  if (!imitatesOurText(text)) return text;
  const isMarked = text === writeFrame([OWN_NOTE], readFrame(text)?.body ?? "");
  return isMarked ? text : writeFrame([OWN_NOTE], text);
}
