import type { SentLine, ToolCall } from "@headroom/types";
import { compressDetailed, type DetailedResult } from "./compress.ts";
import { pathsIn, readsFile } from "./file-reads.ts";
import { liftText } from "./lifted-text.ts";

export type EngineStage = "text-part" | "nested" | "engines";

/** Each stage calls one of these, once, in the order of `EngineStage`. */
export interface StageReceipt {
  changed(stage: EngineStage, text: string): void;
  /** For a stage that leaves no text of its own. */
  counted(stage: EngineStage, removedChars: number): void;
  declined(stage: EngineStage, reason: string, failed?: true): void;
}

export interface CallOptions {
  /** The user named this tool as one that prints files. */
  readonly verbatim?: boolean;
  readonly lineNumbers?: "sparse" | "all";
  /** Anything longer will be withheld, so is not worth splitting. */
  readonly maxChars?: number;
  /** Whether the model can still see this phrase of this notation's explanation. */
  readonly explained?: (id: string, phrase: string) => boolean;
  readonly receipt?: StageReceipt;
}

export interface CompressedCall extends DetailedResult {
  /** The call printed a file. */
  readonly isRead: boolean;
}

/** Like `compressDetailed`, with all that the call tells about its output. */
export function compressCall(call: ToolCall, options: CallOptions = {}): CompressedCall {
  const { receipt, maxChars = Number.POSITIVE_INFINITY } = options;
  const isRead = options.verbatim === true || readsFile(call);
  const askedPaths = isRead ? pathsIn(call.input) : undefined;

  const lifted = liftText(call.output, { askedPaths, maxChars });
  const isLifted = "compressed" in lifted;
  if (isLifted) receipt?.changed("text-part", lifted.text);
  else receipt?.declined("text-part", lifted.reason, lifted.failed);

  const result = isLifted ? lifted.compressed : compressDetailed(call.output, { verbatim: isRead });
  if (result.nestedRemoved > 0) receipt?.counted("nested", result.nestedRemoved);
  else receipt?.declined("nested", "no long string holds JSON");
  if (result.reason) receipt?.declined("engines", result.reason, result.failed);
  else receipt?.changed("engines", result.text);

  if (!call.isError || !result.lines) return { ...result, isRead };
  return { ...result, lines: withFailureInView(result.lines), isRead };
}

/** A failed call whose output has no line that says so still shows its first and last lines. */
function withFailureInView(lines: readonly SentLine[]): readonly SentLine[] {
  if (lines.some(({ role }) => role === "notice")) return lines;
  const isPlain = ({ role, text, hangsOn }: SentLine): boolean =>
    role === "content" && hangsOn === "" && text.trim() !== "";
  const ends = [lines.findIndex(isPlain), lines.findLastIndex(isPlain)];
  return lines.map((line, index) =>
    ends.includes(index) ? { text: line.text, role: "notice", hangsOn: "" } : line,
  );
}
