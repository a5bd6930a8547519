import { messageOf } from "@headroom/core";

/** Gives what `work` gives, or undefined if it fails. `tell` shows the user a line. */
export type Attempt = <T>(
  work: () => T | Promise<T>,
  tell: (line: string) => unknown,
) => Promise<T | undefined>;

/** A plugin must never stop its agent, nor repeat one complaint on every turn. */
export function failOpen(): Attempt {
  let lastLine: string | undefined;
  return async (work, tell) => {
    try {
      return await work();
    } catch (error) {
      const line = `Headroom is passing results on unchanged: ${messageOf(error)}`;
      if (line === lastLine) return undefined;
      lastLine = line;
      // An async function turns a throw and a rejection into the same thing.
      (async () => tell(line))().catch(() => {});
      return undefined;
    }
  };
}
