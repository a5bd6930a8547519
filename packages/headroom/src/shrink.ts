import { compressDetailed, type DetailedResult } from "@headroom/engines";
import type { History, Reference } from "@headroom/output-delta";
import type { SentLine, ToolCall } from "@headroom/types";
import { pathsIn } from "./file-reads.ts";
import { liftText } from "./lifted-text.ts";
import type { ReceiptWriter } from "./receipt-writer.ts";

export interface ShrinkOptions {
  readonly isRead: boolean;
  /** Anything longer will be withheld, so is not worth splitting. */
  readonly maxChars: number;
  /** Absent where each result stands alone. */
  readonly history: History | undefined;
}

/** The lossless stages. Each decodes what it wrote, and hands on its input if that differs. */
export function shrink(
  call: ToolCall,
  receipt: ReceiptWriter,
  options: ShrinkOptions,
): readonly Reference[] {
  const { history, isRead } = options;
  const compressed = liftAndCompress(call, receipt, options);
  let references: readonly Reference[] = [];
  if (!history) receipt.declined("output-delta", "references are off");
  else if (!compressed.lines) {
    history.pass(call);
    receipt.declined("output-delta", compressed.reason ?? "");
  } else {
    const lines = call.isError ? withFailureInView(compressed.lines) : compressed.lines;
    const referred = history.refer(call, { text: compressed.text, lines, isRead });
    references = referred.references;
    if (referred.reason) receipt.declined("output-delta", referred.reason, referred.failed);
    else receipt.changed("output-delta", referred.text);
  }

  const failure = receipt.steps.find(({ failed }) => failed);
  if (failure) receipt.declined("verify", `${failure.name} was undone: ${failure.reason}`, true);
  else if (receipt.text === call.output) receipt.declined("verify", "nothing was rewritten");
  else receipt.counted("verify", 0);
  return references;
}

function liftAndCompress(
  { output, input }: ToolCall,
  receipt: ReceiptWriter,
  { isRead, maxChars }: ShrinkOptions,
): DetailedResult {
  const lifted = liftText(output, { askedPaths: isRead ? pathsIn(input) : undefined, maxChars });
  const isLifted = "compressed" in lifted;
  if (isLifted) receipt.changed("text-part", lifted.text);
  else receipt.declined("text-part", lifted.reason, lifted.failed);

  const compressed = isLifted ? lifted.compressed : compressDetailed(output, { verbatim: isRead });
  if (compressed.nestedRemoved > 0) receipt.counted("nested", compressed.nestedRemoved);
  else receipt.declined("nested", "no long string holds JSON");
  if (compressed.reason) receipt.declined("engines", compressed.reason, compressed.failed);
  else receipt.changed("engines", compressed.text);
  return compressed;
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
