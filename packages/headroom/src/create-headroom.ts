import { HeadroomError } from "@headroom/core";
import { resolveReferences } from "@headroom/output-delta";
import { savedIdOf } from "@headroom/persist";
import type { ToolCall } from "@headroom/types";
import { restoreLifted } from "./lifted-text.ts";
import { type HeadroomOptions, namesTool, settle } from "./options.ts";
import { createPersistence } from "./persistence.ts";
import {
  type RetrieveArgs,
  type RetrieveOutcome,
  type RetrieveTool,
  retrieve,
  retrieveOutcome,
  retrieveTool,
} from "./retrieval.ts";
import { checked, createSession, type Session } from "./session.ts";

export interface Headroom {
  session(): Session;
  /** The original outputs of calls as the model sees them, given in order and with their inputs. */
  restore(calls: readonly ToolCall[]): Promise<string[]>;
  /** Part of a saved result. A mistake in `args`, which a model wrote, is answered in words. */
  retrieve(args: RetrieveArgs | unknown): Promise<string>;
  /** Like `retrieve`, but tells such an answer from content. */
  tryRetrieve(args: RetrieveArgs | unknown): Promise<RetrieveOutcome>;
  /** The definition to offer a model, so that it can call `retrieve`. */
  readonly retrieveTool: RetrieveTool;
  /** Whether the `exclude` option names this tool. */
  excludes(tool: string): boolean;
}

/** The whole chain. Throws at once if an option is unknown or ill-typed. */
export function createHeadroom(options: HeadroomOptions = {}): Headroom {
  const settings = settle(options);
  const persistence = createPersistence(settings);
  const { store } = persistence;
  return {
    session: () => createSession(settings, persistence),
    async restore(calls) {
      if (!Array.isArray(calls))
        throw new HeadroomError("INVALID_INPUT", "restore takes an array of calls.");
      const originals: string[] = [];
      for (const text of resolveReferences(calls.map(checked))) {
        const id = savedIdOf(text);
        originals.push(id === undefined ? restoreLifted(text) : await persistence.load(id));
      }
      return originals;
    },
    retrieve: (args) => retrieve(store, args, settings.maxChars),
    tryRetrieve: (args) => retrieveOutcome(store, args, settings.maxChars),
    retrieveTool,
    excludes: (tool) => namesTool(settings.exclude, tool),
  };
}
