import { restoringOrder, unmarked } from "@headroom/core";
import type { Delivery, StageWindow, ToolCall } from "@headroom/types";
import { Ledger } from "./calls/ledger.ts";
import { hasReferenceHeader, resolve } from "./read/resolve.ts";
import { readReferenceFrame } from "./reference-frame.ts";
import { SeenText } from "./seen-text.ts";

/** A whole history as it was sent, for resolving its references. It forgets nothing. */
export class Restorer implements StageWindow {
  readonly #ledger = new Ledger();

  commit({ sent, original }: Delivery): void {
    this.#ledger.answer(this.#ledger.next(sent), new SeenText(sent.output), original);
  }

  /**
   * Resolves a call's references. It may be called again after `commit`, once a missing base has
   * come.
   */
  resolve(sent: ToolCall): string {
    if (!hasReferenceHeader(sent.output)) return sent.output;
    return resolve(sent.output, this.#ledger.next(sent), this.#ledger, true);
  }
}

export interface ResolveOptions {
  /** Hears of each output that does not resolve, which then comes back as it is. Default: throw. */
  readonly onError?: (error: unknown, index: number) => void;
}

/**
 * Each call's output with its references replaced by the lines that they point at.
 *
 * @example
 * const sent = calls.map((call) => ({ ...call, output: history.refer(call).text }));
 * resolveReferences(sent); // the outputs of `calls`
 */
export function resolveReferences(
  calls: readonly ToolCall[],
  { onError }: ResolveOptions = {},
): string[] {
  const restorer = new Restorer();
  const texts: (string | undefined)[] = [];
  const errors = new Map<number, unknown>();
  for (const { index, isFirstTry } of restoringOrder(calls.length, (at) => errors.has(at))) {
    const sent = calls[index]!;
    try {
      const passed = unmarked(sent.output) ?? "";
      texts[index] = readReferenceFrame(passed) ? passed : restorer.resolve(sent);
      errors.delete(index);
    } catch (error) {
      if (isFirstTry) errors.set(index, error);
    }
    if (isFirstTry) restorer.commit({ sent, original: () => texts[index] });
  }
  for (const [index, error] of errors) {
    if (!onError) throw error;
    onError(error, index);
  }
  return calls.map(({ output }, index) => texts[index] ?? output);
}
