import type { CompressedMessages } from "../compress-messages.ts";
import { readHistory } from "../history/read-history.ts";
import { type Path, withEdits } from "../json.ts";
import type { Settings } from "../options.ts";
import { planEdits } from "../replay/plan-edits.ts";

/** What the rest of a request says about how its history may be sent. */
export interface RequestTerms {
  readonly serverControl: string | undefined;
  readonly hasRecallTool: boolean;
  readonly allowsSignedEdits: boolean;
  readonly jsonTools?: readonly string[];
  readonly providerTools?: readonly string[];
  sourceOf?(path: Path): string;
}

export const VOUCHED: RequestTerms = {
  serverControl: undefined,
  hasRecallTool: true,
  allowsSignedEdits: false,
};

export async function compressWith<Message>(
  messages: readonly Message[],
  settings: Settings,
  terms: RequestTerms,
): Promise<CompressedMessages<Message>> {
  const history = readHistory(messages, settings);
  const entries = history.entries.map((entry) => {
    if (entry.slot?.kind !== "data") return entry;
    if (terms.providerTools?.includes(entry.tool)) return { ...entry, output: "" };
    const output = terms.sourceOf?.(entry.slot.valuePath) ?? entry.output;
    return { ...entry, output, content: entry.content ?? entry.output };
  });
  const { edits, stats } = await planEdits({ ...history, entries }, settings, terms);
  return { messages: withEdits(messages, edits), stats };
}
