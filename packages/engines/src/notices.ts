import { lengthOf } from "@headroom/core";
import type { Line } from "./engine.ts";
import type { Piece } from "./json/documents.ts";

export const HOST_OPEN = "<system-reminder>";
const HOST_CLOSE = "</system-reminder>";
const ALARM =
  /\b(?:FAIL(?:ED|URE)?\b|ERR(?:OR\b|!)|FATAL\b|[Ee]rror(?::| [A-Z]+\d|\[)|(?:panic|fatal):|[Ee]xit(?:ed with)? (?:code|status):? *[1-9]|returncode>[1-9]|[1-9]\d* fail(?:ed|ing)\b)|[a-z]Error:/;

const ALARMS_AT_EACH_END = 2;
const MAX_ALARM_CHARS = 400;

/** The positions of the lines in blocks that a host added to the result. */
export function findHostBlocks(text: string, pieces: readonly Piece[]): number[] {
  if (!text.includes(HOST_OPEN)) return [];
  const found: number[] = [];
  let start = -1;
  pieces.forEach((piece, index) => {
    if (piece.json !== undefined) return;
    if (piece.text.includes(HOST_OPEN)) start = index;
    if (start < 0 || !piece.text.includes(HOST_CLOSE)) return;
    while (start <= index) found.push(start++);
    start = -1;
  });
  return found;
}

/** The first and last few lines that report a failure. They stay whole, so that it is seen. */
export function findAlarms(lines: readonly Line[]): number[] {
  const isAlarm = ({ kind, json, text }: Line): boolean =>
    kind === "prose" && json === undefined && lengthOf(text) <= MAX_ALARM_CHARS && ALARM.test(text);
  const found: number[] = [];
  let front = 0;
  for (; front < lines.length && found.length < ALARMS_AT_EACH_END; front++) {
    if (isAlarm(lines[front]!)) found.push(front);
  }
  for (
    let back = lines.length - 1;
    back >= front && found.length < 2 * ALARMS_AT_EACH_END;
    back--
  ) {
    if (isAlarm(lines[back]!)) found.push(back);
  }
  return found;
}
