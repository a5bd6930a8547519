import { HeadroomError } from "@headroom/core";
import { isRetrieval } from "@headroom/persist";
import type { Headroom } from "./create-headroom.ts";
import { type HeadroomOptions, namesTool, settle } from "./options.ts";
import type { Persistence } from "./persistence.ts";
import { restore } from "./restore.ts";
import { createSession } from "./session.ts";

export type LosslessHeadroom = Pick<Headroom, "session" | "restore" | "excludes">;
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

/** The chain without its last stage. It asks no store anything, and a bundle leaves the stores out. */
export function createLosslessHeadroom(options: LosslessOptions = {}): LosslessHeadroom {
  const settings = settle({ ...options, persist: false });
  return {
    session: (sessionOptions) => createSession(settings, NO_STORE, sessionOptions),
    restore: (calls, restoreOptions) => restore(calls, settings, NO_STORE, restoreOptions),
    excludes: (tool) => namesTool(settings.exclude, tool),
  };
}
