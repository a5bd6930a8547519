import { HeadroomError, parseFrame, readFrame } from "@headroom/core";
import { editsToRedact } from "./compress-messages.ts";
import { restored, withoutCompressed } from "./history/originals.ts";
import { readHistory } from "./history/read-history.ts";
import { redacted } from "./history/redact.ts";
import { withEdits } from "./json.ts";
import { type MessagesOptions, resolveOptions } from "./options.ts";

export interface RestoreMessagesOptions extends MessagesOptions {
  /** Gets each failure and the position of its message. That result then stays as it was sent. */
  readonly onError?: ((error: Error, at: number) => void) | undefined;
}

/**
 * The inverse of `compressMessages`, given the same options. Stubs and previews stay as they are.
 * Throws `MISSING_BASE` if a message that a reference points at has been removed.
 *
 * @example
 * const { messages } = await compressMessages(history);
 * await restoreMessages(messages); // equal to history
 */
export async function restoreMessages<Message>(
  messages: readonly Message[],
  options?: RestoreMessagesOptions,
): Promise<Message[]> {
  const settings = resolveOptions(options, "restore");
  const onError = options?.onError ?? rethrow;
  const read = readHistory(messages, settings);
  const given = [...messages];
  const whole = await restored(read, settings.chain, (error, { place }) =>
    onError(error, place?.at ?? -1),
  );
  for (const { call, parts, place } of read.unpaired) {
    for (const { text } of parts) {
      if (!isOwnPointerOfAnyCall(text)) continue;
      const message = `The result${call.id ? ` of ${call.id}` : ""} cannot be restored: it is a pointer, and its call is not in the history.`;
      onError(new HeadroomError("MISSING_BASE", message), place?.at ?? -1);
    }
  }
  const { results, unpaired, leftAlone } = settings.redact
    ? await redacted(whole, settings.redact)
    : whole;
  return withEdits(
    given,
    [...results, ...unpaired, ...leftAlone].map(withoutCompressed).flatMap(editsToRedact),
  );
}

/**
 * Whether a text looks like our own frame of pointers. Its call is missing, so it cannot be checked
 * in full, but a copy that a tool printed would have been marked as such.
 */
function isOwnPointerOfAnyCall(text: string): boolean {
  return (
    parseFrame(text) !== undefined && readFrame(text) === undefined && text.includes("[same as")
  );
}

function rethrow(error: Error): never {
  throw error;
}
