import { commonPrefixLength } from "@headroom/core";
import { isPaired, isSeam } from "./seams.ts";

/** What several texts start and end with. Each text is then only what stands in between. */
export interface Affixes {
  readonly prefix: string;
  readonly suffix: string;
}

/** Stands between a prefix and a suffix, where each text's own part goes. */
export const HOLE = "…";

const NO_AFFIXES: Affixes = { prefix: "", suffix: "" };
/** How often affixes are shortened to keep brackets in pairs, before they are given up. */
const MAX_ATTEMPTS = 8;
const OPENER = /["'`([{]/g;
const CLOSER = /["'`)\]}]/;

export function withoutAffixes(text: string, { prefix, suffix }: Affixes): string {
  return text.slice(prefix.length, text.length - suffix.length);
}

/** Whether `text` has these affixes around a middle that may be cut out. */
export function hasAffixes(text: string, affixes: Affixes): boolean {
  const { prefix, suffix } = affixes;
  const end = text.length - suffix.length;
  if (end <= prefix.length || !text.startsWith(prefix) || !text.endsWith(suffix)) return false;
  return isSeam(text, prefix.length) && isSeam(text, end) && keepsPairs([text], affixes);
}

/**
 * What all of `texts` start and end with, cut at seams and leaving each a middle.
 *
 * @example
 * commonAffixes(["paid $28,000 net", "paid $31,000 net"]); // { prefix: "paid ", suffix: " net" }
 */
export function commonAffixes(texts: readonly string[]): Affixes {
  const first = texts[0]!;
  let shortest = first.length;
  let start = first.length;
  for (const text of texts) {
    shortest = Math.min(shortest, text.length);
    start = commonPrefixLength(first, text, start);
  }
  const prefixUpTo = (most: number): string => {
    let length = Math.max(0, most);
    while (length > 0 && !texts.every((text) => isSeam(text, length))) length--;
    return first.slice(0, length);
  };
  const suffixUpTo = (most: number): string => {
    let length = Math.max(0, most);
    while (length > 0 && !texts.every((text) => isSeam(text, text.length - length))) length--;
    return first.slice(first.length - length);
  };

  let prefix = prefixUpTo(Math.min(start, shortest - 1));
  let suffix = suffixUpTo(commonSuffixLength(texts, shortest - 1 - prefix.length));
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    if (keepsPairs(texts, { prefix, suffix })) return { prefix, suffix };
    // A bracket or quote whose partner is in the middle goes back there.
    if (isPaired(prefix))
      suffix = suffixUpTo(suffix.length - 1 - Math.max(0, suffix.search(CLOSER)));
    else prefix = prefixUpTo([...prefix.matchAll(OPENER)].at(-1)?.index ?? 0);
  }
  return NO_AFFIXES;
}

function commonSuffixLength(texts: readonly string[], most: number): number {
  const first = texts[0]!;
  let shared = most > 0 ? first.slice(-most) : "";
  for (const text of texts) {
    if (text.endsWith(shared)) continue;
    let length = 0;
    while (text[text.length - 1 - length] === shared[shared.length - 1 - length]) length++;
    shared = shared.slice(shared.length - length);
  }
  return shared.length;
}

/** A pair may stand around the hole, as in `load(…)`, if each middle has only pairs of its own. */
function keepsPairs(texts: readonly string[], affixes: Affixes): boolean {
  const { prefix, suffix } = affixes;
  if (!isPaired(prefix + HOLE + suffix)) return false;
  return isPaired(prefix) || texts.every((text) => isPaired(withoutAffixes(text, affixes)));
}
