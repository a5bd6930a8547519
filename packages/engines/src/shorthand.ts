// How an engine tells `guard` which of its notation a model might copy into a call.
import { matchesIn } from "@headroom/core";
import type { Shorthand } from "@headroom/types";

/** The lines that match `heading`, which are ours and none of the tool's. */
export function headingsIn(
  lines: readonly string[],
  heading: RegExp,
  meaning: string,
): Shorthand[] {
  return lines
    .filter((text) => text[0] === "[" && heading.test(text))
    .map((text) => ({ text, meaning: `${meaning}, and is no part of what the tool printed` }));
}

/**
 * Every name that the lines use, also one whose definition has become a pointer. `name` is a global
 * pattern that matches one only where it is a name, in a result and in a call's input alike.
 */
export function namesIn(lines: readonly string[], name: RegExp, standsFor: string): Shorthand[] {
  const meanings = new Map<string, string | undefined>();
  for (const text of lines) {
    for (const { 0: found, index } of matchesIn(text, name)) {
      const isDefined = index === 0 && text.startsWith(" = ", found.length);
      if (!meanings.has(found))
        meanings.set(found, isDefined ? text.slice(found.length + 3) : undefined);
    }
  }
  return [...meanings].map(([text, definition]) => {
    const shown = definition?.endsWith('"""') ? undefined : definition;
    return {
      text,
      meaning: `${standsFor} ${shown === undefined ? `what follows "${text} = " above` : JSON.stringify(shown)}`,
      pattern: new RegExp(`(?=${text}(?!\\d))${name.source}`),
    };
  });
}
