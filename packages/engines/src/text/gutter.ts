import { gutterLength } from "@headroom/types";
import { type Engine, type Line, settingIn, withText } from "../engine.ts";

const MIN_PADDED_LINES = 8;
const SEPARATORS = new Map([
  ["→", "→"],
  ["\t", "tab"],
  ["|", "bar"],
]);

/** Trims the spaces before line numbers, which cost two tokens on every line of a file. */
export const gutter: Engine = {
  id: "gutter",

  encode(lines) {
    const sample = lines.find(isPaddedGutter);
    if (!sample) return undefined;
    const length = gutterLength(sample.text);
    const separator = sample.text[length - 1]!;

    const trimmed: Line[] = [];
    let padded = 0;
    let previous = Number.NaN;
    let counted = 0;
    for (const source of lines) {
      const { text } = source;
      const own = gutterLength(text);
      const hasGutter = own > 0 && text[own - 1] === separator;
      if (hasGutter && own < length && text[0] !== " ") return undefined;
      if (hasGutter && own === length && text[0] === " " && source.kind !== "fixed") {
        const bare = text.trimStart();
        const number = Number.parseInt(bare, 10);
        if (number === previous + 1) counted++;
        previous = number;
        trimmed.push(withText(source, bare));
        padded++;
      } else trimmed.push(source);
    }
    if (padded < MIN_PADDED_LINES || counted * 2 < padded) return undefined;
    const shown = SEPARATORS.get(separator);
    return { lines: trimmed, words: `line numbers before ${shown} were padded to ${length - 1}` };
  },

  decode(lines, words) {
    const width = Number(settingIn(words, /padded to (\d{1,2})$/));
    const shown = settingIn(words, /before (\S+)/);
    const separator = [...SEPARATORS].find(([, word]) => word === shown)?.[0];
    return lines.map((text) => {
      const own = text[0] === " " ? 0 : gutterLength(text);
      const wasPadded = own > 0 && own <= width && text[own - 1] === separator;
      return wasPadded ? " ".repeat(width + 1 - own) + text : text;
    });
  },
};

/** Before a colon or a space the number may be content, such as a key in source code. */
function isPaddedGutter({ kind, text }: Line): boolean {
  return kind === "quotable" && text[0] === " " && SEPARATORS.has(text[gutterLength(text) - 1]!);
}
