import { checkValue } from "@headroom/core";
import { piecesOf } from "../compaction/ids.ts";
import type { Result, Sent } from "../history/result.ts";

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

const PART_FIELDS = ["text", "content", "compressed", "room"] as const;
const MEDIA_FIELDS = ["kind", "data", "url"] as const;

/** Whether a result just read would be sent as a cached one was, after the same earlier results. */
export function isSameResult(cached: Result, fresh: Result): boolean {
  if (FLAGS.some((flag) => cached[flag] !== fresh[flag])) return false;
  const [left, right] = [cached.call, fresh.call];
  if (left.id !== right.id || left.tool !== right.tool || left.input !== right.input) return false;
  if (digests.has(cached)) return digests.get(cached) === digestOf(fresh);
  return (
    isSameList(cached.parts, fresh.parts, PART_FIELDS) &&
    isSameList(cached.media, fresh.media, MEDIA_FIELDS) &&
    cached.media.every(({ texts }, at) => texts.join("\n") === fresh.media[at]?.texts.join("\n"))
  );
}

function isSameList<Item>(
  left: readonly Item[],
  right: readonly Item[],
  fields: readonly (keyof Item)[],
): boolean {
  return (
    left.length === right.length &&
    left.every((item, at) => fields.every((field) => item[field] === right[at]?.[field]))
  );
}

function digestOf({ parts, media }: Result): string {
  const values = [
    ...parts.flatMap((part) => PART_FIELDS.map((field) => part[field])),
    ...media.flatMap((item) => [...MEDIA_FIELDS.map((field) => item[field]), ...item.texts]),
  ];
  const digest = (value: unknown): unknown =>
    typeof value === "string" ? [value.length, ...piecesOf(value).map(checkValue)] : value;
  return values.map(digest).join();
}
