import type { Host } from "./host.ts";

/** Any context is fuller than this. */
const AT_ONCE_PERCENT = "0.01";

/**
 * Brings on a compaction in mid-turn, for a budget. A mod may ask for one only between turns, but
 * the host checks its threshold before each request, so that is lowered for one check.
 */
export class EarlyCompaction {
  readonly #host: Host;
  #asked: { readonly by: object; readonly usersPercent: string | undefined } | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  /** The loop that is waiting for one. The threshold is shared, so others may be compacted too. */
  get askedBy(): object | undefined {
    return this.#asked?.by;
  }

  async ask(by: object): Promise<void> {
    const usersPercent = await this.#host.compactPercent();
    if (this.#asked || usersPercent === AT_ONCE_PERCENT) return;
    this.#asked = { by, usersPercent };
    await this.#host.setCompactPercent(AT_ONCE_PERCENT);
  }

  /** Puts the threshold back if this loop lowered it, and says whether it had. */
  async end(by: object): Promise<boolean> {
    if (this.#asked?.by !== by) return false;
    await this.#host.setCompactPercent(this.#asked.usersPercent);
    this.#asked = undefined;
    return true;
  }
}
