import { checkValue } from "@headroom/core";
import { type Entry, formatEntry, type Origin } from "./entry.ts";

/** What became of one text. The figures from a session's or a history's `onResult` fit. */
export interface Saving {
  readonly tool: string;
  /** The tool call's id, by which a result that is sent again is recognised. */
  readonly id?: string | undefined;
  readonly part?: number | undefined;
  readonly tokensBefore: number;
  readonly tokensAfter: number;
  readonly lossless: boolean;
  /** Of a result that is not lossless. Default: all that it shrank by. */
  readonly tokensWithheld?: number | undefined;
  /** It arrived as Headroom's own output, so it was counted where it was compressed. */
  readonly alreadyCompressed?: boolean | undefined;
}

/** Neither method rejects: a record that cannot be written must not stop an agent. */
export interface Recorder {
  /** For a result that was just produced. */
  add(saving: Saving): Promise<void>;
  /** For all the results of a history, in order, each time it is sent. */
  addHistory(savings: readonly Saving[]): Promise<void>;
}

/** Gets the entries that are new to this recorder. */
export type EntrySink = (entries: readonly Entry[]) => unknown;

const MAX_TOOL_CHARS = 100;
const MAX_REMEMBERED = 100_000;

/** Providers' random ids. Others, such as `call_0`, come again in the next conversation. */
// Bounded: it reads a call's id, and at most 23 characters from each place.
const RANDOM_ID = /[a-z\d]{20}|[a-f\d]{8}(-[a-f\d]{4}){3}/i;

export function createRecorder(
  origin: Origin,
  sink: EntrySink,
  now: () => number = Date.now,
): Recorder {
  // This only keeps the record short. The reader drops the repeats that get through.
  const written = new Set<string>();
  const isNew = ({ key, tokensWithheld }: Entry): boolean => {
    if (key === undefined) return true;
    if (written.size > MAX_REMEMBERED) written.clear();
    return written.size < written.add(`${key} ${tokensWithheld}`).size;
  };
  const record = async (savings: readonly Saving[], keys: readonly string[]): Promise<void> => {
    try {
      const at = now();
      const entries = savings
        .flatMap((saving, index) =>
          saving.alreadyCompressed ? [] : [{ at, ...origin, key: keys[index], ...counts(saving) }],
        )
        .filter(isNew);
      if (entries.length > 0) await sink(entries);
    } catch {
      // The figures are lost; the result is not.
    }
  };
  return {
    add: (saving) => record([saving], saving.id ? keysOf([saving]) : []),
    addHistory: (savings) => record(savings, keysOf(savings)),
  };
}

export function formatEntries(entries: readonly Entry[]): string {
  return entries.map(formatEntry).join("");
}

function counts(saving: Saving): Omit<Entry, keyof Origin | "at"> {
  const { tool, part, tokensBefore, tokensAfter, lossless } = saving;
  return {
    tool: tool.slice(0, MAX_TOOL_CHARS),
    part: part || undefined,
    tokensBefore,
    tokensAfter,
    tokensWithheld: lossless ? 0 : Math.max(0, saving.tokensWithheld ?? tokensBefore - tokensAfter),
  };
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
    return checkValue(`${time} ${name}`) + checkValue(`${name} ${time}`);
  });
}
