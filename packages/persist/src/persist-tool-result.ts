import { CLOSING_TAG, openingLines } from "./frame.ts";
import { resultIdOf } from "./result-id.ts";
import { DEFAULT_LIMITS } from "./stores/eviction.ts";
import { defaultFolder, ensurePrivateFolder } from "./stores/private-folder.ts";
import { resultPath, writeResultFile } from "./stores/result-file.ts";
import { counted, safeCut } from "./text.ts";

export const DEFAULT_MAX_RESULT_SIZE_CHARS = 50_000;
const DEFAULT_PREVIEW_CHARS = 2048;
const ELLIPSIS = "\n...";

/**
 * Creates and returns the user's private results folder. Throws if it is not safe to use.
 *
 * @example
 * getToolResultsDir(); // "/tmp/headroom-results-1000"
 */
export function getToolResultsDir(): string {
  const folder = defaultFolder();
  ensurePrivateFolder(folder);
  return folder;
}

/**
 * Returns the path of the saved file, or undefined if it could not be written.
 *
 * @example
 * persistToolResult("one", "grep"); // ".../grep-7692c3ad3540bb803c02.txt"
 */
export function persistToolResult(content: string, prefix?: string): string | undefined {
  try {
    const path = resultPath(defaultFolder(), resultIdOf(content), prefix);
    writeResultFile(path, content, DEFAULT_LIMITS);
    return path;
  } catch {
    return undefined;
  }
}

/**
 * The first `previewSize` characters, with an ellipsis if anything was cut.
 *
 * @example
 * generatePreview("abcdef", 3); // "abc\n..."
 */
export function generatePreview(content: string, previewSize = DEFAULT_PREVIEW_CHARS): string {
  if (content.length <= previewSize) return content;
  return content.slice(0, safeCut(content, Math.max(0, previewSize))) + ELLIPSIS;
}

/**
 * The `<persisted-output>` message for a file that is already saved.
 *
 * @example
 * buildPersistedOutputMessage(log.length, path, generatePreview(log));
 */
export function buildPersistedOutputMessage(
  totalChars: number,
  filePath: string,
  preview: string,
): string {
  const shown = preview.endsWith(ELLIPSIS) ? preview.slice(0, -ELLIPSIS.length) : preview;
  return [
    openingLines(totalChars, filePath),
    `Preview (first ${counted(shown.length, "character")}):`,
    shown + ELLIPSIS,
    CLOSING_TAG,
  ].join("\n");
}

/**
 * Saves content longer than `maxChars`, and returns a message that fits `maxChars`. Returns the
 * content whole if saving fails, or if even a message without a preview would be no shorter.
 *
 * @example
 * processToolResult("x".repeat(150_000)); // "<persisted-output>\nOutput too large (150,000 ..."
 */
export function processToolResult(
  content: string,
  maxChars = DEFAULT_MAX_RESULT_SIZE_CHARS,
  prefix?: string,
): string {
  const path = content.length > maxChars ? persistToolResult(content, prefix) : undefined;
  if (path === undefined) return content;
  const messageWith = (previewSize: number): string =>
    buildPersistedOutputMessage(content.length, path, generatePreview(content, previewSize));
  const longest = Math.min(DEFAULT_PREVIEW_CHARS, content.length - 1);
  const excess = Math.max(0, messageWith(longest).length - maxChars);
  // Cut one more character, in case the longest preview stopped short of a surrogate pair.
  const message = messageWith(excess > 0 ? longest - excess - 1 : longest);
  return message.length < content.length ? message : content;
}
