import type { ToolCall } from "headroom";
import type { Format, Summary } from "./recording.ts";

/** The tool named for a result that answers no call by the model. Headroom leaves those alone. */
export const UNPAIRED_TOOL = "(unpaired)";

export interface SessionSource {
  /** The file's path, followed by the subagent's id if the session is a subagent's. */
  readonly name: string;
  readonly format: Format;
  /** The name of the folder that the agent worked in. */
  project?: string;
  /** When the first thing that counts happened, in ISO form. */
  startedAt?: string;
}

/** One text in a model's context: a result, or else prose. */
export interface Item {
  readonly call?: ToolCall;
  readonly prose?: string;
  /** With prose: who spoke, and what they said, without reasoning and the inputs of calls. */
  readonly words?: { readonly role: "user" | "assistant"; readonly text: string };
  readonly place: number;
  /** False for what is in the context but is counted elsewhere, or lies before the period. */
  readonly counts: boolean;
}

/** What a model saw at one time. Its results may point at one another, but not outside it. */
export interface ContextWindow {
  readonly session: SessionSource;
  /** What ended the window before it. */
  readonly after: Ending;
  /** What ended this one. */
  readonly until: Ending;
  readonly summary?: Summary | undefined;
  /** The provider's count for the window's last request, which held its first `items` items. */
  readonly lastRequest?: { readonly tokens: number; readonly items: number } | undefined;
  readonly items: readonly Item[];
}

/** `nothing` is a recording's start or end, and `full` is our own limit on what is held. */
export type Ending = "nothing" | "compaction" | "rewind" | "full";
