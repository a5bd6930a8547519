import type { Agent } from "@headroom/agents/list";
import type { ToolCall } from "headroom";

/** A coding agent's name, as the list in `@headroom/agents` has it. */
export type Host = Agent["name"];
export type Format = Host | "session file" | "messages" | "plain output";

/** One conversation as a file gives it, with those of its subagents if they are mixed in. */
export interface Recording {
  readonly name: string;
  readonly format: Format;
  readonly entries: AsyncIterable<Entry> | Iterable<Entry>;
}

/**
 * One entry of a recording: a message, a call or an event. Whatever it takes out of the context
 * goes before its message is added.
 */
export interface Entry {
  /** Absent in the main session. */
  readonly subagent?: string | undefined;
  /** The folder that the agent worked in. */
  readonly folder?: string | undefined;
  readonly time?: number | undefined;
  /** A number that grows through the recording, for the three fields below. */
  readonly place?: number;
  /** A compaction: the context keeps only the entries from this place on. `Infinity` keeps none. */
  readonly compactTo?: number | undefined;
  /** A step back: the context keeps only the entries before this place. */
  readonly rewindTo?: number | undefined;
  /** The host took the entries at these places out of the context, and kept the rest. */
  readonly cleared?: ReadonlySet<number> | undefined;
  /** With `compactTo`: the host had a model write a summary, and the user waited for it. */
  readonly summary?: Summary | undefined;
  /** The provider's count of all the input in the request that this message answers. */
  readonly contextTokens?: number | undefined;
  /** The host wrote this entry a second time, so it is context but does not count. */
  readonly isCopy?: boolean | undefined;
  /** In any shape that `@headroom/messages` reads. */
  readonly message?: unknown;
  readonly call?: ToolCall;
  readonly prose?: string;
  /** A record that the reader had no use for. */
  readonly unread?: unknown;
  /**
   * Ids of this entry. The same content under one of them in another recording is a copy, as in a
   * fork.
   */
  readonly origins?: readonly string[] | undefined;
}

export interface Summary {
  /** The context was full. Otherwise the user asked for it, perhaps with instructions. */
  readonly isAutomatic: boolean;
  readonly seconds?: number | undefined;
}

export interface Problem {
  /** Names the file, the line if there is one, and the cause. */
  readonly message: string;
  /** False for what is to be expected, such as the last line of a transcript still being written. */
  readonly isError: boolean;
}

/** A file that is left out, and why. That is an error only if the user named the file. */
export class LeftOut extends Error {}

export const NOT_UNDERSTOOD =
  "looks like a transcript, but its form is not understood; left out. `headroom report --help` lists the forms that are";
