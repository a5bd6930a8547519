import type { MeasuredResult } from "../report/report.ts";
import type { PageResult } from "./page-data.ts";

/** A browser has to parse all of it before it shows anything. */
const MAX_TEXT_CHARS = 40_000_000;

/** Collects results for the page: figures for all, and text for as many as fit. */
export class PageResults {
  /** Each is JSON that can stand inside a script element. */
  readonly serialised: string[] = [];
  withoutText = 0;
  #room: number;

  constructor(maxTextChars = MAX_TEXT_CHARS) {
    this.#room = maxTextChars;
  }

  add({ figures, context, afterCompaction, original, sent, references }: MeasuredResult): void {
    const texts = {
      original: original.output,
      sent: sent === original.output ? undefined : sent,
      input: inputText(original.input),
      references,
    };
    const size = texts.original.length + (texts.sent?.length ?? 0) + texts.input.length;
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
    this.serialised.push(JSON.stringify(result).replaceAll("<", "\\u003c"));
  }
}

function inputText(input: unknown): string {
  return JSON.stringify(input, null, 2) ?? "";
}
