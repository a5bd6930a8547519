import type { Pointer, Report, ResultFigures, SessionFigures, Tokens } from "../figures/report.ts";

/** What the page's script is given. */
export interface PageData {
  /** Those that have results, by gain. */
  readonly sessions: readonly PageSession[];
  readonly tools: Report["tools"];
  readonly results: readonly PageResult[];
}

export interface PageSession extends SessionFigures {
  readonly shortName: string;
}

export interface PageResult extends ResultFigures {
  readonly context: Tokens;
  readonly afterCompaction: boolean;
  readonly isError: boolean;
  readonly persisted: boolean;
  readonly pointers: readonly Pointer[];
  readonly whyUnchanged?: string | undefined;
  readonly whySoLittle?: string | undefined;
  /** Absent once the page is full. */
  readonly texts?: PageTexts;
}

export interface PageTexts {
  /** The call's whole input, as indented JSON. Empty if it has none. */
  readonly input: string;
  readonly original: string;
  /** Absent if it is the original. */
  readonly sent?: string | undefined;
  /** The strings of the input that a pointer may lead into, by their dotted path. */
  readonly inputs: Readonly<Record<string, string>>;
}
