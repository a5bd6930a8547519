import type { Reference } from "@headroom/output-delta";

export type StageName = "text-part" | "nested" | "engines" | "output-delta" | "verify" | "persist";

/** What one stage did to one result. Sizes are in characters. */
export interface Step {
  readonly name: StageName;
  readonly before: number;
  readonly after: number;
  /** Why the stage declined; absent when it did its work. */
  readonly reason?: string;
  /** The stage broke or decoded wrongly, and the chain fell back on text it could trust. */
  readonly failed?: true;
}

export interface ProcessResult {
  /** What to send to the model. */
  readonly text: string;
  /** False only when content was withheld. */
  readonly lossless: boolean;
  readonly steps: readonly Step[];
  /** Where each pointer in `text` leads. */
  readonly references: readonly Reference[];
  readonly persisted?: { readonly id: string; readonly path?: string };
}

export interface ProcessOptions {
  /** Sees the text after each stage that changed it, so that a report can count tokens by stage. */
  readonly onStage?: (name: StageName, text: string) => void;
  /** For this call, in place of the session's limit. */
  readonly maxChars?: number;
  /** Write this result as with `references: false`. Later ones may still point at it. */
  readonly alone?: boolean;
  /** Send this text, such as a stub, in place of the result. The call counts, but is no base. */
  readonly sendAs?: string;
  /** Says whether a rewrite can be sent. If not, the original is sent and remembered. */
  readonly accept?: (text: string) => boolean;
}
