import type { Job } from "./job.ts";
import { Replay, type ReplaySettings, type Sent } from "./replay.ts";

/**
 * Keeps the replays of recent histories, so that a history that has grown pays only for its new
 * results. Matching compares the texts themselves, so a hit gives what a fresh replay would.
 */
export class ReplayCache {
  maxBytes: number;
  readonly #bytesOf = new Map<Replay, number>();
  #bytes = 0;

  constructor(maxBytes: number) {
    this.maxBytes = maxBytes;
  }

  async run(settings: ReplaySettings, jobs: readonly Job[]): Promise<Sent> {
    if (jobs.length === 0) return { items: [], verdict: "within" };
    // While it is in use a replay is out of the cache, so no other call can extend it too.
    const replay = this.#take(settings.key, jobs) ?? new Replay(settings);
    for (const job of jobs.slice(replay.length)) await replay.add(job);
    this.#keep(replay);
    return replay.sent(jobs.length);
  }

  #take(key: string, jobs: readonly Job[]): Replay | undefined {
    let longest: Replay | undefined;
    for (const replay of this.#bytesOf.keys()) {
      if (replay.key !== key || replay.length <= (longest?.length ?? 0)) continue;
      if (replay.serves(jobs)) longest = replay;
    }
    if (longest) this.#drop(longest);
    return longest;
  }

  #keep(replay: Replay): void {
    const { bytes } = replay;
    const isKept = bytes <= this.maxBytes;
    // At random: where conversations take turns, the least recently used is the very next.
    while (this.#bytes + (isKept ? bytes : 0) > this.maxBytes) {
      const others = [...this.#bytesOf.keys()];
      this.#drop(others[Math.floor(Math.random() * others.length)] as Replay);
    }
    if (!isKept) return;
    this.#bytesOf.set(replay, bytes);
    this.#bytes += bytes;
  }

  #drop(replay: Replay): void {
    this.#bytes -= this.#bytesOf.get(replay) as number;
    this.#bytesOf.delete(replay);
  }
}
