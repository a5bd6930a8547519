/** Generated text. `scale` is 1 or 10, and another `seed` gives other text, so no cache helps. */
export interface Input<T> {
  /** Both sizes, in words. */
  readonly sizes: string;
  make(scale: number, seed: number): T;
}

/** The part that is timed. If it runs in another process, it gives that process's peak memory. */
export type Work = () => unknown;

export interface Task<T> {
  readonly name: string;
  /** Does the set-up, which is not timed. */
  prepare(input: T): Work | Promise<Work>;
}

/** One row of the table of times. */
export interface Job<T = unknown> extends Task<T> {
  readonly input: Input<T>;
  readonly baseline: Task<T>;
}

/** Rows that share an input and a baseline. */
export function jobsOn<T>(
  input: Input<T>,
  baseline: Task<T>,
  tasks: Readonly<Record<string, Task<T>["prepare"]>>,
): Job[] {
  return Object.entries(tasks).map(([name, prepare]) => ({ name, prepare, input, baseline }));
}

/** The tokenizer is loaded here, so that its vocabulary is in no other task's memory. */
export function countingTokens<T>(textsOf: (input: T) => readonly string[]): Task<T> {
  return {
    name: "Count its tokens",
    async prepare(input) {
      const { clearMergeCache, countTokens } = await import("gpt-tokenizer/encoding/o200k_base");
      const texts = textsOf(input);
      clearMergeCache();
      return () => texts.map((text) => countTokens(text));
    },
  };
}

/** A feature that declined its input would look fast, so each row checks that it did its work. */
export function expectWork(wasDone: unknown): void {
  if (!wasDone) throw new Error("The input was passed on untouched, so its time would mislead.");
}

/** Sets up on the first use, and keeps what it made for later rounds. */
export function kept<T>(start: () => Promise<T>): () => Promise<T> {
  let started: Promise<T> | undefined;
  return () => (started ??= start());
}
