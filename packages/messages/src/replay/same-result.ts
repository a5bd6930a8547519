import { checkValue } from "@headroom/core";
import { piecesOf } from "../compaction/ids.ts";
import type { Part, Result, Sent } from "../history/result.ts";
import type { Media } from "../shapes/media.ts";

/** For each cached result that was set aside, a digest in place of the content that it no longer holds. */
const digests = new WeakMap<Result, string>();

/** A result as the cache holds it. What is set aside takes no room there. */
export function forCache(result: Result, sent: Sent): Result {
  if (!sent.standIn) return { ...result, place: undefined, sent };
  const media = result.isReplaceable ? [] : result.media;
  const cached = { ...result, parts: [], media, place: undefined, sent };
  digests.set(cached, digests.get(result) ?? digestOf(result));
  return cached;
}

const FLAGS = [
  "arrival",
  "turn",
  "firstPart",
  "isError",
  "thinkingBefore",
  "isUserText",
  "staysJson",
  "isUntouched",
  "isReplaceable",
  "afterCompaction",
  "isAlone",
  "isLate",
  "endsTurn",
  "precedesStub",
] as const satisfies (keyof Result)[];

/** Whether a result just read would be sent as a cached one was, after the same earlier results. */
export function isSameResult(cached: Result, fresh: Result): boolean {
  if (FLAGS.some((flag) => cached[flag] !== fresh[flag])) return false;
  const [left, right] = [cached.call, fresh.call];
  if (left.id !== right.id || left.tool !== right.tool || left.input !== right.input) return false;
  if (digests.has(cached)) return digests.get(cached) === digestOf(fresh);
  const [before, now] = [valuesOf(cached), valuesOf(fresh)];
  return before.length === now.length && before.every((value, index) => value === now[index]);
}

function valuesOf({ parts, media }: Result): (string | number | undefined)[] {
  return [
    ...parts.flatMap(({ text, content, compressed, room }: Part) => [
      text,
      content,
      compressed,
      room,
    ]),
    ...media.flatMap(({ kind, data, url, texts }: Media) => [kind, data, url, ...texts]),
  ];
}

function digestOf(result: Result): string {
  const digest = (value: unknown): unknown =>
    typeof value === "string" ? [value.length, ...piecesOf(value).map(checkValue)] : value;
  return valuesOf(result).map(digest).join();
}
