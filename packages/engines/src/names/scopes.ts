import { isWordCode } from "../text/boundary.ts";

/** A quote, perhaps escaped, or the end of a line, which closes them all. */
const QUOTE = /\\?["'`]|\n/g;

/**
 * For each place between two characters, a number for the innermost quoted string around it.
 * A phrase whose ends have the same number leaves every pair of quotes whole.
 */
export function findScopes(text: string): Int32Array {
  const scopes = new Int32Array(text.length + 1);
  const open: { quote: string; outer: number }[] = [];
  let scope = 0;
  let count = 0;
  let filled = 0;
  for (const { index, 0: quote } of text.matchAll(QUOTE)) {
    const end = index + quote.length;
    const closed = quote === "\n" ? 0 : open.findIndex((entry) => entry.quote === quote);
    // An apostrophe opens nothing, and inside a word it closes nothing either.
    const followsWord = quote.endsWith("'") && isWordCode(text.charCodeAt(index - 1));
    if (followsWord && (closed < 0 || isWordCode(text.charCodeAt(end)))) continue;

    scopes.fill(scope, filled, end);
    filled = end;
    if (closed < 0) open.push({ quote, outer: scope });
    scope = closed < 0 ? ++count : (open.splice(closed)[0]?.outer ?? scope);
  }
  return scopes.fill(scope, filled);
}
