import { createHeadroom, savedIdOf, type ToolCall } from "headroom";

/** A result as the tool gave it, as far as the recording tells. */
export interface Recovered {
  readonly original: ToolCall;
  /** What the model was really sent, if that was Headroom's own output. */
  readonly recorded?: string;
  /** Headroom's output, whose base or saved result is gone. It is counted as it stands. */
  readonly isStranded?: true;
}

/** Undoes what Headroom did, if the recording was made with it on. Previews lead to its usual store. */
export async function recoverOriginals(calls: readonly ToolCall[]): Promise<Recovered[]> {
  const stranded = new Set<number>();
  const outputs = await createHeadroom().restore(calls, {
    onError: (_, index) => stranded.add(index),
  });
  return calls.map((call, index) => {
    const output = outputs[index] ?? call.output;
    if (output !== call.output) return { original: { ...call, output }, recorded: call.output };
    return stranded.has(index) || savedIdOf(output)
      ? { original: call, isStranded: true }
      : { original: call };
  });
}
