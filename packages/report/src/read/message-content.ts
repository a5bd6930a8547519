import { createMessageReader } from "@headroom/messages/transcripts";

/** Fields that are bookkeeping, media or ciphertext, and so no measure of what a model reads. */
const NOT_PROSE = new RegExp(
  `^(${[
    "id|\\w+_id|\\w+Id|type|role|status|caller|cache_control|stop_\\w+|stopReason|internal_\\w+",
    "api|provider|model|usage",
    "signature|\\w+Signature|encrypted_content",
    "data|media_type|mimeType|\\w+_url",
  ].join("|")})$`,
);
/** Fields that a model reads, but that nobody said. */
const NOT_WORDS = /^(thinking|name|input|arguments|args)$/;

export function isMessage(item: unknown): boolean {
  const events = createMessageReader().read(item);
  return events.length > 0 && !events.some(({ kind }) => kind === "unknown");
}

/** The strings in `value` that a model reads, one to a line. */
export function proseOf(value: unknown): string {
  return stringsUnder(value, (key) => !NOT_PROSE.test(key));
}

/** The part of a message's prose that a compaction keeps whole. */
export function wordsOf(message: unknown): string {
  return stringsUnder(message, (key) => !NOT_PROSE.test(key) && !NOT_WORDS.test(key));
}

function stringsUnder(value: unknown, isWanted: (key: string) => boolean): string {
  const strings: string[] = [];
  const queue = [value];
  for (const item of queue) {
    if (typeof item === "string") strings.push(item);
    else if (typeof item === "object" && item !== null) {
      for (const [key, field] of Object.entries(item)) if (isWanted(key)) queue.push(field);
    }
  }
  return strings.join("\n");
}
