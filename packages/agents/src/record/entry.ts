/** Who compressed a result. */
export interface Origin {
  /** The coding agent, such as `claude`. Absent where it is not known. */
  readonly agent?: string | undefined;
  readonly via: "plugin" | "wrap" | "proxy" | "mcp" | "run";
}

/** One line of the savings record. It holds counts and names, never a result's content. */
export type Entry = ResultEntry | CompactionEntry;

interface Stamp extends Origin {
  /** Milliseconds since 1970. */
  readonly at: number;
  /** The same for every sending of one text. Absent for a text that is sent only once. */
  readonly key?: string | undefined;
}

export interface CompactionEntry extends Stamp {
  /** How many results and inputs became stubs. */
  readonly setAside: number;
  /** How much smaller the context became. */
  readonly tokensSetAside: number;
}

export interface ResultEntry extends Stamp {
  readonly tool: string;
  /** A further text of a result that is already counted. */
  readonly part?: number | undefined;
  readonly tokensBefore: number;
  readonly tokensAfter: number;
  /** How much of the difference is content that the model did not get. */
  readonly tokensWithheld: number;
}

/**
 * Tells a compaction's entry from a result's.
 *
 * @example
 * entries.filter(isCompaction).length;
 */
export function isCompaction(entry: Entry): entry is CompactionEntry {
  return "setAside" in entry;
}

/** The line break comes first, so that what a killed writer left cannot swallow this line. */
export function formatEntry(entry: Entry): string {
  return `\n${JSON.stringify(entry)}`;
}

/** The entries in a file of the record. A torn or foreign line is left out. */
export function parseEntries(text: string): Entry[] {
  return text.split("\n").flatMap((line) => {
    try {
      const entry = JSON.parse(line.trim());
      return isEntry(entry) ? [entry] : [];
    } catch {
      return [];
    }
  });
}

function isEntry(entry: Entry): boolean {
  const counts = isCompaction(entry)
    ? [entry.setAside, entry.tokensSetAside]
    : [entry.tokensBefore, entry.tokensAfter, entry.tokensWithheld];
  const names = [entry.via, entry.agent ?? "", isCompaction(entry) ? "" : entry.tool];
  return (
    [entry.at, ...counts].every((count) => Number.isSafeInteger(count) && count >= 0) &&
    names.every((name) => typeof name === "string") &&
    !Number.isNaN(new Date(entry.at).getTime())
  );
}

/**
 * Each text once, oldest first, as it was first sent. If a budget set it aside later, what that
 * took off is added as withheld.
 *
 * @example
 * countOnce([entry, entry]); // [entry]
 */
export function countOnce(entries: readonly Entry[]): Entry[] {
  const texts = new Map<unknown, Entry>();
  for (const entry of entries.toSorted((left, right) => left.at - right.at)) {
    const key = entry.key ?? entry;
    const first = texts.get(key);
    if (first === undefined) {
      texts.set(key, entry);
    } else if (
      !isCompaction(entry) &&
      !isCompaction(first) &&
      entry.tokensWithheld > 0 &&
      entry.tokensAfter < first.tokensAfter
    ) {
      const tokensWithheld = first.tokensWithheld + first.tokensAfter - entry.tokensAfter;
      texts.set(key, { ...first, tokensAfter: entry.tokensAfter, tokensWithheld });
    }
  }
  return [...texts.values()];
}
