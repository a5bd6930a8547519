import {
  type RetrieveArgs,
  type RetrieveOutcome,
  type RetrieveTool,
  retrieveTool,
} from "@headroom/persist";
import type { ToolCall } from "@headroom/types";
import { settle } from "./options.ts";
import { createPersistence } from "./persistence.ts";
import { type RestoreOptions, restore } from "./restore.ts";
import { createSession, type Session, type SessionOptions } from "./session.ts";
import type { HeadroomOptions } from "./settings.ts";
import { namesTool } from "./tool-names.ts";

export interface Headroom {
  session(options?: SessionOptions): Session;
  /** The original outputs of calls as the model sees them, given in order and with their inputs. */
  restore(calls: readonly ToolCall[], options?: RestoreOptions): Promise<string[]>;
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
  return {
    session: (sessionOptions) => createSession(settings, persistence, sessionOptions),
    restore: (calls, restoreOptions) => restore(calls, settings, persistence, restoreOptions),
    retrieve: async (args) => (await persistence.retrieve(args)).text,
    tryRetrieve: (args) => persistence.retrieve(args),
    retrieveTool,
    excludes: (tool) => namesTool(settings.exclude, tool),
  };
}
