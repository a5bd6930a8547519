import { createMessageReader } from "@headroom/messages/transcripts";

/** Fields that are bookkeeping, media or ciphertext, and so no measure of what a model reads. */
const NOT_PROSE = [
  /^(id|\w+_id|\w+Id|type|role|status|caller|cache_control|stop_\w+|stopReason|internal_\w+)$/,
  /^(api|provider|model|usage)$/,
  /^(signature|\w+Signature|encrypted_content)$/,
  /^(data|media_type|mimeType|\w+_url)$/,
];

export function isMessage(item: unknown): boolean {
  const events = createMessageReader().read(item);
  return events.length > 0 && !events.some(({ kind }) => kind === "unknown");
}

/** The strings in `value` that a model reads, one to a line. */
export function proseOf(value: unknown): string {
  const strings: string[] = [];
  const queue = [value];
  for (const item of queue) {
    if (typeof item === "string") strings.push(item);
    else if (typeof item === "object" && item !== null) {
      for (const [key, field] of Object.entries(item)) {
        if (!NOT_PROSE.some((pattern) => pattern.test(key))) queue.push(field);
      }
    }
  }
  return strings.join("\n");
}
