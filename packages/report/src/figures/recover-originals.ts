import {
  createHeadroom,
  type HeadroomOptions,
  redactedOutput,
  savedIdOf,
  type ToolCall,
} from "headroom";
import type { Item } from "../read/context-window.ts";

/** A result as the tool gave it, as far as the recording tells. */
export interface Recovered {
  readonly original: ToolCall;
  /** False for a result that is only context: it is counted elsewhere, or lies before the period. */
  readonly counts: boolean;
  /** What the model was really sent, if that was Headroom's own output. */
  readonly recorded?: string;
  /** Headroom's output, whose base or saved result is gone. It is counted as it stands. */
  readonly isStranded?: true;
}

/**
 * The results among a window's items, redacted. If the recording was made with Headroom on, they
 * are restored first, and previews are opened from the default store.
 */
export async function recoverOriginals(
  items: readonly Item[],
  { scope, redact }: HeadroomOptions = {},
): Promise<Recovered[]> {
  const results = items.flatMap(({ call, counts }) => (call ? { call, counts } : []));
  const stranded = new Set<number>();
  const outputs = await createHeadroom({ scope }).restore(
    results.map(({ call }) => call),
    { onError: (_, index) => stranded.add(index) },
  );
  const recovered: Recovered[] = [];
  for (const [index, { call, counts }] of results.entries()) {
    const output = outputs[index] ?? call.output;
    const original = { ...call, output: await redactedOutput({ ...call, output }, redact) };
    if (output !== call.output) recovered.push({ original, counts, recorded: call.output });
    else if (stranded.has(index) || savedIdOf(output)) {
      recovered.push({ original, counts, recorded: output, isStranded: true });
    } else recovered.push({ original, counts });
  }
  return recovered;
}
