import type { Progress } from "@headroom/report";

const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 5000;

export interface ProgressLine {
  update(progress: Progress): void;
  clear(): void;
}

/** One line that is redrawn on a terminal. Anywhere else, a new line every few seconds. */
export function progressLine(stream: {
  isTTY?: boolean;
  write(text: string): unknown;
}): ProgressLine {
  const interval = stream.isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS;
  let due = stream.isTTY ? 0 : Date.now() + interval;
  return {
    update({ bytesRead, bytesInAll, results }) {
      if (Date.now() < due) return;
      due = Date.now() + interval;
      const total = bytesInAll >= bytesRead ? ` of ${(bytesInAll / 1e6).toFixed(1)}` : "";
      const line = `Read ${(bytesRead / 1e6).toFixed(1)}${total} MB, results: ${results.toLocaleString("en-US")}`;
      stream.write(stream.isTTY ? `\r${line}\x1b[K` : `${line}\n`);
    },
    clear() {
      if (stream.isTTY) stream.write("\r\x1b[K");
    },
  };
}
