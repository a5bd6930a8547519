import type { Result } from "../history/result.ts";
import { Replay, type ReplaySettings } from "./replay.ts";

/**
 * Keeps the replays of recent histories, so that a history that has grown pays only for its new
 * results. Matching goes by the results themselves, so a hit gives what a fresh replay would.
 */
class ReplayCache {
  readonly #maxBytes: number;
  readonly #bytesOf = new Map<Replay, number>();
  #bytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /**
   * Gives `read` a replay that starts with these results. With `isExact` it has no more than them.
   * Nothing else extends it until `read` has returned.
   */
  async run<Answer>(
    settings: ReplaySettings,
    results: readonly Result[],
    read: (replay: Replay) => Answer | Promise<Answer>,
    isExact = false,
  ): Promise<Answer> {
    if (results.length === 0) return read(new Replay(settings));
    const maxLength = isExact ? results.length : Number.POSITIVE_INFINITY;
    const replay = this.#take(settings.key, results, maxLength) ?? new Replay(settings);
    await replay.extend(results);
    const answer = await read(replay);
    this.#keep(replay);
    return answer;
  }

  #take(key: string, results: readonly Result[], maxLength: number): Replay | undefined {
    let longest: Replay | undefined;
    for (const replay of this.#bytesOf.keys()) {
      const isLonger = replay.length > (longest?.length ?? 0) && replay.length <= maxLength;
      if (replay.key === key && isLonger && replay.serves(results)) longest = replay;
    }
    if (longest) this.#drop(longest);
    return longest;
  }

  #keep(replay: Replay): void {
    const { bytes } = replay;
    if (bytes > this.#maxBytes) return;
    // Evict at random. When conversations take turns, the least recently used is needed next.
    while (this.#bytes + bytes > this.#maxBytes) {
      const others = [...this.#bytesOf.keys()];
      this.#drop(others[Math.floor(Math.random() * others.length)] as Replay);
    }
    this.#bytesOf.set(replay, bytes);
    this.#bytes += bytes;
  }

  #drop(replay: Replay): void {
    this.#bytes -= this.#bytesOf.get(replay) as number;
    this.#bytesOf.delete(replay);
  }
}

const DEFAULT_CACHE_BYTES = 64_000_000;
/** A program that gives ever new sizes must not get ever more caches. */
const MAX_OTHER_SIZES = 4;

const defaultCache = new ReplayCache(DEFAULT_CACHE_BYTES);
/** Least recently used first. */
const otherCaches = new Map<number, ReplayCache>();

/** Callers that give the same size share a cache, and no caller changes another's. */
export function cacheOfSize(bytes = DEFAULT_CACHE_BYTES): ReplayCache {
  if (bytes === DEFAULT_CACHE_BYTES) return defaultCache;
  const cache = otherCaches.get(bytes) ?? new ReplayCache(bytes);
  otherCaches.delete(bytes);
  otherCaches.set(bytes, cache);
  for (const size of [...otherCaches.keys()].slice(0, -MAX_OTHER_SIZES)) otherCaches.delete(size);
  return cache;
}
