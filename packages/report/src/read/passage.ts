import type { ToolCall } from "headroom";

export type Format = "session file" | "Claude Code" | "Codex" | "messages" | "plain output";

/** The tool named for a result that answers no call by the model. Headroom leaves those alone. */
export const UNPAIRED_TOOL = "(unpaired)";

/** Something that entered a model's context, or emptied it. */
export type Entry =
  | { readonly kind: "result"; readonly call: ToolCall }
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "compaction" };

/** The next entries of one session. A long file is read as many passages. */
export interface Passage {
  readonly format: Format;
  /** Absent for the file's main session. */
  readonly subagent?: string | undefined;
  readonly entries: readonly Entry[];
}

export interface Problem {
  /** Names the file, the line if there is one, and the cause. */
  readonly message: string;
  /** False for what is to be expected, such as the last line of a transcript still being written. */
  readonly isError: boolean;
}

export function sessionName(file: string, { subagent }: Passage): string {
  return subagent === undefined ? file : `${file} (subagent ${subagent})`;
}
