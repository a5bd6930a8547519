import { hasHostTag, hostBlockLines, isFailureLine } from "@headroom/core";
import type { Line } from "./engine.ts";

const ALARMS_AT_EACH_END = 2;
const MAX_ALARM_CHARS = 400;

/** The positions of the lines in blocks that a host added to the result. */
export function findHostBlocks(text: string, lines: readonly Line[]): number[] {
  if (!hasHostTag(text)) return [];
  return hostBlockLines(lines.map((unit) => (unit.json === undefined ? unit.text : "")));
}

/** The first and last few lines that report a failure. They stay whole, so that it is seen. */
export function findAlarms(lines: readonly Line[]): number[] {
  const isAlarm = ({ kind, json, text }: Line): boolean =>
    kind === "prose" && json === undefined && text.length <= MAX_ALARM_CHARS && isFailureLine(text);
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
