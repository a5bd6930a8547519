import type { MeasuredResult } from "../figures/report.ts";
import { scriptJson } from "./markup.ts";
import type { PageResult } from "./page-data.ts";

/** The most text in a page. A browser has to parse it all before it shows anything. */
const MAX_TEXT_CHARS = 40_000_000;

/**
 * Collects results for the page: figures for all, and text for as many as fit.
 *
 * @example
 * const results = new PageResults();
 * const report = await createReport(paths, { onResult: (result) => results.add(result) });
 */
export class PageResults {
  /** Each is JSON that can stand inside a script element. Bytes take far less memory. */
  readonly serialised: Buffer[] = [];
  withoutText = 0;
  #room: number;

  constructor(maxTextChars = MAX_TEXT_CHARS) {
    this.#room = maxTextChars;
  }

  add(measured: MeasuredResult): void {
    const { original, sent, context, afterCompaction, persisted, pointers, whyUnchanged } =
      measured;
    const texts = {
      input: JSON.stringify(original.input, null, 2) ?? "",
      original: original.output,
      sent: sent === original.output ? undefined : sent,
      inputs: inputsOf(original.input),
    };
    const strings = [texts.input, texts.original, texts.sent ?? "", ...Object.values(texts.inputs)];
    const size = strings.reduce((sum, text) => sum + text.length, 0);
    const fits = size <= this.#room;
    if (fits) this.#room -= size;
    else this.withoutText++;
    const result: PageResult = {
      ...measured.figures,
      context,
      afterCompaction,
      isError: original.isError === true,
      persisted,
      pointers,
      whyUnchanged,
      whySoLittle: measured.whySoLittle,
      ...(fits && { texts }),
    };
    this.serialised.push(Buffer.from(scriptJson(result)));
  }
}

/** A pointer can lead only into a string of several lines. */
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
