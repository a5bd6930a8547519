import { HeadroomError } from "@headroom/core";
import type { ToolCall } from "@headroom/types";
import { labelOf } from "./call-label.ts";
import { inputPassages } from "./input-passages.ts";
import type { CallName } from "./notation.ts";
import type { Passage } from "./passage.ts";

/** One call, as the model sees it. */
export interface Entry {
  readonly label: string;
  /** How many calls came before it, and how many of those had its label. */
  readonly serial: number;
  readonly rank: number;
  readonly inputs: ReadonlyMap<string, Passage>;
  output: Passage | undefined;
}

interface Namesakes {
  readonly entries: Entry[];
  /** How many have been dropped from the front. */
  dropped: number;
}

/** The calls so far. References count back from the present, so older calls do not matter. */
export class Ledger {
  readonly #byLabel = new Map<string, Namesakes>();
  #calls = 0;

  /** Adds a call, whose output is filled in once it is known. */
  open(call: ToolCall): Entry {
    const label = labelOf(call);
    const namesakes = this.#byLabel.get(label) ?? { entries: [], dropped: 0 };
    this.#byLabel.set(label, namesakes);
    const inputs = inputPassages(call.input);
    const rank = namesakes.dropped + namesakes.entries.length;
    const entry = { label, serial: this.#calls++, rank, inputs, output: undefined };
    namesakes.entries.push(entry);
    return entry;
  }

  /** Forgets every call before `serial`. */
  dropBefore(serial: number): void {
    for (const [label, namesakes] of this.#byLabel) {
      const kept = namesakes.entries.findIndex((entry) => entry.serial >= serial);
      if (kept < 0) this.#byLabel.delete(label);
      else namesakes.dropped += namesakes.entries.splice(0, kept).length;
    }
  }

  nameOf(base: Entry, current: Entry): CallName {
    const { label, rank } = base;
    return { label, back: base === current ? 0 : this.#countBefore(label, current) - rank };
  }

  find({ label, back }: CallName, field: string | undefined, current: Entry): Passage {
    const namesakes = this.#byLabel.get(label);
    const rank = this.#countBefore(label, current) - back;
    const entry = back === 0 ? current : namesakes?.entries[rank - namesakes.dropped];
    const passage = field === undefined ? entry?.output : entry?.inputs.get(field);
    if (passage) return passage;
    throw missingBase(
      current,
      `it points at ${back === 0 ? "its own input" : label}, which is not among the calls given`,
    );
  }

  #countBefore(label: string, current: Entry): number {
    if (label === current.label) return current.rank;
    const namesakes = this.#byLabel.get(label);
    return namesakes ? namesakes.dropped + namesakes.entries.length : 0;
  }
}

export function missingBase({ label, serial }: Entry, cause: string): HeadroomError {
  return new HeadroomError(
    "MISSING_BASE",
    `Result ${serial + 1} (${label}) cannot be restored: ${cause}. Pass every call since the last forget(), in order and with its input.`,
  );
}
