import { type FrameNote, parseFrame, readFrame, writeFrame } from "./frame.ts";

/** Patterns that a model would take for Headroom's notation, anywhere in a text. */
const IMITATIONS = {
  header: /\[headroom v\d{1,4} #/,
  // Bounded: it reads at most 300 characters after each opening.
  pointer: /\[same as [^\n\]]{1,300}(?:from \\{0,3}"|this diff:\]|new lines:?\]|what is new\])/,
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

/**
 * Whether `text` holds anything that looks like our header, pointer, stub or preview.
 *
 * @example
 * imitatesOurText("see [set aside: 3 lines]"); // true
 */
export function imitatesOurText(text: string): boolean {
  return ANY_IMITATION.test(text);
}

/** Each piece of `text` that is shaped like the stub which a compaction leaves. */
export function stubsIn(text: string): string[] {
  return text.includes("[set aside") ? (text.match(/\[set aside\b[^\n\]]{0,500}\]?/g) ?? []) : [];
}

/** The start of the header that opens `text`, as far as its check value. */
export function headerIn(text: string): string | undefined {
  return /^\[headroom v\d{1,4} #\d{9}/.exec(text)?.[0];
}

/** `text` under a header that tells the model that all of it is the tool's own. */
export function markedAsOwn(text: string): string {
  return writeFrame([OWN_NOTE], text);
}

/** The text that `markedAsOwn` was given, if `text` is what it wrote. */
export function unmarked(text: string): string | undefined {
  const notes = parseFrame(text)?.notes;
  return notes?.length === 1 && notes[0]!.id === OWN_NOTE.id ? readFrame(text)?.body : undefined;
}

/**
 * Marks `text` as the tool's own if it imitates our notation and is not marked yet.
 *
 * @example
 * markedIfImitation("plain text"); // "plain text"
 */
export function markedIfImitation(text: string): string {
  return imitatesOurText(text) && unmarked(text) === undefined ? markedAsOwn(text) : text;
}
