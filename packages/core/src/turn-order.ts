/** No model makes more calls than this in one turn. */
export const MAX_TURN_CALLS = 64;

/**
 * The order in which to try to restore `count` results. A turn's calls may have finished in any
 * order, so a result whose base is missing is tried again after each of the next few.
 *
 * @example
 * for (const { index, isFirstTry } of restoringOrder(calls.length, (at) => missing.has(at))) …
 */
export function* restoringOrder(
  count: number,
  lacksBase: (index: number) => boolean,
): Generator<{ index: number; isFirstTry: boolean }> {
  let waiting: number[] = [];
  for (let index = 0; index < count; index++) {
    yield { index, isFirstTry: true };
    waiting = waiting.filter((at) => index - at < MAX_TURN_CALLS);
    // A result that has just been restored may be the base of another that is still waiting.
    for (let before = Infinity; waiting.length > 0 && waiting.length < before; ) {
      before = waiting.length;
      for (const at of waiting) yield { index: at, isFirstTry: false };
      waiting = waiting.filter(lacksBase);
    }
    if (lacksBase(index)) waiting.push(index);
  }
}
