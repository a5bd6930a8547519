import { codeAt, gutterLength, gutterNumber } from "@headroom/core";
import { type Engine, type Line, line, settingIn } from "../engine.ts";

const SPACE = 32;
const MIN_PADDED_LINES = 8;
/** Each saves a token at the least, and a frame costs about twenty. */
const SURE_PADDED_LINES = 40;
/** Numbers on fewer of a file's lines than this are its content, such as the keys of a map. */
const MIN_NUMBERED_SHARE = 0.75;
/** For every width that two digits can state. */
const PADDINGS = Array.from({ length: 100 }, (_, width) => " ".repeat(width));
const SEPARATOR_WORDS = new Map([
  ["\t", "tab"],
  [" ", "space"],
  ["|", "bar"],
]);

/** Trims the spaces before line numbers, which cost two tokens on every line of a file. */
export const gutter: Engine = {
  id: "gutter",
  reads: ["quotable"],

  encode(lines) {
    const sample = lines.find(
      ({ kind, text }) =>
        kind === "quotable" && codeAt(text, 0) === SPACE && gutterLength(text) > 0,
    );
    if (!sample) return undefined;
    const length = gutterLength(sample.text);
    const separator = sample.text[length - 1]!;

    const separatorCode = codeAt(separator, 0);
    const trimmed: Line[] = [];
    let padded = 0;
    let counting = 0;
    let quotable = 0;
    let previous = Number.NaN;
    for (const source of lines) {
      const { text, kind } = source;
      const own = gutterLength(text);
      const hasGutter = own > 0 && codeAt(text, own - 1) === separatorCode;
      const hasSpace = hasGutter && codeAt(text, 0) === SPACE;
      // The decoder would pad this one too.
      if (hasGutter && own < length && !hasSpace) return undefined;
      if (kind === "quotable" && text !== "") quotable++;
      if (hasGutter && own === length) {
        const number = gutterNumber(text, own);
        if (number === previous + 1) counting++;
        previous = number;
      }
      const isPadded = hasSpace && own === length && kind !== "fixed";
      if (isPadded) padded++;
      trimmed.push(
        isPadded ? line(text.trimStart(), "numbered", source.role, source.hangsOn) : source,
      );
    }
    if (padded < MIN_PADDED_LINES || counting < quotable * MIN_NUMBERED_SHARE) return undefined;
    const shown = SEPARATOR_WORDS.get(separator) ?? separator;
    const words = `numbers before ${shown} had width ${length - 1}`;
    return { lines: trimmed, words, paysForSure: padded >= SURE_PADDED_LINES };
  },

  decode(body, words) {
    const width = Number(settingIn(words, /width (\d{1,2})$/));
    const shown = settingIn(words, /before (\S+)/);
    const separator = [...SEPARATOR_WORDS].find(([, word]) => word === shown)?.[0] ?? shown;
    const separatorCode = codeAt(separator, 0);
    return body.lines().map((text) => {
      const own = codeAt(text, 0) === SPACE ? 0 : gutterLength(text);
      return own > 0 && own <= width && codeAt(text, own - 1) === separatorCode
        ? PADDINGS[width + 1 - own] + text
        : text;
    });
  },
};
