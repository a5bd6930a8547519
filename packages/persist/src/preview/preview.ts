import { parseJsonTree } from "../json-paths.ts";
import { previewJson } from "./json-preview.ts";
import { previewText } from "./text-preview.ts";

const MAX_PREVIEW_CHARS = 4000;
/** Below this, the fixed wording would leave no room for any content. */
const SMALL_PREVIEW_CHARS = 1000;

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

/** A preview of content that the caller keeps. Nothing is saved. */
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
  const tree = parseJsonTree(content);
  const json = tree?.children.length ? tree : undefined;
  const how = json
    ? '"jsonPath" (a path as above) or "search" (text)'
    : '"offset" (a line number) and "limit" (lines), or "search" (text)';
  const means = [
    path && `read or search the file ${path}`,
    tool && `call ${tool} with {"id":"${id}"} plus ${how}.`,
  ];
  const around = (shown: string): string => {
    const rows = [
      isError && "The tool reported an error.",
      shown,
      `To get more, ${means.filter(Boolean).join(" or ")}`,
    ];
    // Model APIs reject a lone surrogate, and the whole content still has it.
    return wrap(rows.filter(Boolean).join("\n").toWellFormed());
  };

  const room = sizeFor(Math.min(maxChars, content.length)) - around("").length - 1;
  return around(json ? previewJson(json, room) : previewText(content, room));
}

function sizeFor(maxChars: number): number {
  const share = Math.max(maxChars / 2, Math.min(SMALL_PREVIEW_CHARS, maxChars * 0.8));
  return Math.floor(Math.min(MAX_PREVIEW_CHARS, share));
}
