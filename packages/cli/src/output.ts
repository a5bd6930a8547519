import type { Writable } from "node:stream";
import { causeOf, HeadroomError, printable } from "@headroom/core";

const ignore = (): void => {};

/** Resolves to false when the reader has gone, as after `| head`, which is not an error. */
export function write(stream: Writable, data: string | Uint8Array): Promise<boolean> {
  // The callback gets the error as well, but an event without a listener would end the process.
  stream.off("error", ignore).on("error", ignore);
  return new Promise((resolve, reject) => {
    stream.write(data, (error?: NodeJS.ErrnoException | null) => {
      if (!error) resolve(true);
      else if (error.code === "EPIPE" || error.code === "ECONNRESET") resolve(false);
      else reject(error);
    });
  });
}

/** Writes to standard error. A failure is ignored, since there is nowhere left to report it. */
export function tell(text: string): void {
  write(process.stderr, text).catch(ignore);
}

/** One line on standard error. */
export function say(message: string): void {
  const wipe = process.stderr.isTTY ? "\r\x1b[K" : "";
  tell(`${wipe}headroom: ${printable(message)}\n`);
}

export function fileError(file: string, cause: unknown): HeadroomError {
  const code = cause instanceof HeadroomError ? cause.code : "INVALID_INPUT";
  return new HeadroomError(code, `${file}: ${causeOf(cause)}`, { cause });
}
