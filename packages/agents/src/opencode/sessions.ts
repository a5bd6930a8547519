// What the plugins for both majors know of a session. Each stores its terms with every prompt.
import { asTerms, type LastTurn, type Terms } from "../history/terms.ts";

/** A stored message, as far as the terms depend on it. */
export interface Mark {
  readonly time: number;
  /** `prompt`: the user typed it, so it passed the plugin. `reply`: the provider accepted its request. */
  readonly kind: "prompt" | "reply" | "other";
  readonly stamp?: unknown;
}

/** A service runs for days, and each session holds its last request. */
const MAX_OPEN_SESSIONS = 32;

/** A prompt without a stamp shows that the plugin was away, but only if it was answered. */
export function lastTurnOf(marks: readonly Mark[]): LastTurn {
  const lastReply = marks.findLastIndex(({ kind }) => kind === "reply");
  const deciding = marks.findLast(
    ({ kind, stamp }, index) => asTerms(stamp) || (kind === "prompt" && index < lastReply),
  );
  return { terms: asTerms(deciding?.stamp), at: marks[lastReply]?.time };
}

/**
 * One more tool changes the start of every request. So a conversation that began without the plugin
 * gets the recall tool only when its start changes anyway: `restartedAt` is when it last did.
 */
export function offersRecall(terms: Terms | undefined, restartedAt = 0): boolean {
  return terms === undefined || restartedAt >= terms.after;
}

/** The sessions that were used last. One that drops out is opened again from what the host stored. */
export class OpenSessions<Session> {
  readonly #sessions = new Map<string, Promise<Session>>();
  readonly #open: (id: string) => Promise<Session>;

  constructor(open: (id: string) => Promise<Session>) {
    this.#open = open;
  }

  get(id: string): Promise<Session> {
    const session = this.#sessions.get(id) ?? this.#open(id);
    this.#sessions.delete(id);
    this.#sessions.set(id, session);
    const [oldest = ""] = this.#sessions.keys();
    if (this.#sessions.size > MAX_OPEN_SESSIONS) this.#sessions.delete(oldest);
    return session;
  }
}
