import { checkValue, failuresInView, hostBlockLines, NUMBERS_ID, readFrame } from "@headroom/core";
import type { LineFacts } from "./line-index.ts";
import { MARKER } from "./rendering.ts";

export const CONTENT: LineFacts = { role: "content", hangsOn: "" };
const NOTICE: LineFacts = { role: "notice", hangsOn: "" };
/** These notations touch only line numbers, so each line still reads alone. */
const GUTTER_IDS = [NUMBERS_ID, "gutter"];

/** Whether some lines of a text may hang on definitions, which only its engines could tell. */
export function hasDefinitions(text: string): boolean {
  // Composed by hand, a compressed text may also be one part of the whole.
  if (text.includes("[headroom v", 1)) return true;
  return readFrame(text)?.notes.some(({ id }) => !GUTTER_IDS.includes(id)) ?? false;
}

/**
 * What each line is, for a text that came without that knowledge. Compressed lines are then taken
 * to hang on the whole text, so that they match nowhere else.
 */
export function describeLines(text: string, isFile: boolean): LineFacts[] {
  const lines = text.split("\n");
  const usual: LineFacts = hasDefinitions(text)
    ? { role: "definition", hangsOn: checkValue(text) }
    : CONTENT;
  const facts = lines.map(() => usual);
  for (const at of hostBlockLines(lines)) facts[at] = NOTICE;
  for (const at of isFile ? [] : failuresInView(lines)) facts[at] = NOTICE;
  if (readFrame(text)) facts[0] = MARKER;
  return facts;
}
