import { RECALL_TOOL_NAME } from "headroom";
import type { RequestTerms } from "../adapters/request-terms.ts";
import { HOLDS } from "../compaction/budget.ts";
import type { Entry } from "../history/entry.ts";
import type { History } from "../history/read-history.ts";
import type { Edit } from "../json.ts";
import type { Settings } from "../options.ts";
import { type MessagesStats, statsOf } from "../stats.ts";
import type { Item } from "./context-window.ts";
import { type Job, toJob } from "./job.ts";
import type { ReplaySettings } from "./replay.ts";
import { ReplayCache } from "./replay-cache.ts";
import { isFormat1Pointer, isOwnPointer, lastFormat1Arrival } from "./stored-pointers.ts";

const DEFAULT_CACHE_BYTES = 64_000_000;
const cache = new ReplayCache(DEFAULT_CACHE_BYTES);

export interface Plan {
  readonly edits: readonly Edit[];
  readonly stats: MessagesStats;
  readonly items: readonly Item[];
}

/** Decides what to send for each text of a history. */
export async function planEdits(
  { entries, turn, unpaired, unknown }: History,
  settings: Settings,
  terms: RequestTerms,
): Promise<Plan> {
  const bar = settings.budget === undefined ? undefined : barToBudget(entries, terms);
  const replaySettings = replaySettingsOf(
    bar ? { ...settings, budget: undefined } : settings,
    terms,
  );
  cache.maxBytes = settings.cacheBytes ?? cache.maxBytes;
  const { items, verdict } = await cache.run(replaySettings, jobsOf(entries, settings));

  const edits = items.flatMap(({ outcome: { text } }, index): Edit[] => {
    const { slot } = entries[index] as Entry;
    if (settings.dryRun || !slot || text === undefined) return [];
    return [{ path: slot.path, value: slot.kind === "data" ? slot.pack(text) : text }];
  });
  const reasons = [
    unknown.length > 0 &&
      `left as they came: ${unknown.length} of the messages, the first at position ${unknown[0]}, whose shape is not known; the shapes option can add it`,
    terms.serverControl &&
      `references are off: with ${terms.serverControl}, the server decides what the model sees`,
    bar && `the budget is off: ${bar}`,
    verdict !== "within" && verdict !== "step" && `over budget, but no step: ${HOLDS[verdict]}`,
  ].filter((reason) => typeof reason === "string");
  return { edits, items, stats: statsOf(items, { turn, unpaired, reasons }) };
}

export function replaySettingsOf(settings: Settings, terms: RequestTerms): ReplaySettings {
  const { chain, standalone, budget: tokens } = settings;
  const isStandalone = terms.serverControl !== undefined;
  const allowSignedEdits = Boolean(settings.allowSignedEdits || terms.allowsSignedEdits);
  return {
    key: JSON.stringify([settings.key, isStandalone, tokens, allowSignedEdits]),
    chain: isStandalone ? standalone : chain,
    standalone,
    budget:
      tokens === undefined ? undefined : { tokens, allowSignedEdits, excludes: chain.excludes },
  };
}

/** Why nothing may be withheld from this request. */
function barToBudget(entries: readonly Entry[], terms: RequestTerms): string | undefined {
  if (terms.serverControl) return `with ${terms.serverControl}, the server has the last word`;
  if (!terms.hasRecallTool) {
    return `the request lacks the retrieve tool, ${RECALL_TOOL_NAME}, so there would be no way back`;
  }
  return entries.some((entry) => isOwnPointer(entry) || isFormat1Pointer(entry))
    ? "the history holds pointers, which a step would strand; give it the originals"
    : undefined;
}

function jobsOf(entries: readonly Entry[], { untouched }: Settings): Job[] {
  // Format 1's pointers hold only while the lines before them stay as that release sent them.
  const lastOld = lastFormat1Arrival(entries);
  return entries.map((entry) => {
    const { id, tool, slot, arrival } = entry;
    if (!slot) return toJob(entry, false);
    const at = slot.path[0] as number;
    return toJob(entry, arrival <= lastOld || Boolean(untouched?.({ id, tool, at })));
  });
}
