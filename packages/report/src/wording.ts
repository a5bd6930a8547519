import type { StageName } from "headroom";
import { gainOf, type Report, withheldOf } from "./figures/report.ts";

export const STAGE_WORDS: Readonly<Record<StageName, string>> = {
  "text-part": "long strings without JSON escapes",
  engines: "repeats within a result",
  nested: "strings in a reply that must stay JSON",
  "output-delta": "lines the model already has",
  persist: "withheld, and retrievable",
};

export function count(value: number, noun?: string): string {
  const digits = value.toLocaleString("en-US");
  return noun ? `${digits} ${noun}${value === 1 ? "" : "s"}` : digits;
}

export function percent(part: number, whole: number): string {
  return `${(whole === 0 ? 0 : (100 * part) / whole).toFixed(1)}%`;
}

export const NO_RESULTS = "No file that was read holds a tool call with a result in text.";

/** What Headroom really saved, if any of the recordings were made with it on. */
export function alreadyOn({ alreadyCompressed: recorded }: Report): string {
  if (recorded.results === 0) return "";
  const withheld = withheldOf(recorded) > 0 ? `, and withheld ${count(withheldOf(recorded))}` : "";
  return (
    `Headroom was already on for ${count(recorded.results, "result")}, restored here first: ` +
    `it saved ${count(gainOf(recorded))} of their ${count(recorded.tokensBefore, "token")}${withheld}.`
  );
}
