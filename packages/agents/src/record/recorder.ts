import { checkValue } from "@headroom/core";
import { type Entry, formatEntry, isCompaction, type Origin, type ResultEntry } from "./entry.ts";

/** What became of one text. The figures from a session's or a history's `onResult` fit. */
export interface Saving {
  readonly tool: string;
  /** The tool call's id, by which a result that is sent again is recognised. */
  readonly id?: string | undefined;
  readonly part?: number | undefined;
  /** The length of the original, which decides how much of it counts. */
  readonly charsBefore?: number | undefined;
  readonly tokensBefore: number;
  readonly tokensAfter: number;
  readonly lossless: boolean;
  /** Of a result that is not lossless. Default: all that it shrank by. */
  readonly tokensWithheld?: number | undefined;
  /** It arrived as Headroom's own output, so it was counted where it was compressed. */
  readonly alreadyCompressed?: boolean | undefined;
}

/** One compaction of a conversation. */
export interface Compaction {
  /** For a host that replays its compactions: the same each time, and in no other conversation. */
  readonly id?: string | undefined;
  readonly setAside: number;
  readonly tokensSetAside: number;
}

/** No method rejects: a record that cannot be written must not stop an agent. */
export interface Recorder {
  /** For a result that was just produced. */
  add(saving: Saving): Promise<void>;
  /** For all the results of a history, in order, each time it is sent. */
  addHistory(savings: readonly Saving[]): Promise<void>;
  addCompaction(compaction: Compaction): Promise<void>;
}

/** Gets the entries that are new to this recorder. */
export type EntrySink = (entries: readonly Entry[]) => unknown;

/** Agents cut a longer result short themselves, so the rest was never going to be sent. */
const MAX_COUNTED_CHARS = 50_000;
const MAX_TOOL_CHARS = 100;
const MAX_REMEMBERED = 100_000;

/** Providers' random ids. Others, such as `call_0`, come again in the next conversation. */
// Bounded: it reads a call's id, and at most 23 characters from each place.
const RANDOM_ID = /[a-z\d]{20}|[a-f\d]{8}(-[a-f\d]{4}){3}/i;

/**
 * Turns figures into entries for `sink`, and leaves out those that it has given before.
 *
 * @example
 * const recorder = createRecorder({ via: "proxy" }, (entries) => console.log(entries));
 */
export function createRecorder(
  origin: Origin,
  sink: EntrySink,
  now: () => number = Date.now,
): Recorder {
  // This only keeps the record short. The reader drops the repeats that get through.
  const written = new Set<string>();
  const isNew = (entry: Entry): boolean => {
    if (entry.key === undefined) return true;
    if (written.size > MAX_REMEMBERED) written.clear();
    const withheld = isCompaction(entry) ? 0 : entry.tokensWithheld;
    return written.size < written.add(`${entry.key} ${withheld}`).size;
  };
  const record = async (entries: Entry[]): Promise<void> => {
    try {
      const fresh = entries.filter(isNew);
      if (fresh.length > 0) await sink(fresh);
    } catch {
      // The figures are lost; the result is not.
    }
  };
  const entriesOf = (savings: readonly Saving[], keys: readonly string[]): Entry[] => {
    const at = now();
    return savings.flatMap((saving, index) =>
      saving.alreadyCompressed ? [] : [{ at, ...origin, key: keys[index], ...countsOf(saving) }],
    );
  };
  return {
    add: (saving) => record(entriesOf([saving], saving.id ? keysOf([saving]) : [])),
    addHistory: (savings) => record(entriesOf(savings, keysOf(savings))),
    addCompaction: ({ id, setAside, tokensSetAside }) =>
      record([
        { at: now(), ...origin, key: id && keyOf("compaction", id), setAside, tokensSetAside },
      ]),
  };
}

export function formatEntries(entries: readonly Entry[]): string {
  return entries.map(formatEntry).join("");
}

function countsOf(saving: Saving): Omit<ResultEntry, keyof Origin | "at"> {
  const { tool, part, charsBefore = 0, lossless } = saving;
  const tokensBefore = Math.round(
    saving.tokensBefore * Math.min(1, MAX_COUNTED_CHARS / charsBefore),
  );
  const isCut = tokensBefore < saving.tokensBefore;
  const tokensAfter = isCut ? Math.min(saving.tokensAfter, tokensBefore) : saving.tokensAfter;
  const shrunk = Math.max(0, tokensBefore - tokensAfter);
  return {
    tool: tool.slice(0, MAX_TOOL_CHARS),
    part: part || undefined,
    tokensBefore,
    tokensAfter,
    tokensWithheld: lossless ? 0 : Math.max(0, Math.min(saving.tokensWithheld ?? shrunk, shrunk)),
  };
}

/** Two check values, since one is too short to tell 100,000 results apart. */
function keyOf(first: string | number, second: string): string {
  return checkValue(`${first} ${second}`) + checkValue(`${second} ${first}`);
}

/** Without a random id, a text is known by its tool, its size and how many such came before it. */
function keysOf(savings: readonly Saving[]): string[] {
  const times = new Map<string, number>();
  return savings.map(({ id: given = "", part = 0, tool, tokensBefore }) => {
    // Gemini CLI puts the tool's name before an id in some of its requests, and not in others.
    const id = given.startsWith(`${tool}__`) ? given.slice(tool.length + 2) : given;
    const name = RANDOM_ID.test(id) ? `${id} ${part}` : `${id} ${part} ${tool} ${tokensBefore}`;
    const time = (times.get(name) ?? 0) + 1;
    times.set(name, time);
    return keyOf(time, name);
  });
}
