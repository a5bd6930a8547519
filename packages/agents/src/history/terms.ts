import { isRecord } from "@headroom/core";
import type { HistoryConfig } from "../config.ts";

/**
 * What decides the bytes of one conversation. A provider may refuse a history whose earlier bytes
 * have changed, so a plugin stores this with each turn, and the next turn takes it over. That holds
 * across restarts and forks, and an answered turn without it shows that the plugin was not there.
 *
 * Times are the host's own stamps on its messages.
 */
export interface Terms {
  readonly options: HistoryConfig;
  /** Results up to this time were sent without the plugin. 0 if it was there from the start. */
  readonly after: number;
  /** The times after which Headroom was turned off, on again, off again, and so on. */
  readonly switches?: readonly number[];
}

/** What a conversation's stored messages say of its last answered turn. */
export interface LastTurn {
  readonly terms: Terms | undefined;
  /** The time of the newest reply or result. Undefined in a new conversation. */
  readonly at: number | undefined;
}

export function asTerms(stored: unknown): Terms | undefined {
  if (!isRecord(stored)) return undefined;
  const { options, after, switches = [] } = stored;
  const isValid = isRecord(options) && typeof after === "number" && Array.isArray(switches);
  return isValid ? { ...stored, options, after } : undefined;
}

/** The terms for the next turn. `options` count only where the conversation has none yet. */
export function nextTerms(
  { terms: stored, at = 0 }: LastTurn,
  options: HistoryConfig,
  isOn: boolean,
): Terms {
  const terms = stored ?? { options, after: at };
  if (isOn !== isSwitchedOff(terms)) return terms;
  return { ...terms, switches: [...(terms.switches ?? []), at] };
}

/** Whether Headroom was off at this time. Without one: whether it is off now. */
export function isSwitchedOff({ switches = [] }: Terms, time = Infinity): boolean {
  return switches.filter((at) => at < time).length % 2 === 1;
}
