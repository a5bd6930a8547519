import { isRecord } from "@headroom/core";
import {
  type HistoryConfig,
  historyOptions,
  loadConfig,
  runConfig,
  standsAside,
} from "../config.ts";

/**
 * What decides the bytes of one conversation. A provider may refuse a history whose earlier bytes
 * have changed, so a plugin stores this with each turn, and the next turn takes it over. That holds
 * across restarts and forks, and a turn without it shows that the plugin was off.
 */
export interface Terms {
  readonly options: HistoryConfig;
  /** Results up to this time, by the host's own stamps, were sent without the plugin. */
  readonly after: number;
}

export interface Place {
  readonly agent: "opencode" | "pi";
  readonly cwd: string;
}

export function asTerms(stored: unknown): Terms | undefined {
  if (!isRecord(stored)) return undefined;
  const { options, after } = stored;
  return isRecord(options) && typeof after === "number" ? { options, after } : undefined;
}

/** Under `headroom wrap`, the copy that it loaded does the work. */
export function isWrapped({ agent }: Pick<Place, "agent">): boolean {
  return standsAside(agent, process.env);
}

/** `lastSent` is the time of the last reply or result of a conversation that is under way. */
export function newTerms(place: Place, lastSent: number | undefined): Terms {
  const options = historyOptions(runConfig() ?? loadConfig({ cwd: place.cwd }));
  if (lastSent === undefined && !isWrapped(place)) return { options, after: 0 };
  // A budget needs its tool, and one more tool changes the start of every request.
  const { budget, ...rest } = options;
  // The proxy rewrites the whole history, so that is what a later turn without it must match.
  return { options: rest, after: isWrapped(place) ? 0 : (lastSent ?? 0) };
}
