const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 5000;

export interface ProgressLine {
  update(line: string): void;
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
    update(line) {
      if (Date.now() < due) return;
      due = Date.now() + interval;
      stream.write(stream.isTTY ? `\r${line}\x1b[K` : `${line}\n`);
    },
    clear() {
      if (stream.isTTY) stream.write("\r\x1b[K");
    },
  };
}
