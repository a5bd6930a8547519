import type { CompressionResult, Elision, EngineContext } from "@headroom/types";
import { mapStrings } from "./map-strings.ts";

/** How many times a compressor may re-enter a string inside a string. */
export const MAX_STRING_DEPTH = 2;
/** A shorter string is left alone. */
export const MIN_NESTED_CHARS = 1000;

export type Compress = (text: string, ctx: EngineContext) => CompressionResult;

export interface NestedResult {
  readonly value: unknown;
  readonly elisions: readonly Elision[];
  /** Characters saved. */
  readonly removed: number;
  readonly lossless: boolean;
}

/**
 * Replaces each long string in `value` by what `compress` makes of it, where that is shorter.
 * `value` is not changed. `depth` is the number of strings that it lies inside.
 *
 * @example
 * const { value, removed } = compressNestedStrings({ jobs: [{ id: 7, log }] }, compress);
 * // value is { jobs: [{ id: 7, log: compress(log).text }] }
 */
export function compressNestedStrings(
  value: unknown,
  compress: Compress,
  ctx: EngineContext = {},
  depth: number = ctx.depth ?? 0,
): NestedResult {
  if (depth >= MAX_STRING_DEPTH) return { value, elisions: [], removed: 0, lossless: true };

  const inner = { ...ctx, depth: depth + 1 };
  const accepted: CompressionResult[] = [];
  let removed = 0;
  const mapped = mapStrings(value, (text) => {
    if (text.length < MIN_NESTED_CHARS) return text;
    const result = compress(text, inner);
    if (result.text.length >= text.length) return text;
    accepted.push(result);
    removed += text.length - result.text.length;
    return result.text;
  });
  return {
    value: mapped,
    elisions: accepted.flatMap((result) => result.elisions),
    removed,
    lossless: accepted.every((result) => result.lossless),
  };
}

/**
 * Undoes `compressNestedStrings`. Every string goes to `expand`, as a compressed one may be short.
 *
 * @example
 * expandNestedStrings(compressNestedStrings(reply, compress).value, expand); // equals `reply`
 */
export function expandNestedStrings(value: unknown, expand: (text: string) => string): unknown {
  return mapStrings(value, expand);
}
