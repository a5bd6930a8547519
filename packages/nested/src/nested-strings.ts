import type { CompressionResult, Elision, EngineContext } from "@headroom/types";
import { mapStrings } from "./map-strings.ts";

/** How many times a compressor may re-enter a string inside a string. */
export const MAX_STRING_DEPTH = 2;
export const MIN_NESTED_CHARS = 1000;

export type Compress = (text: string, ctx: EngineContext) => CompressionResult;

export interface NestedResult {
  readonly value: unknown;
  readonly elisions: readonly Elision[];
  /** Characters saved. */
  readonly removed: number;
  readonly lossless: boolean;
}

/** Replaces each long string in `value` by what `compress` makes of it, where that is shorter. */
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

/** Gives every string in `value` to `expand`: a compressed one may be of any length. */
export function expandNestedStrings(value: unknown, expand: (text: string) => string): unknown {
  return mapStrings(value, expand);
}
