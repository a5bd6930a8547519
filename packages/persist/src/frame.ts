import { checkValue } from "@headroom/core";
import { counted } from "./text.ts";

const OPENING_TAG = "<persisted-output>";
export const CLOSING_TAG = "</persisted-output>";

// The two tags and this line are all that is ever parsed, so the rest of a frame may be reworded.
// Any id is accepted here, which lets a release recognise frames whose ids it cannot open.
const ID_LINE = /\nResult id: ([\w-]{1,64}) \(check (\d{9})\)\n/;
/** Far above any frame that we write. A longer text is not copied to check it. */
const MAX_FRAME_CHARS = 1_000_000;

export interface PreviewFrame {
  readonly id: string;
  readonly totalChars: number;
  readonly path: string | undefined;
  readonly body: string;
}

export function openingLines(totalChars: number, path: string | undefined): string {
  const saved = path === undefined ? "Full output saved." : `Full output saved to: ${path}`;
  return `${OPENING_TAG}\nOutput too large (${counted(totalChars, "character")}). ${saved}`;
}

export function buildFrame({ id, totalChars, path, body }: PreviewFrame): string {
  const before = openingLines(totalChars, path);
  const after = `${body}\n${CLOSING_TAG}`;
  return `${before}\nResult id: ${id} (check ${checkValue(before + id + after)})\n${after}`;
}

/**
 * The id in `text`, if it is exactly one of our frames. Other hosts use the same tags.
 *
 * @example
 * savedIdOf((await saveAndPreview(store, log)).text); // "5be1c0de7a9f03d2846b"
 */
export function savedIdOf(text: string): string | undefined {
  if (!text.startsWith(OPENING_TAG) || !text.endsWith(CLOSING_TAG)) return undefined;
  const match = text.length <= MAX_FRAME_CHARS && ID_LINE.exec(text);
  if (!match) return undefined;
  const [line, id, check] = match;
  const covered = text.slice(0, match.index) + id + text.slice(match.index + line.length);
  return checkValue(covered) === check ? id : undefined;
}
