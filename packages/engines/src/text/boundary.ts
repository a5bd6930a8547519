import { commonPrefixLength, unitAt } from "@headroom/core";

/** Letters and digits. All that is not ASCII counts too, so no cut splits a surrogate pair. */
export function isWordCode(code: number): boolean {
  return (
    isDigitCode(code) || (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code >= 128
  );
}

export function isDigitCode(code: number): boolean {
  return code >= 48 && code <= 57;
}

function joinsDigits(code: number): boolean {
  return code === 46 || code === 58;
}

/** Whether a reader can put `text` together again from a cut at `at`: no word, number or time of day is split. */
export function isBoundary(text: string, at: number): boolean {
  if (at <= 0 || at >= text.length) return true;
  const before = unitAt(text, at - 1);
  const after = unitAt(text, at);
  if (isWordCode(before) && isWordCode(after)) return isAroundTimeLetter(text, at);
  if (before === 92) return false;
  if (isDigitCode(before) && joinsDigits(after)) return !isDigitCode(unitAt(text, at + 1));
  return !(isDigitCode(after) && joinsDigits(before) && isDigitCode(unitAt(text, at - 2)));
}

/** The `T` of `2026-03-21T17:24:31Z` parts the date from the time, on either side. */
function isAroundTimeLetter(text: string, at: number): boolean {
  const letter = unitAt(text, at) === 84 ? at : at - 1;
  return text[letter] === "T" && text[letter - 3] === "-" && text[letter + 3] === ":";
}

export interface Affixes {
  readonly prefix: string;
  readonly suffix: string;
}

/** What is left of a text that starts and ends with these. */
export function withoutAffixes(text: string, { prefix, suffix }: Affixes): string {
  return text.slice(prefix.length, text.length - suffix.length);
}

/** What all of `texts` start and end with, cut at boundaries and leaving each a middle. */
export function commonAffixes(texts: readonly string[]): Affixes {
  const first = texts[0]!;
  let shortest = first.length;
  let shared = first;
  for (const text of texts) {
    shortest = Math.min(shortest, text.length);
    if (text.slice(0, shared.length) !== shared)
      shared = shared.slice(0, commonPrefixLength(shared, text));
  }
  let prefix = Math.max(0, Math.min(shared.length, shortest - 1));
  while (prefix > 0 && !texts.every((text) => isPrefixBoundary(text, prefix))) prefix--;

  let suffix = Math.max(0, shortest - 1 - prefix);
  for (const text of texts) {
    if (suffix === 0) break;
    if (text.slice(-suffix) === first.slice(-suffix)) continue;
    let length = 0;
    while (unitAt(text, text.length - 1 - length) === unitAt(first, first.length - 1 - length))
      length++;
    suffix = length;
  }
  while (suffix > 0 && !texts.every((text) => isSuffixBoundary(text, text.length - suffix))) {
    suffix--;
  }
  return { prefix: first.slice(0, prefix), suffix: first.slice(first.length - suffix) };
}

/** An hour may go with its date. The colon stays behind, so that `:24:31` is not read as a time of day. */
function isPrefixBoundary(text: string, at: number): boolean {
  return isBoundary(text, at) || (text[at] === ":" && text[at - 3] === "T" && text[at + 3] === ":");
}

/** A unit, a zone letter or zero seconds may leave a number, as what remains still reads right. */
function isSuffixBoundary(text: string, at: number): boolean {
  if (isBoundary(text, at)) return true;
  if (!isDigitCode(unitAt(text, at - 1))) return false;
  return text.length - at <= 4 && /^(?:Z|ms|s|:00Z)$/.test(text.slice(at));
}
