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
  /** 1, 2, … for a further text in answer to the call before this one. They count as one call. */
  readonly part?: number;
}

/** A line on its way to the model, with what a later stage must know before it points at it. */
export interface SentLine {
  readonly text: string;
  /**
   * - `content` may become a pointer, and be pointed at.
   * - `heading` is content that governs the `member` lines after it.
   * - `definition` is needed by other lines, so it stays.
   * - `marker` stands for other lines, so it stays and is no base.
   * - `notice` is a failure or a host's block, which the model must see every time.
   */
  readonly role: "content" | "heading" | "member" | "definition" | "marker" | "notice";
  /** The definitions that this line's meaning hangs on; empty if it reads alone. */
  readonly hangsOn: string;
  /** What engines took it for. Kinds such as `prose` are known not to be a file's text. */
  readonly kind?: string;
}
