import { HeadroomError } from "@headroom/core";
import {
  answerRetrieval,
  defineRetrieveTool,
  loadResult,
  type RetrieveArgs,
  type RetrieveOutcome,
  type RetrieveTool,
  retrieveTool,
} from "@headroom/persist";
import type { ToolCall } from "@headroom/types";
import { type HeadroomOptions, resolveOptions } from "./options.ts";
import { type RestoreOptions, restore } from "./restore.ts";
import { createSession, type Session, type SessionOptions } from "./session.ts";

export interface Headroom {
  session(options?: SessionOptions): Session;
  /** The original outputs of calls as the model sees them, given in order. */
  restore(calls: readonly ToolCall[], options?: RestoreOptions): Promise<string[]>;
  /** Part of a saved result. A mistake in `args`, which a model wrote, is answered in words. */
  retrieve(args: RetrieveArgs | unknown): Promise<string>;
  /** Like `retrieve`, but also says whether the text is saved content or an error message. */
  tryRetrieve(args: RetrieveArgs | unknown): Promise<RetrieveOutcome>;
  /** The definition to offer a model, so that it can call `retrieve`. */
  readonly retrieveTool: RetrieveTool;
  /** Deletes all that this `scope` has saved. */
  deleteSaved(): Promise<void>;
  /** Whether the `exclude` option names this tool. */
  excludes(tool: string): boolean;
}

/**
 * Sets up the chain, with its sessions, restoring and retrieval. Throws at once if an option is
 * unknown or ill-typed.
 *
 * @example
 * const headroom = createHeadroom({ maxChars: 20_000 });
 * const session = headroom.session();
 * const { text } = await session.process({ tool: "Bash", input: { command: "make" }, output });
 */
export function createHeadroom(options: HeadroomOptions = {}): Headroom {
  const settings = resolveOptions(options);
  const { store, maxChars, excludes, retrieveToolName: name } = settings;
  const tryRetrieve: Headroom["tryRetrieve"] = (args) =>
    answerRetrieval(args, (id) => loadResult(store(), id), maxChars);
  return {
    session: (sessionOptions) => createSession(settings, sessionOptions),
    restore: (calls, restoreOptions) => restore(calls, settings, restoreOptions),
    retrieve: async (args) => (await tryRetrieve(args)).text,
    tryRetrieve,
    retrieveTool: name === undefined ? retrieveTool : defineRetrieveTool({ name }),
    async deleteSaved() {
      const scoped = store();
      if (options.scope && "deleteSaved" in scoped) return scoped.deleteSaved();
      throw new HeadroomError("INVALID_OPTIONS", 'deleteSaved needs the option "scope".');
    },
    excludes,
  };
}
