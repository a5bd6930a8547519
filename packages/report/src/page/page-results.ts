import type { MeasuredResult } from "../figures/report.ts";
import type { PageResult } from "./page-data.ts";

/** A browser has to parse all of it before it shows anything. */
const MAX_TEXT_CHARS = 40_000_000;

/** Collects results for the page: figures for all, and text for as many as fit. */
export class PageResults {
  /** Each is JSON that can stand inside a script element. Bytes take far less memory. */
  readonly serialised: Buffer[] = [];
  withoutText = 0;
  #room: number;

  constructor(maxTextChars = MAX_TEXT_CHARS) {
    this.#room = maxTextChars;
  }

  add({ figures, context, afterCompaction, original, sent, references }: MeasuredResult): void {
    const texts = {
      original: original.output,
      sent: sent === original.output ? undefined : sent,
      inputs: inputsOf(original.input),
      references,
    };
    const strings = [texts.original, texts.sent ?? "", ...Object.values(texts.inputs)];
    const size = strings.reduce((sum, text) => sum + text.length, 0);
    const fits = size <= this.#room;
    if (fits) this.#room -= size;
    else this.withoutText++;
    const isError = original.isError === true;
    const result: PageResult = {
      ...figures,
      context,
      afterCompaction,
      isError,
      ...(fits && { texts }),
    };
    this.serialised.push(Buffer.from(JSON.stringify(result).replaceAll("<", "\\u003c")));
  }
}

/** A reference can point only into a string of several lines. */
function inputsOf(input: unknown): Record<string, string> {
  const found: Array<[string, string]> = [];
  const queue: Array<[string, unknown]> = [["", input]];
  for (const [path, value] of queue) {
    if (typeof value === "string" && value.includes("\n")) found.push([path || "input", value]);
    if (typeof value !== "object" || value === null) continue;
    for (const [key, item] of Object.entries(value))
      queue.push([path ? `${path}.${key}` : key, item]);
  }
  return Object.fromEntries(found);
}
