import { CLOSING_TAG, openingLines } from "./frame.ts";
import { resultIdOf } from "./result-id.ts";
import { DEFAULT_LIMITS } from "./stores/eviction.ts";
import { defaultFolder, ensurePrivateFolder } from "./stores/private-folder.ts";
import { resultPath, writeResultFile } from "./stores/result-file.ts";
import { counted, safeCut } from "./text.ts";

export const DEFAULT_MAX_RESULT_SIZE_CHARS = 50_000;
const DEFAULT_PREVIEW_CHARS = 2048;
const ELLIPSIS = "\n...";

/** Creates and returns the user's private results folder. Throws if it is not safe to use. */
export function getToolResultsDir(): string {
  const folder = defaultFolder();
  ensurePrivateFolder(folder);
  return folder;
}

/** Returns the path of the saved file, or undefined if it could not be written. */
export function persistToolResult(content: string, prefix?: string): string | undefined {
  try {
    const path = resultPath(defaultFolder(), resultIdOf(content), prefix);
    writeResultFile(path, content, DEFAULT_LIMITS);
    return path;
  } catch {
    return undefined;
  }
}

export function generatePreview(content: string, previewSize = DEFAULT_PREVIEW_CHARS): string {
  if (content.length <= previewSize) return content;
  return content.slice(0, safeCut(content, Math.max(0, previewSize))) + ELLIPSIS;
}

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

/** Saves content longer than `maxChars` and returns a preview; returns it whole if saving fails. */
export function processToolResult(
  content: string,
  maxChars = DEFAULT_MAX_RESULT_SIZE_CHARS,
  prefix?: string,
): string {
  const path = content.length > maxChars ? persistToolResult(content, prefix) : undefined;
  if (path === undefined) return content;
  return buildPersistedOutputMessage(content.length, path, generatePreview(content));
}
