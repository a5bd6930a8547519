import type { StageName, Step } from "headroom";
import { UNPAIRED_TOOL } from "../read/context-window.ts";

const UNPAIRED =
  "Its call is not in the file, or was made by the model's own code. Headroom cannot tell what it is, and leaves it alone.";
const STRANDED =
  "Headroom had compressed it already, and what it pointed at is gone, so it is counted as it stands.";

const MAIN_STAGES: readonly StageName[] = ["engines", "output-delta"];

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
  [/must stay JSON/, "It must stay JSON, so only the long strings in it may shrink."],
];

/** Why the result was sent as it came. */
export function whyUnchanged(tool: string, steps: readonly Step[], isStranded = false): string {
  if (tool === UNPAIRED_TOOL) return UNPAIRED;
  if (isStranded) return STRANDED;
  return reasonsIn(steps) || "No rewrite of it was shorter.";
}

/** Why a result that was rewritten is hardly smaller. */
export function whySoLittle(steps: readonly Step[]): string {
  const isRewritten = steps.some(({ name, reason }) => name === "engines" && !reason);
  const rest = "The rest does not repeat, or is a file's text, whose lines stay exact.";
  return [isRewritten && rest, reasonsIn(steps)].filter(Boolean).join(" ") || rest;
}

/** What stopped the two stages that save most, and any stage that failed. */
function reasonsIn(steps: readonly Step[]): string {
  const telling = steps.filter(({ name, failed }) => failed || MAIN_STAGES.includes(name));
  const sentences = telling.flatMap(({ reason }) => (reason ? sentenceFor(reason) : []));
  return [...new Set(sentences)].join(" ");
}

function sentenceFor(reason: string): string {
  const words = PLAIN_WORDS.find(([pattern]) => pattern.test(reason))?.[1];
  return words ?? `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`;
}
