import { JsonLines, linesOf } from "../json-lines.ts";
import { Lines } from "../lines.ts";
import { MAX_ANSWER_CHARS } from "../retrieve/page.ts";
import { placeOf, readRange } from "../retrieve/read-range.ts";
import { counted } from "../text.ts";
import { previewJson } from "./json-preview.ts";
import { previewText } from "./text-preview.ts";

const MAX_PREVIEW_CHARS = 4000;
/** Below this, the fixed wording would leave no room for any content. */
const SMALL_PREVIEW_CHARS = 1000;
const SUMMARY_CHARS = 60;

type Place = ReturnType<typeof placeOf>;

export interface PreviewOptions {
  /** The first line, which says what was left out and why. */
  readonly heading: string;
  /** The id to give `tool`. */
  readonly id: string;
  /** The retrieve tool that has the whole content. */
  readonly tool: string;
  /** The longest text that may be sent. The preview stays well inside it. */
  readonly maxChars: number;
  /** The tool failed, which the preview then says. */
  readonly isError?: boolean | undefined;
}

/**
 * A preview of content that the caller keeps. Nothing is saved.
 *
 * @example
 * previewResult(log, { heading: "[too large]", id: "log-1", tool: "read_log", maxChars: 4000 });
 */
export function previewResult(content: string, { heading, ...options }: PreviewOptions): string {
  return buildPreview(content, options, (body) => `${heading}\n${body}`);
}

interface PreviewParts extends Omit<PreviewOptions, "heading" | "tool"> {
  readonly tool: string | undefined;
  readonly path?: string | undefined;
}

/** The most telling parts of `content` and the way to the rest, inside what `wrap` adds. */
export function buildPreview(
  content: string,
  { id, tool, path, maxChars, isError }: PreviewParts,
  wrap: (body: string) => string,
): string {
  const lines = linesOf(content);
  const json = lines instanceof JsonLines ? lines : undefined;
  const how = json
    ? '"jsonPath" (a path as above), "offset" (a line number) or "search" (text)'
    : '"offset" (a line number) and "limit" (lines), or "search" (text)';
  const [lineInString] = json?.linesInStrings() ?? [];
  const caution = lineInString ? " (where a string is one line, whatever its numbers above)" : "";
  const means = [
    path && `read or search the file ${path}${caution}`,
    tool && `call ${tool} with {"id":"${id}"} plus ${how}.`,
  ];
  const around = (shown: string): string => {
    const rows = [
      isError && "The tool reported an error.",
      shown,
      `To get more, ${means.filter(Boolean).join(" or ")}`,
    ];
    // Model APIs reject a lone surrogate, so the preview replaces it. The saved content keeps it.
    return wrap(rows.filter(Boolean).join("\n").toWellFormed());
  };

  const room = sizeFor(Math.min(maxChars, content.length)) - around("").length - 1;
  return around(json ? previewJson(json, room) : previewText(lines, room));
}

/** For a read of a saved file that is itself too long: its first page, and where the next starts. */
export function buildFirstPage(
  content: string,
  { id, tool, path, maxChars }: PreviewParts,
  wrap: (body: string) => string,
): string {
  const around = (summary: string, body: string, inFile: Place, forTool: Place): string => {
    const from = `line ${inFile.offset}${inFile.column ? `, column ${inFile.column}` : ""}`;
    const means = [
      path &&
        `read the file ${path} from ${from}, at most ${counted(maxChars, "character")} at a time, or search it`,
      tool && `call ${tool} with ${JSON.stringify({ id, ...forTool })}`,
    ];
    const ending = `To go on, ${means.filter(Boolean).join(" or ")}.`;
    return wrap(`First page (${summary}):\n${body.replace(/\n$/, "")}\n${ending}`.toWellFormed());
  };

  const farthest = { offset: content.length, column: content.length };
  const wording = around("", "", farthest, farthest).length + SUMMARY_CHARS;
  const room = Math.max(1, Math.min(maxChars, MAX_ANSWER_CHARS) - wording);
  // Other programs count the file's own lines, which in JSON are not those that the tool counts.
  const fileLines = new Lines(content);
  const { summary, body } = readRange(fileLines, { id }, room);
  const inFile = placeOf(fileLines, body.length);
  return around(summary, body, inFile, tool ? placeOf(linesOf(content), body.length) : inFile);
}

function sizeFor(maxChars: number): number {
  const share = Math.max(maxChars / 2, Math.min(SMALL_PREVIEW_CHARS, maxChars * 0.8));
  return Math.floor(Math.min(MAX_PREVIEW_CHARS, share));
}
