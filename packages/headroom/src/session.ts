import { HeadroomError } from "@headroom/core";
import { History } from "@headroom/output-delta";
import type { ToolCall } from "@headroom/types";
import { checkedCalls } from "./calls.ts";
import type { Persistence } from "./persistence.ts";
import { type PlainSession, startSession } from "./plain-session.ts";
import { keepSurvivors, resume } from "./resume.ts";
import type { Settings } from "./settings.ts";

export interface SessionOptions {
  /** The calls that the model already sees, in order, each with the text that was sent for it. */
  readonly seen?: readonly ToolCall[];
}

/** One context window. A subagent has its own. */
export interface Session extends PlainSession {
  /**
   * The host keeps only `sent.slice(from)`. Gives the texts to put in their place, in which nothing
   * leans on a dropped call. `sent` is every call as the model sees it.
   */
  trim(sent: readonly ToolCall[], from: number): Promise<string[]>;
}

export function createSession(
  settings: Settings,
  persistence: Persistence,
  options: SessionOptions = {},
): Session {
  const seen = seenIn(options);
  const resumed = new History();
  if (settings.references) resume(seen, resumed, settings);
  const { session, restart } = startSession(settings, persistence, resumed);

  async function trim(given: readonly ToolCall[], from: number): Promise<string[]> {
    const sent = checkedCalls(given, "trim");
    if (!Number.isInteger(from) || from < 0 || from > sent.length) {
      const range = `a whole number from 0 to ${sent.length}`;
      throw new HeadroomError("INVALID_INPUT", `trim's "from" must be ${range}, not ${from}.`);
    }
    return restart((history) => keepSurvivors(sent, from, { settings, persistence, history }));
  }
  return Object.assign(session, { trim });
}

function seenIn(options: SessionOptions): ToolCall[] {
  const { seen = [], ...others } = options ?? {};
  const [unknown] = Object.keys(others);
  if (unknown === undefined) return checkedCalls(seen, 'Option "seen"');
  throw new HeadroomError("INVALID_OPTIONS", `Unknown option "${unknown}". A session takes: seen.`);
}
