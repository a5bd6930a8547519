import { codeUnitAt } from "./code-unit-at.ts";

/** The length of the prefix that two texts share, up to `limit`. */
export function commonPrefixLength(left: string, right: string, limit = left.length): number {
  const end = Math.min(limit, left.length, right.length);
  let length = 0;
  while (length < end && codeUnitAt(left, length) === codeUnitAt(right, length)) length++;
  return length;
}

/**
 * The first `most` matches of a global pattern, which must not match the empty string. `matchAll`
 * copies its pattern on every call, which costs more than reading a short text.
 */
export function matchesIn(text: string, pattern: RegExp, most = Infinity): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (matches.push(match) >= most) break;
  }
  pattern.lastIndex = 0;
  return matches;
}
