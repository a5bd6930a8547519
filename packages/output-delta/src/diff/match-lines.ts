import fastDiff from "fast-diff";

/**
 * fast-diff takes quadratic time and has no deadline. Each region given to it uses up the square of
 * its line count from this budget.
 */
const WORK_BUDGET = 12_000_000;
const MAX_ANCHOR_ROUNDS = 8;

interface Region {
  oldFrom: number;
  oldTo: number;
  newFrom: number;
  newTo: number;
}

/**
 * For each old line, its position in the new text, or -1 if it was removed. Gives `null` if
 * matching would take too much work. Each line is given as an id, and equal lines have equal ids.
 */
export function matchLines(before: Int32Array, after: Int32Array): Int32Array | null {
  const partners = new Int32Array(before.length).fill(-1);
  let budget = WORK_BUDGET;

  function match({ oldFrom, oldTo, newFrom, newTo }: Region, round: number): boolean {
    while (oldFrom < oldTo && newFrom < newTo && before[oldFrom] === after[newFrom]) {
      partners[oldFrom++] = newFrom++;
    }
    while (oldFrom < oldTo && newFrom < newTo && before[oldTo - 1] === after[newTo - 1]) {
      partners[--oldTo] = --newTo;
    }
    if (oldFrom === oldTo || newFrom === newTo) return true;
    const left = before.subarray(oldFrom, oldTo);
    const right = after.subarray(newFrom, newTo);

    const anchors = round < MAX_ANCHOR_ROUNDS ? findAnchors(left, right) : [];
    if (anchors.length > 0) {
      const gap = { oldFrom, oldTo, newFrom, newTo };
      for (const [oldAt, newAt] of anchors) {
        if (!match({ ...gap, oldTo: oldFrom + oldAt, newTo: newFrom + newAt }, round + 1))
          return false;
        partners[oldFrom + oldAt] = newFrom + newAt;
        gap.oldFrom = oldFrom + oldAt + 1;
        gap.newFrom = newFrom + newAt + 1;
      }
      return match(gap, round + 1);
    }

    const oldShared = positionsAlsoIn(left, right);
    const newShared = positionsAlsoIn(right, left);
    const pair = (oldAt: number, newAt: number): void => {
      partners[oldFrom + oldShared[oldAt]!] = newFrom + newShared[newAt]!;
    };
    const cost = (oldShared.length + newShared.length) ** 2;
    if (cost > budget)
      return matchInPlace(left, right, (at) => (partners[oldFrom + at] = newFrom + at));
    budget -= cost;
    diffSmall(
      oldShared.map((at) => left[at]!),
      newShared.map((at) => right[at]!),
      pair,
    );
    return true;
  }

  const whole = { oldFrom: 0, oldTo: before.length, newFrom: 0, newTo: after.length };
  return match(whole, 0) ? partners : null;
}

function positionsAlsoIn(lines: Int32Array, others: Int32Array): number[] {
  const known = new Set(others);
  return [...lines.keys()].filter((at) => known.has(lines[at]!));
}

/**
 * Pairs lines by position, if both sides are equally long and nine in ten lines agree. This serves
 * a region that is too large for fast-diff and has no unique line to anchor on.
 */
function matchInPlace(left: Int32Array, right: Int32Array, keep: (at: number) => void): boolean {
  if (left.length !== right.length) return false;
  const same = [...left.keys()].filter((at) => left[at] === right[at]);
  if (same.length < left.length * 0.9) return false;
  same.forEach(keep);
  return true;
}

/**
 * Runs fast-diff with one character standing for each line. The work budget keeps a region far
 * below 55,295 distinct lines, past which those characters would be surrogates.
 */
function diffSmall(
  left: number[],
  right: number[],
  pair: (oldAt: number, newAt: number) => void,
): void {
  const codes = new Map<number, string>();
  const encode = (id: number): string => {
    if (!codes.has(id)) codes.set(id, String.fromCharCode(codes.size + 1));
    return codes.get(id)!;
  };
  let oldAt = 0;
  let newAt = 0;
  for (const [operation, { length }] of fastDiff(
    left.map(encode).join(""),
    right.map(encode).join(""),
  )) {
    if (operation === fastDiff.DELETE) oldAt += length;
    else if (operation === fastDiff.INSERT) newAt += length;
    else for (let step = 0; step < length; step++) pair(oldAt++, newAt++);
  }
}

/** The longest chain, in order on both sides, of lines that occur exactly once on each. */
function findAnchors(left: Int32Array, right: Int32Array): [oldAt: number, newAt: number][] {
  const onlyPlaces = (lines: Int32Array): Map<number, number> => {
    const places = new Map<number, number>();
    for (const [at, id] of lines.entries()) places.set(id, places.has(id) ? -1 : at);
    return places;
  };
  const inRight = onlyPlaces(right);
  type Link = { oldAt: number; newAt: number; previous: Link | undefined };
  const tails: Link[] = [];
  for (const [id, oldAt] of onlyPlaces(left)) {
    const newAt = inRight.get(id) ?? -1;
    if (oldAt < 0 || newAt < 0) continue;
    let low = 0;
    for (let high = tails.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (tails[middle]!.newAt < newAt) low = middle + 1;
      else high = middle;
    }
    tails[low] = { oldAt, newAt, previous: tails[low - 1] };
  }
  const chain: [number, number][] = [];
  for (let link = tails.at(-1); link; link = link.previous) chain.push([link.oldAt, link.newAt]);
  return chain.reverse();
}
