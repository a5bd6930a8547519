import type { ProcessOptions, StageName, Step } from "./receipt.ts";

const STAGES: readonly StageName[] = [
  "text-part",
  "nested",
  "engines",
  "output-delta",
  "verify",
  "persist",
];

/** Follows one result through the stages, and notes what each did. */
export class ReceiptWriter {
  readonly steps: Step[] = [];
  readonly #onStage: ProcessOptions["onStage"];
  #text: string;
  #size: number;

  constructor(original: string, { onStage }: ProcessOptions) {
    this.#text = original;
    this.#size = original.length;
    this.#onStage = onStage;
  }

  get text(): string {
    return this.#text;
  }

  changed(name: StageName, text: string): void {
    this.counted(name, this.#size - text.length);
    this.#text = text;
    this.#onStage?.(name, text);
  }

  /** For a stage that leaves no text of its own. */
  counted(name: StageName, removed: number): void {
    this.steps.push({ name, before: this.#size, after: this.#size - removed });
    this.#size -= removed;
  }

  declined(name: StageName, reason: string, failed?: true): void {
    const step = { name, before: this.#size, after: this.#size, reason };
    this.steps.push(failed ? { ...step, failed } : step);
  }

  /** Declines every stage that has not run, up to and including `last`. */
  skipTo(last: StageName, reason: string): void {
    for (const name of STAGES.slice(this.steps.length, STAGES.indexOf(last) + 1))
      this.declined(name, reason);
  }
}
