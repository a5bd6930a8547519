import type { Reference } from "@headroom/types";

/** The names of the default stages. A stage of your own has any other. */
export type StageName =
  "text-part" | "engines" | "nested" | "output-delta" | "persist" | (string & {});

/** What one stage did to one result. Sizes are in characters. */
export interface Step {
  readonly name: StageName;
  readonly before: number;
  readonly after: number;
  /** Why the stage declined; absent when it did its work. */
  readonly reason?: string;
  /** The stage threw, or its `undo` was wrong, so its text was discarded. */
  readonly failed?: true;
}

export interface ProcessResult {
  /** What to send to the model. */
  readonly text: string;
  /** False only when content was withheld. */
  readonly lossless: boolean;
  /** The receipt: one step for each stage. */
  readonly steps: readonly Step[];
  /** Where each pointer in `text` leads. */
  readonly references: readonly Reference[];
  readonly persisted?: { readonly id: string; readonly path?: string };
}

export interface ProcessOptions {
  /** Sees the text after each stage that changed it, so that a report can count tokens by stage. */
  readonly onStage?: ((name: StageName, text: string) => void) | undefined;
  /** For this call, in place of the session's limit. */
  readonly maxChars?: number | undefined;
  /** Write this result as with `references: false`. Later ones may still point at it. */
  readonly alone?: boolean | undefined;
}

/** What one result cost before and after. Tokens are estimates. */
export interface ResultFigures {
  readonly tool: string;
  readonly id?: string;
  readonly charsBefore: number;
  readonly charsAfter: number;
  readonly tokensBefore: number;
  readonly tokensAfter: number;
  readonly lossless: boolean;
  readonly steps: readonly Step[];
}
