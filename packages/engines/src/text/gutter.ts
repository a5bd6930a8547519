import { gutterLength, gutterNumber, isQuoted } from "@headroom/core";
import { type Engine, type Line, line, settingIn } from "../engine.ts";
import { isOnlyUsedByHosts } from "./number-styles.ts";

const SPACE = 32;
const MIN_PADDED_LINES = 8;
/** Numbers on fewer of a file's lines than this are its content, such as the keys of a map. */
const MIN_NUMBERED_SHARE = 0.75;
const SEPARATOR_WORDS = new Map([
  ["\t", "tab"],
  [" ", "space"],
  ["|", "bar"],
]);

/** Where every line number stays, trims the spaces before them, which cost two tokens a line. */
export const gutter: Engine = {
  id: "gutter",
  reads: ["quotable"],

  encode(lines, { origin }) {
    const sample = lines.find(
      ({ kind, text }) =>
        kind === "quotable" && text.charCodeAt(0) === SPACE && gutterLength(text) > 0,
    );
    if (!sample) return undefined;
    const length = gutterLength(sample.text);
    const separator = sample.text[length - 1]!;
    // Under a heading, padded numbers are a table's first column.
    const hasHeading = lines[0] !== sample && gutterLength(lines[0]!.text) === 0;
    const mayBeColumn = hasHeading && !isOnlyUsedByHosts({ separator, width: length - 1 });
    if (mayBeColumn && !isQuoted(origin)) return undefined;

    const separatorCode = separator.charCodeAt(0);
    const trimmed: Line[] = [];
    let padded = 0;
    let counting = 0;
    let quotable = 0;
    let previous = Number.NaN;
    for (const source of lines) {
      const { text, kind } = source;
      const own = gutterLength(text);
      const hasGutter = own > 0 && text.charCodeAt(own - 1) === separatorCode;
      const hasSpace = hasGutter && text.charCodeAt(0) === SPACE;
      // A short number that had no padding would get some from the decoder.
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
    // A body without its padding reads as it should, so there is nothing to explain.
    return { lines: trimmed, words: "", setting: `${length - 1} ${shown}`, leastSaving: padded };
  },

  decode(body, { version, words, setting = "" }) {
    const stated = version === 1 ? words : setting;
    const width = Number(settingIn(stated, version === 1 ? /width (\d{1,2})$/ : /^(\d{1,2}) /));
    const shown = settingIn(stated, version === 1 ? /before (\S+)/ : / (\S+)/);
    const separator = [...SEPARATOR_WORDS].find(([, word]) => word === shown)?.[0] ?? shown;
    const separatorCode = separator.charCodeAt(0);
    return body.lines().map((text) => {
      const own = text.charCodeAt(0) === SPACE ? 0 : gutterLength(text);
      return own > 0 && own <= width && text.charCodeAt(own - 1) === separatorCode
        ? " ".repeat(width + 1 - own) + text
        : text;
    });
  },
};
