import { unitAt } from "./unit-at.ts";

/** The length of the prefix that two texts share, up to `limit`. */
export function commonPrefixLength(left: string, right: string, limit = left.length): number {
  const end = Math.min(limit, left.length, right.length);
  let length = 0;
  while (length < end && unitAt(left, length) === unitAt(right, length)) length++;
  return length;
}
