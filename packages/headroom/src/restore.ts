import { expand } from "@headroom/engines";
import { resolveReferences } from "@headroom/output-delta";
import { savedIdOf } from "@headroom/persist";
import type { ToolCall } from "@headroom/types";
import { checkedCalls } from "./calls.ts";
import type { Persistence } from "./persistence.ts";
import type { Settings } from "./settings.ts";
import { namesTool } from "./tool-names.ts";

export interface RestoreOptions {
  /** Hears of each result that cannot be restored, which then comes back as it was sent. Default: throw. */
  readonly onError?: ((error: Error, index: number) => void) | undefined;
}

/** Undoes the stages, last first. */
export async function restore(
  given: readonly ToolCall[],
  settings: Settings,
  persistence: Persistence,
  { onError }: RestoreOptions = {},
): Promise<string[]> {
  const calls = checkedCalls(given, "restore");
  const unresolved = new Map<number, unknown>();
  const texts = resolveReferences(calls, {
    onError: (error, index) => unresolved.set(index, error),
  });
  const originals: string[] = [];
  for (const [index, { tool, output }] of calls.entries()) {
    try {
      if (unresolved.has(index)) throw unresolved.get(index);
      const id = savedIdOf(output);
      originals.push(id === undefined ? expand(texts[index]!) : await persistence.load(id));
    } catch (error) {
      // An excluded tool's text is never marked, so what only looks like ours is its own.
      if (!namesTool(settings.exclude, tool)) {
        if (!onError) throw error;
        onError(error as Error, index);
      }
      originals.push(output);
    }
  }
  return originals;
}
