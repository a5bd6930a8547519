import { expand } from "@headroom/engines";
import { expect } from "vitest";
import { expectSameData } from "../../../test/support/same-data.ts";
import { textPart } from "../../text-part/src/index.ts";
import { engines } from "../src/index.ts";

export const shell = (command) => ({ tool: "Bash", input: { command } });

/** The draft after the text part and the engines, with `reason` if the engines declined. */
export function compressCall(call, { isExplained, ...options } = {}) {
  let draft = { text: call.output, call, options, isExplained };
  for (const stage of [textPart(), engines()]) {
    const { declined, ...outcome } = stage.apply(draft);
    if (!declined) expect(outcome.isSame(stage.undo({ ...draft, ...outcome }))).toBe(true);
    draft = { ...draft, ...outcome, reason: declined };
  }
  return draft;
}

/** What the model gets for this output, after checking that it decodes. */
export function sent(output, call = { tool: "Bash" }, options = {}) {
  const { text } = compressCall({ ...call, output }, options);
  expectSameData(output, expand(text));
  return text;
}

/** The lines under the header. */
export const bodyOf = (text) => text.split("\n").slice(text.startsWith("[headroom") ? 1 : 0);
