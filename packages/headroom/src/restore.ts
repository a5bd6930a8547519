import { checkOptions, HeadroomError, restoringOrder } from "@headroom/core";
import type { ToolCall } from "@headroom/types";
import { checkedCalls } from "./calls.ts";
import { type Undone, undoStages } from "./chain.ts";
import { validateRestoreOptions } from "./generated/validators.ts";
import type { Settings } from "./options.ts";
import { StageWindows } from "./stage-windows.ts";

export interface RestoreOptions {
  /** Hears of each result that cannot be restored, which then comes back as it was sent. Default: throw. */
  readonly onError?: ((error: Error, index: number) => void) | undefined;
}

/** One call of a history: how it was undone, or why it could not be. */
export interface Reading {
  readonly sent: ToolCall;
  undone?: Undone;
  /** The error of the first try. A later try may have succeeded, and then `undone` is set too. */
  error?: unknown;
  /** The later call with which it could first be undone, where its turn finished out of order. */
  laterBase?: Reading | undefined;
}

export async function restore(
  given: readonly ToolCall[],
  settings: Settings,
  options: RestoreOptions = {},
): Promise<string[]> {
  checkOptions(validateRestoreOptions, options);
  const readings = await readHistory(checkedCalls(given, "restore"), settings, true);
  return readings.map((reading, index) => {
    reportFailure(reading, index, settings, options);
    return reading.undone?.original ?? reading.sent.output;
  });
}

/** Undoes every call of a history. A call's pointers are resolved against the other calls. */
export async function readHistory(
  calls: readonly ToolCall[],
  settings: Settings,
  opensPreviews: boolean,
): Promise<Reading[]> {
  const window = new StageWindows(settings.decoders, "restoring");
  const readings = calls.map((sent): Reading => ({ sent }));
  const lacksBase = (index: number): boolean => {
    const { undone, error } = readings[index]!;
    return !undone && error instanceof HeadroomError && error.code === "MISSING_BASE";
  };
  let newest: Reading | undefined;
  for (const { index, isFirstTry } of restoringOrder(calls.length, lacksBase)) {
    const reading = readings[index]!;
    if (isFirstTry) newest = reading;
    try {
      reading.undone = await undoStages(reading.sent, settings, window, opensPreviews);
      if (!isFirstTry) reading.laterBase = newest;
    } catch (error) {
      reading.error ??= error;
    }
    if (isFirstTry) window.commit(reading.sent, () => reading.undone?.original);
  }
  return readings;
}

/** Throws for a result that could not be undone, or tells `onError`. */
export function reportFailure(
  { sent, undone, error }: Reading,
  index: number,
  settings: Settings,
  { onError }: RestoreOptions,
): void {
  // An excluded tool's output is sent untouched, so a pointer in it is only text that it printed.
  if (undone || settings.excludes(sent.tool)) return;
  if (!onError) throw error;
  onError(error as Error, index);
}
