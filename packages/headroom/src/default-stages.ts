import { compress, engines, expand } from "@headroom/engines";
import { nested } from "@headroom/nested";
import { outputDelta } from "@headroom/output-delta";
import { persist } from "@headroom/persist";
import { textPart } from "@headroom/text-part";
import type { Stage } from "@headroom/types";

/**
 * The five stages, in their order. Leave some out, or add your own.
 *
 * @example
 * createHeadroom({ stages: [myStage, ...defaultStages()] });
 */
export function defaultStages(): Stage[] {
  return [textPart(), engines(), nested({ compress, expand }), outputDelta(), persist()];
}

/** Adds each missing default stage at its usual place, so that all our formats can be restored. */
export function withDefaultStages(stages: readonly Stage[]): Stage[] {
  const all = [...stages];
  let place = all.length;
  for (const stage of defaultStages().reverse()) {
    const at = all.findIndex(({ name }) => name === stage.name);
    if (at < 0) all.splice(place, 0, stage);
    else place = at;
  }
  return all;
}
