import type { StageName } from "headroom";

export const STAGE_WORDS: Readonly<Record<StageName, string>> = {
  "text-part": "long strings without JSON escapes",
  nested: "data inside strings",
  engines: "repeats within a result",
  "output-delta": "lines the model already has",
  verify: "rewrites that were taken back",
  persist: "withheld, and retrievable",
};

export function count(value: number, noun?: string): string {
  const digits = value.toLocaleString("en-US");
  return noun ? `${digits} ${noun}${value === 1 ? "" : "s"}` : digits;
}

export function percent(part: number, whole: number): string {
  return `${(whole === 0 ? 0 : (100 * part) / whole).toFixed(1)}%`;
}

/** Keeps names and text from a user's files from moving the cursor or breaking a line. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}
