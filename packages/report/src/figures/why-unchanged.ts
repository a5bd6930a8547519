import type { StageName, Step } from "headroom";
import { UNPAIRED_TOOL } from "../read/context-window.ts";

const UNPAIRED =
  "Its call is not in the file, or was made by the model's own code. Headroom cannot tell what it is, and leaves it alone.";
const STRANDED =
  "Headroom had compressed it already, and what it pointed at is gone, so it is counted as it stands.";

/** The receipt's commonest reasons, for a reader who does not know the chain. */
const PLAIN_WORDS: ReadonlyArray<readonly [RegExp, string]> = [
  [/excluded/, "Its tool is on the list to leave untouched."],
  [
    /too short/,
    "It is too short: the note that explains a rewrite would cost more than the rewrite saves.",
  ],
  [
    /lines stay exact/,
    "It is a file's text, whose lines stay exact so that the model's next edit matches.",
  ],
  [/too little of it/, "Too little of it was sent before for a pointer to help."],
  [
    /asked again/,
    "The model repeated a call that had been answered with a pointer, so it gets the whole text.",
  ],
  [
    /reference would not pay/,
    "A pointer to the lines that were sent before would cost about as much as the lines.",
  ],
  [/nothing repeats/, "Nothing in it repeats often enough to be said once."],
  [/would not pay/, "What repeats in it would not pay for the note that explains a rewrite."],
  [/references are off/, "Pointers to earlier results are turned off."],
];

/** Why the result was sent as it came: what stopped the engines, and what stopped a pointer. */
export function whyUnchanged(tool: string, steps: readonly Step[], isStranded = false): string {
  if (tool === UNPAIRED_TOOL) return UNPAIRED;
  if (isStranded) return STRANDED;
  const reasonOf = (name: StageName): string | undefined =>
    steps.find((step) => step.name === name)?.reason;
  const failure = steps.find((step) => step.failed)?.reason;
  const reasons = [reasonOf("engines"), reasonOf("output-delta"), failure].flatMap(
    (reason) => reason || [],
  );
  return [...new Set(reasons.map(sentenceFor))].join(" ") || "No rewrite of it was shorter.";
}

function sentenceFor(reason: string): string {
  const words = PLAIN_WORDS.find(([pattern]) => pattern.test(reason))?.[1];
  return words ?? `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`;
}
