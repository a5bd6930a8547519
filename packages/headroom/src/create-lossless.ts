import { HeadroomError } from "@headroom/core";
import { isRetrieval } from "@headroom/persist";
import type { Headroom } from "./create-headroom.ts";
import type { Persistence } from "./persistence.ts";
import { type PlainSession, startSession } from "./plain-session.ts";
import { restore } from "./restore.ts";
import { type HeadroomOptions, withDefaults } from "./settings.ts";
import { namesTool } from "./tool-names.ts";

export interface LosslessHeadroom extends Pick<Headroom, "restore" | "excludes"> {
  session(): PlainSession;
}

export type LosslessOptions = Omit<HeadroomOptions, "persist" | "maxChars" | "store" | "recover">;

async function refuse(): Promise<never> {
  throw new HeadroomError("STORE_FAILED", "This chain has no store.");
}

const NO_STORE: Persistence = {
  withhold: refuse,
  load: refuse,
  retrieve: refuse,
  owns: async () => false,
  isRetrieval: async (call) => isRetrieval(call),
};

/**
 * The chain without its last stage, for an adapter that replays a history and checks its own options.
 * It asks no store anything, and a bundle leaves out the stores, `trim` and the options' validator.
 */
export function createLosslessHeadroom(options: LosslessOptions = {}): LosslessHeadroom {
  const settings = withDefaults({ ...options, persist: false });
  return {
    session: () => startSession(settings, NO_STORE).session,
    restore: (calls, restoreOptions) => restore(calls, settings, NO_STORE, restoreOptions),
    excludes: (tool) => namesTool(settings.exclude, tool),
  };
}
