/** What became of one history. Sizes count the characters of its results and nothing else. */
export interface MessagesStats {
  /** Texts that were considered. A result with several text parts counts once for each. */
  readonly results: number;
  /** How many of those were rewritten. */
  readonly compressed: number;
  /** Pointers to lines that the model already has. */
  readonly references: number;
  /** Results left alone because no call by the model in this history asked for them. */
  readonly unpaired: number;
  readonly charsBefore: number;
  readonly charsAfter: number;
  /** Why a request went as it came, references were off, or a stage fell back. Usually empty. */
  readonly reasons: readonly string[];
}

export function untouchedStats(reason: string): MessagesStats {
  return {
    results: 0,
    compressed: 0,
    references: 0,
    unpaired: 0,
    charsBefore: 0,
    charsAfter: 0,
    reasons: [reason],
  };
}
