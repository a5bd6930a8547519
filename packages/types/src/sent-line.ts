/** What a definition at the top of a result sets up for the lines below it. */
export type Declaration =
  /** A short name, which other lines use as it is spelled here. */
  | { readonly kind: "name"; readonly name: string }
  /** The columns of a table, and the name by which its rows may refer to them. */
  | { readonly kind: "shape"; readonly name?: string }
  /** Anything else about how the lines below are laid out. */
  | { readonly kind: "layout"; readonly name?: undefined };

/** A line on its way to the model, with what a later stage must know before it points at it. */
export interface SentLine {
  readonly text: string;
  /**
   * - `content` may become a pointer, and be pointed at.
   * - `heading` is content that governs the `member` lines after it.
   * - `definition` is needed by other lines, so it stays.
   * - `marker` stands for other lines, so it stays and is never pointed at.
   * - `notice` is a failure or a host's block, which the model must see every time.
   */
  readonly role: "content" | "heading" | "member" | "definition" | "marker" | "notice";
  /**
   * Stands for the definitions that the line's meaning depends on, and is empty if it reads alone.
   * Two lines with the same text mean the same only if this is equal too.
   */
  readonly hangsOn: string;
  readonly declares?: Declaration | undefined;
  /** It is neither a file's line nor a table's row, so a part of it may be replaced. */
  readonly isProse?: boolean | undefined;
}
