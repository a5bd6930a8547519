import type { Entry } from "../history/entry.ts";

/** Everything that decides what is sent for one text, apart from the texts before it. */
export interface Job extends Omit<Entry, "slot" | "name"> {
  /** A rewrite is usable only if it fits in this many characters as a JSON string. */
  readonly room: number | undefined;
  /** It goes exactly as it came. */
  readonly isUntouched: boolean;
}

export function toJob(entry: Entry, isUntouched: boolean): Job {
  const { id, tool, input, output, content, isError, part, arrival, turn } = entry;
  const { isSigned, isUserText, afterCompaction, isAlone, isLate, endsTurn } = entry;
  return {
    id,
    tool,
    arrival,
    turn,
    part,
    isError,
    isSigned,
    isUserText,
    afterCompaction,
    isAlone,
    isLate,
    endsTurn,
    isUntouched,
    room: roomFor(entry),
    input,
    output,
    content,
  };
}

/** The long texts come last in a job, so most misses are found before them. */
export function isSameJob(left: Job, right: Job): boolean {
  for (const field in left) {
    if (left[field as keyof Job] !== right[field as keyof Job]) return false;
  }
  return true;
}

export function fits({ room }: Job, text: string): boolean {
  return room === undefined || JSON.stringify(text).length <= room;
}

function roomFor({ slot, output }: Entry): number | undefined {
  if (slot?.kind === "packed") return 0;
  if (slot?.kind === "data" && slot.boxed) {
    return output.length - JSON.stringify(slot.pack("")).length;
  }
  return undefined;
}
