import type { Entry } from "./entry.ts";
import type { Edit } from "./json.ts";
import type { Settings } from "./options.ts";
import type { History } from "./read-history.ts";
import { type Job, SessionCache } from "./session-cache.ts";
import type { MessagesStats } from "./stats.ts";

const cache = new SessionCache({ conversations: 256, chars: 32_000_000 });

export interface Plan {
  readonly edits: readonly Edit[];
  readonly stats: MessagesStats;
}

/** Decides what to send for each text. `serverControl` names a setting that rules references out. */
export async function planEdits(
  { entries, unpaired, unknown }: History,
  settings: Settings,
  serverControl?: string,
): Promise<Plan> {
  const chain = serverControl ? settings.standalone : settings.chain;
  const outcomes = await cache.run(chain, entries.map(toJob));

  const edits: Edit[] = [];
  const reasons = serverControl
    ? [`references are off: with ${serverControl}, the server decides what the model sees`]
    : [];
  if (unknown.length > 0) reasons.push(`${unknown.length} messages have a shape that is not known`);
  const totals = { references: 0, charsBefore: 0, charsAfter: 0 };
  for (const [index, { text, references, failures }] of outcomes.entries()) {
    const { slot, output } = entries[index] as Entry;
    if (slot && text !== undefined) {
      edits.push({ path: slot.path, value: slot.kind === "data" ? slot.pack(text) : text });
    }
    totals.references += references;
    totals.charsBefore += output.length;
    totals.charsAfter += (text ?? output).length;
    reasons.push(...failures);
  }
  return {
    edits,
    stats: {
      results: entries.filter(({ slot }) => slot).length,
      compressed: edits.length,
      unpaired,
      ...totals,
      reasons,
    },
  };
}

function toJob(entry: Entry): Job {
  const { id, tool, input, output, isError, afterCompaction, part } = entry;
  return { id, tool, input, output, isError, afterCompaction, part, room: roomFor(entry) };
}

function roomFor({ slot, output }: Entry): number | undefined {
  if (slot?.kind === "packed") return 0;
  if (slot?.kind === "data" && slot.boxed) {
    return output.length - JSON.stringify(slot.pack("")).length;
  }
  return undefined;
}
