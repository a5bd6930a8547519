export const TEXT_PART_KEY = "_textPart";

/** Left in the object under `TEXT_PART_KEY`, to say which field moved where. */
export interface TextPartNote {
  /** Keys and array positions from the root, joined by dots. A key's own `.` or `\` is escaped. */
  readonly path: string;
  /** The part that holds the field's text. */
  readonly index: number;
}

export interface TextParts {
  readonly content: Array<{ type: string; text: string }>;
}

/** One part of a reply, of any type. An MCP SDK's own content types fit it. */
export interface ReplyPart {
  readonly type: string;
  readonly text?: unknown;
}

export function isText<Part extends ReplyPart>(part: Part): part is Part & { text: string } {
  return part?.type === "text" && typeof part.text === "string";
}

export function joinPath(segments: readonly (string | number)[]): string {
  return segments.map((segment) => String(segment).replace(/[.\\]/g, "\\$&")).join(".");
}

export function splitPath(path: string): string[] {
  const segments = [""];
  for (const [piece, escaped] of path.matchAll(/\\(.)|\.|[^.\\]+/gs)) {
    if (piece === ".") segments.push("");
    else segments[segments.length - 1] += escaped ?? piece;
  }
  return segments;
}
