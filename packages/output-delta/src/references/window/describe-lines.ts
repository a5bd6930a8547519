// What is known of each line of a text, where no engine has said so.
import { checkValue, failuresInView, hostBlockLines, NUMBERS_ID, readFrame } from "@headroom/core";
import { referencesIn, standsForLines } from "../read/read-reference.ts";
import type { SeenText } from "../seen-text.ts";
import type { LineFacts } from "./line-index.ts";

export const CONTENT: LineFacts = { role: "content", hangsOn: "" };
export const MARKER: LineFacts = { role: "marker", hangsOn: "" };
const NOTICE: LineFacts = { role: "notice", hangsOn: "" };

/**
 * Works out what each line is, when no engine has said. Compressed lines are taken to hang on the
 * whole text, so that they match nowhere else. In a file, a line that looks like a failure is
 * ordinary content.
 */
export function describeLines(text: string, isFile: boolean): LineFacts[] {
  const lines = text.split("\n");
  const frame = readFrame(text);
  // Sparse line numbers are shared with the engines, and leave each line readable alone.
  const hasNotation =
    text.includes("[headroom v", 1) || frame?.notes.some(({ id }) => id !== NUMBERS_ID);
  const usual: LineFacts = hasNotation
    ? { role: "definition", hangsOn: checkValue(text) }
    : CONTENT;
  const facts = lines.map(() => usual);
  for (const at of hostBlockLines(lines)) facts[at] = NOTICE;
  for (const at of isFile ? [] : failuresInView(lines)) facts[at] = NOTICE;
  if (frame) facts[0] = MARKER;
  return facts;
}

/**
 * Works out what each line of a text with references is, from the facts of the text it resolves to.
 */
export function describeReferences(
  sent: SeenText,
  resolved: () => readonly LineFacts[],
): LineFacts[] {
  const references = referencesIn(sent);
  const [lastAt = 0, last] = [...references].at(-1) ?? [];
  if (!last || !standsForLines(last)) {
    return sent.lines.map((_, at) => (last?.form === "addition" && at > lastAt ? CONTENT : MARKER));
  }
  const facts = resolved();
  let position = sent.frame!.notes.length > 1 ? 1 : 0;
  return sent.lines.map((_, at) => {
    const reference = references.get(at);
    if (at > 0 && !reference) return facts[position++] ?? MARKER;
    if (reference) position += reference.form === "lines" ? reference.count : 1;
    return MARKER;
  });
}
