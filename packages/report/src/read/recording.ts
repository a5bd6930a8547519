import type { Agent } from "@headroom/agents/list";
import type { ToolCall } from "headroom";

/** A coding agent's name, as the list in `@headroom/agents` has it. */
export type Host = Agent["name"];
export type Format = Host | "session file" | "messages" | "plain output";

/** One conversation as a file gives it, with those of its subagents if they are mixed in. */
export interface Recording {
  readonly name: string;
  readonly format: Format;
  readonly turns: AsyncIterable<Turn> | Iterable<Turn>;
}

/** One step of a recording. What leaves the context does so before the step's message joins it. */
export interface Turn {
  /** Absent in the main session. */
  readonly subagent?: string | undefined;
  /** The folder that the agent worked in. */
  readonly folder?: string | undefined;
  readonly time?: number | undefined;
  /** A number that grows through the recording, for the three fields below. */
  readonly place?: number;
  /** A compaction: the context keeps only the turns from this place on. `Infinity` keeps none. */
  readonly compactTo?: number | undefined;
  /** A step back: the context keeps only the turns before this place. */
  readonly rewindTo?: number | undefined;
  /** The host took the turns at these places out of the context, and kept the rest. */
  readonly cleared?: ReadonlySet<number> | undefined;
  /** With `compactTo`: the host had a model write a summary, and the user waited for it. */
  readonly summary?: Summary | undefined;
  /** The provider's count of all the input in the request that this message answers. */
  readonly contextTokens?: number | undefined;
  /** The host wrote this turn a second time, so it is context but does not count. */
  readonly isCopy?: boolean | undefined;
  /** In any shape that `@headroom/messages` reads. */
  readonly message?: unknown;
  readonly call?: ToolCall;
  readonly prose?: string;
  /** A record that the reader had no use for. */
  readonly unread?: unknown;
  /** Keys of the turn. Another recording with the same content under one of them has a copy, as a fork does. */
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
