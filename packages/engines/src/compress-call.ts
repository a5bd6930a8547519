import {
  imitatesOurText,
  OWN_NOTE,
  originOf,
  readFrame,
  sizeLimitPassed,
  UNKNOWN,
  writeFrame,
} from "@headroom/core";
import type { ToolCall } from "@headroom/types";
import { classify } from "./classify.ts";
import {
  assertText,
  type DetailedResult,
  expand,
  failingOpen,
  type RenderOptions,
  render,
  unchanged,
} from "./compress.ts";
import { withFailureInView } from "./notices.ts";
import { splitPart } from "./part.ts";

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
  readonly verbatim?: boolean | undefined;
  readonly lineNumbers?: "sparse" | "all" | undefined;
  /** Anything longer will be withheld, so is not worth splitting. */
  readonly maxChars?: number | undefined;
  /** Whether the model can still see this phrase of this notation's explanation. */
  readonly explained?: ((id: string, phrase: string) => boolean) | undefined;
  readonly receipt?: StageReceipt | undefined;
}

export interface CompressedCall extends DetailedResult {
  /** The call printed a file. */
  readonly isRead: boolean;
}

/** No header and pointer are shorter, so it does not matter where a shorter text comes from. */
const MIN_TELLING_CHARS = 60;

/** Like `compressDetailed`, with all that the call tells about its output. */
export function compressCall(call: ToolCall, options: CallOptions = {}): CompressedCall {
  const { output } = call;
  const { receipt, explained } = options;
  assertText(output);
  const isOurs = decodes(output);
  const isImitation = !isOurs && imitatesOurText(output);
  const reason = sizeLimitPassed(output) ?? (isOurs ? "already compressed" : undefined);

  let result = unchanged(output, reason ?? "");
  let isRead = false;
  if (reason) receipt?.declined("text-part", reason);
  else {
    const isShort = output.length < MIN_TELLING_CHARS;
    const origin = isShort ? UNKNOWN : originOf(call, options.verbatim === true);
    const lineNumbers = origin.ownsNumbers ? "all" : (options.lineNumbers ?? "sparse");
    const leadingNotes = isImitation ? [OWN_NOTE] : [];
    const context = { depth: 0, lineNumbers, plain: false, origin, explained, leadingNotes };
    isRead = origin.kind === "file";
    result =
      renderAsTextPart(output, context, options) ??
      failingOpen(output, () => render(output, classify(output, origin), context));
  }
  if (isImitation) result = marked(result);

  if (result.nestedRemoved > 0) receipt?.counted("nested", result.nestedRemoved);
  else receipt?.declined("nested", reason ?? "no long string holds JSON");
  if (result.reason) receipt?.declined("engines", result.reason, result.failed);
  else receipt?.changed("engines", result.text);

  if (!call.isError || !result.lines) return { ...result, isRead };
  return { ...result, lines: withFailureInView(result.lines), isRead };
}

/** The first candidate: a small envelope around one long text reads best as the two, one by one. */
function renderAsTextPart(
  output: string,
  context: RenderOptions,
  { receipt, maxChars = Number.POSITIVE_INFINITY }: CallOptions,
): DetailedResult | undefined {
  let splitText = output;
  const result = failingOpen(output, () => {
    const split = splitPart(output, context.origin);
    if (typeof split === "string") return unchanged(output, split);
    splitText = split.text;
    const leadingNotes = [...(context.leadingNotes ?? []), split.note];
    return render(output, split, { ...context, origin: split.origin, depth: 1, leadingNotes });
  });
  const isTooLong = result.text.length > maxChars;
  const reason = result.reason ?? (isTooLong ? "it is on its way to be saved whole" : undefined);
  if (reason) receipt?.declined("text-part", reason, result.failed);
  else receipt?.changed("text-part", splitText);
  return reason ? undefined : result;
}

/** An imitation gets its mark even where nothing pays for a header, and takes no part in references. */
function marked({ lines, ...result }: DetailedResult): DetailedResult {
  if (!result.reason) return result;
  const elisions = [{ description: `${OWN_NOTE.id}: ${OWN_NOTE.words}`, lossless: true }];
  return { text: writeFrame([OWN_NOTE], result.text), lossless: true, elisions, nestedRemoved: 0 };
}

/** A good check value on a body that does not decode is the tool's own text after all. */
function decodes(text: string): boolean {
  if (!readFrame(text)) return false;
  try {
    expand(text);
    return true;
  } catch {
    return false;
  }
}
