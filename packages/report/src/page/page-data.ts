import type { Reference } from "headroom";
import type { ResultFigures, Tokens } from "../figures/report.ts";

/** One result, as the page's script gets it. */
export interface PageResult extends ResultFigures {
  readonly context: Tokens;
  readonly afterCompaction: boolean;
  readonly isError: boolean;
  /** Absent once the page is full. */
  readonly texts?: PageTexts;
}

export interface PageTexts {
  readonly original: string;
  /** Absent if it is the original. */
  readonly sent?: string;
  /** The strings of the input that a reference may point into, by their dotted path. */
  readonly inputs: Readonly<Record<string, string>>;
  readonly references: readonly Reference[];
}
