/** One thing that a transform rewrote or left out. */
export interface Elision {
  readonly description: string;
  readonly lossless: boolean;
  /** Where withheld content can be found. */
  readonly recoverAt?: string;
}

export interface CompressionResult {
  readonly text: string;
  readonly lossless: boolean;
  readonly elisions: readonly Elision[];
  /** Why the text was left as it came. */
  readonly reason?: string;
}

export interface EngineContext {
  /** How many strings deep the text sits inside other data. */
  readonly depth?: number;
  /** The text is a file that the model may quote, so no line's content may change. */
  readonly verbatim?: boolean;
  /** `"all"` keeps every line number of a file read. Default `"sparse"`. */
  readonly lineNumbers?: "sparse" | "all";
  /** Only the simplest notations, for small models. */
  readonly plain?: boolean;
}

export interface ToolCall {
  readonly id?: string;
  readonly tool: string;
  readonly input?: unknown;
  readonly output: string;
  readonly isError?: boolean;
  /** The output must still be JSON when it is sent, so only the strings in it may shrink. */
  readonly staysJson?: boolean;
  /**
   * For a result that has several texts: give the call once for each, with `part` left out for the
   * first and 1, 2, … for the others. They count as one call.
   */
  readonly part?: number;
}
