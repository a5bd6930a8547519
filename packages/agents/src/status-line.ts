const SHORT_NUMBER = { notation: "compact", maximumSignificantDigits: 3 } as const;

/**
 * The line that a plugin shows in its agent's status bar, or undefined while there is nothing to say.
 *
 * @example
 * statusLine({ tokensSaved: 12_345, tokensSetAside: 96_000 }); // "12.3K tokens saved, 96K set aside"
 */
export function statusLine(totals: {
  tokensSaved: number;
  tokensSetAside: number;
}): string | undefined {
  const [saved, setAside] = [totals.tokensSaved, totals.tokensSetAside].map((tokens) =>
    Math.max(tokens, 0).toLocaleString("en-US", SHORT_NUMBER),
  );
  if (totals.tokensSetAside > 0) return `${saved} tokens saved, ${setAside} set aside`;
  return totals.tokensSaved > 0 ? `${saved} tokens saved` : undefined;
}
