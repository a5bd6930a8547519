import { type Entry, isCompaction, type ResultEntry } from "@headroom/agents/record";

/** Tokens are estimates. `tokensBefore` is the sum of the other three. */
export interface Totals {
  readonly results: number;
  readonly tokensBefore: number;
  readonly tokensAfter: number;
  /** Removed without loss. */
  readonly tokensSaved: number;
  /** Previewed, or left out by a budget: the model must ask for it. */
  readonly tokensWithheld: number;
  readonly compactions: number;
  /** What compactions took out of the context, for the model to recall. No part of the sum above. */
  readonly tokensSetAside: number;
}

/** What `headroom stats --json` prints. */
export interface Summary extends Totals {
  readonly estimated: true;
  readonly since: string | null;
  /** In local time, oldest first. */
  readonly byDay: ReadonlyArray<{ readonly day: string } & Totals>;
  /** The largest saving first. An agent that is not known goes by our command's name. */
  readonly byAgent: ReadonlyArray<{ readonly agent: string } & Totals>;
  readonly byTool: ReadonlyArray<{ readonly tool: string } & Totals>;
}

export function totalsOf(entries: readonly Entry[]): Totals {
  const compactions = entries.filter(isCompaction);
  const sum = (count: (entry: ResultEntry) => number): number =>
    entries.reduce((total, entry) => total + (isCompaction(entry) ? 0 : count(entry)), 0);
  const tokensBefore = sum((entry) => entry.tokensBefore);
  const tokensAfter = sum((entry) => entry.tokensAfter);
  const tokensWithheld = sum((entry) => entry.tokensWithheld);
  return {
    results: sum((entry) => (entry.part ? 0 : 1)),
    tokensBefore,
    tokensAfter,
    tokensSaved: tokensBefore - tokensAfter - tokensWithheld,
    tokensWithheld,
    compactions: compactions.length,
    tokensSetAside: compactions.reduce((total, entry) => total + entry.tokensSetAside, 0),
  };
}

/** `record` is oldest first. */
export function summarize(record: readonly Entry[], since?: Date): Summary {
  const entries = record.filter(({ at }) => at >= (since?.getTime() ?? 0));
  const by = (nameOf: (entry: Entry) => string | undefined): Array<[string, Totals]> => {
    const groups = new Map<string, Entry[]>();
    for (const entry of entries) {
      const name = nameOf(entry);
      if (name !== undefined && !groups.get(name)?.push(entry)) groups.set(name, [entry]);
    }
    return [...groups].map(([name, group]) => [name, totalsOf(group)]);
  };
  const ranked = (nameOf: (entry: Entry) => string | undefined): Array<[string, Totals]> =>
    by(nameOf).sort(([, left], [, right]) => right.tokensSaved - left.tokensSaved);
  return {
    ...totalsOf(entries),
    estimated: true,
    since: since?.toISOString() ?? null,
    byDay: by(({ at }) => localDay(new Date(at))).map(([day, totals]) => ({ day, ...totals })),
    byAgent: ranked(({ agent, via }) => agent ?? via).map(([agent, totals]) => ({
      agent,
      ...totals,
    })),
    byTool: ranked((entry) => (isCompaction(entry) ? undefined : entry.tool)).map(
      ([tool, totals]) => ({ tool, ...totals }),
    ),
  };
}

function localDay(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}
