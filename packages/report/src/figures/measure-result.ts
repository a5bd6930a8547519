import { isRecord } from "@headroom/core";
import type { ProcessResult, Session, StageName, ToolCall } from "headroom";
import { countTokens } from "./count-tokens.ts";
import type { Tokens } from "./report.ts";

const LABEL_CHARS = 120;

export interface Measurement {
  readonly result: ProcessResult;
  /** As compression alone would send it. */
  readonly compressed: string;
  readonly tokens: Tokens;
  readonly savedByStage: ReadonlyMap<StageName, number>;
}

/** Runs one call through the chain, and counts tokens after each stage that changed it. */
export async function measureResult(
  session: Session,
  original: ToolCall,
  sendAs?: string,
): Promise<Measurement> {
  const stages: Array<[StageName, string]> = [];
  if (sendAs !== undefined) await session.commit({ ...original, output: sendAs });
  const result: ProcessResult =
    sendAs === undefined
      ? await session.process(original, { onStage: (name, text) => stages.push([name, text]) })
      : { text: sendAs, lossless: true, steps: [], references: [] };
  const lossless = result.persisted
    ? stages.findLast(([name]) => name !== "persist")?.[1]
    : result.text;
  // The model gets only the preview of a withheld result, so the earlier stages saved it nothing.
  if (result.persisted) stages.length = 0;
  // Whatever the stages said, the figures end at the text that is sent.
  stages.push([result.persisted ? "persist" : "engines", result.text]);

  const savedByStage = new Map<StageName, number>();
  const tokensBefore = countTokens(original.output);
  let latest = { text: original.output, tokens: tokensBefore };
  for (const [name, text] of stages) {
    if (text === latest.text) continue;
    const tokens = text === original.output ? tokensBefore : countTokens(text);
    savedByStage.set(name, (savedByStage.get(name) ?? 0) + latest.tokens - tokens);
    latest = { text, tokens };
  }
  const tokensAfter = latest.tokens;
  const tokensLossless = result.persisted ? tokensBefore : tokensAfter;
  return {
    result,
    compressed: lossless ?? original.output,
    savedByStage,
    tokens: { tokensBefore, tokensLossless, tokensAfter },
  };
}

/** What tells a call from the others of its tool: its command or path, or else its first values. */
export function labelOf(input: unknown): string {
  const fields = isRecord(input) ? input : { input };
  const main = fields.command ?? fields.cmd ?? fields.file_path ?? Object.values(fields);
  const words = [main].flat().filter((word) => ["string", "number"].includes(typeof word));
  // Spread and joined, the label keeps no hold on the memory of a long input.
  const characters = [...words.join(" ").slice(0, 2 * LABEL_CHARS + 1)];
  return characters.slice(0, LABEL_CHARS).join("").replace(/\s+/g, " ").trim();
}
