/** Where one pointer in a sent text leads. Lines are 1-based and count the text as it was sent. */
export interface Reference {
  /** The line of this result that holds the pointer. */
  readonly line: number;
  /** The call it points into: 0 for this call, 1 for the one before, and so on. */
  readonly callsBack: number;
  readonly source: "output" | "input";
  readonly from: number;
  readonly to: number;
}
