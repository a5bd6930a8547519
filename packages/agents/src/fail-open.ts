import { messageOf } from "@headroom/core";

/** Gives what `work` gives, or undefined if it fails. `tell` shows the user the `consequence`, and its cause. */
export type Attempt = <T>(
  work: () => T | Promise<T>,
  tell: (line: string) => unknown,
  consequence?: string,
) => Promise<T | undefined>;

/** A plugin must never stop its agent, nor repeat one complaint on every turn. */
export function failOpen(): Attempt {
  const told = new Set<string>();
  return async (work, tell, consequence = "Headroom is passing results on unchanged") => {
    try {
      return await work();
    } catch (error) {
      const line = `${consequence}: ${messageOf(error)}`;
      if (told.has(line)) return undefined;
      told.add(line);
      // An async function turns a throw and a rejection into the same thing.
      (async () => tell(line))().catch(() => {});
      return undefined;
    }
  };
}
