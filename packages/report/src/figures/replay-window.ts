import { type Headroom, isSameContent, messageOf } from "headroom";
import type { Item } from "../read/context-window.ts";
import { type Measurement, measureResult } from "./measure-result.ts";
import { type Recovered, recoverOriginals } from "./recover-originals.ts";

export interface Replayed extends Recovered, Measurement {
  readonly counts: boolean;
  /** Why what was sent did not give the original back, if it did not. */
  readonly failure?: string | undefined;
}

/** Sends a window's results through the chain, and restores what it sent. */
export async function replayWindow(
  items: readonly Item[],
  headroom: Headroom,
): Promise<Replayed[]> {
  const results = items.flatMap(({ call, counts }) => (call ? { call, counts } : []));
  const session = headroom.session();
  const replayed: Replayed[] = [];
  for (const [index, recovered] of (
    await recoverOriginals(results.map(({ call }) => call))
  ).entries()) {
    const { original, isStranded } = recovered;
    const measurement = await measureResult(session, original, isStranded && original.output);
    replayed.push({ ...recovered, ...measurement, counts: results[index]!.counts });
  }

  const errors = new Map<number, string>();
  const restored = await headroom.restore(
    replayed.map(({ original, result }) => ({ ...original, output: result.text })),
    { onError: (error, index) => errors.set(index, messageOf(error)) },
  );
  return replayed.map((each, index) => {
    const { original, result, isStranded } = each;
    const isSame = isSameContent(
      original.output,
      isStranded ? result.text : (restored[index] ?? ""),
    );
    return {
      ...each,
      failure: isSame ? undefined : (errors.get(index) ?? "it differs from the original"),
    };
  });
}
