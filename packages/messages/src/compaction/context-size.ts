import { estimateTokens, isRecord } from "@headroom/core";
import type { History } from "../history/read-history.ts";
import { tokensOfPart } from "../history/result.ts";
import { describeMedia, tokensOfMedia } from "../shapes/media.ts";

/** The tokens of the syntax around a message or a block. */
const TOKENS_PER_OBJECT = 3;
const MAX_DEPTH = 100;
/** Fields that the model does not read: signatures, and the metadata of hosts and frameworks. */
const UNREAD_KEY =
  /signature$|encrypted|^lc_|^(details|artifact|usage|\w*metadata|providerOptions)$/i;
const MEDIA_TYPE = /^(input_)?(image|document|file|audio|media)/;

/**
 * Gives a function that estimates messages of any shape: all their text, and their media by kind.
 * The results of `history`, and whatever two lists share, are estimated only once.
 */
export function contextCounter({ results }: History): (messages: readonly unknown[]) => number {
  const known = new Map(
    results.flatMap(({ parts }) => parts.map((part) => [part.text, tokensOfPart(part)])),
  );

  const knownObjects = new Map<object, number>();

  function tokensOf(value: unknown, depth: number): number {
    if (typeof value === "string") return known.get(value) ?? estimateTokens(value);
    if (typeof value !== "object" || value === null) return 1;
    const tokens = knownObjects.get(value) ?? tokensInside(value, depth);
    knownObjects.set(value, tokens);
    return tokens;
  }

  function tokensInside(value: object, depth: number): number {
    if (Array.isArray(value) && depth < MAX_DEPTH) {
      return value.reduce((sum: number, item) => sum + tokensOf(item, depth + 1), 0);
    }
    if (!isRecord(value) || ArrayBuffer.isView(value) || depth >= MAX_DEPTH) return 1;
    if (MEDIA_TYPE.test(String(value.type)) || "inlineData" in value || isRecord(value.image)) {
      const media = describeMedia(value);
      if (media.data ?? media.url) return tokensOfMedia(media);
    }
    let tokens = TOKENS_PER_OBJECT;
    for (const key of Object.keys(value)) {
      if (!UNREAD_KEY.test(key)) tokens += tokensOf(value[key], depth + 1);
    }
    return tokens;
  }
  return (messages) => Math.round(tokensOf(messages, 0));
}
