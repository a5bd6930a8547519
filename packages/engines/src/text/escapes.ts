import { classifyBlock } from "../classify.ts";
import { corrupt, type Engine, isFreeProse, type Line, line } from "../engine.ts";

const MIN_BREAKS = 12;
const OPEN = "[one line:]";
const CLOSE = "[end of line]";
/** `\n`, but not the end of `\\n`. */
const ESCAPED_BREAK = /(?<!\\)\\n/;

/** Unfolds text that was printed as a string literal, so that the other engines see its lines. */
export const escapes: Engine = {
  id: "escapes",

  encode(lines) {
    const isFolded = (source: Line): boolean =>
      source.text.length > 400 && isFreeProse(source) && source.text.includes("\\n");
    if (!lines.some(isFolded)) return undefined;
    if (lines.some(({ text }) => text.includes(OPEN) || text.includes(CLOSE))) return undefined;
    const unfolded = lines.flatMap((source) => {
      const parts = isFolded(source) ? source.text.split(ESCAPED_BREAK) : [];
      if (parts.length <= MIN_BREAKS) return source;
      const inner = classifyBlock(parts.join("\n"), false);
      return [line(OPEN, "fixed", "marker"), ...inner, line(CLOSE, "fixed", "marker")];
    });
    if (unfolded.length === lines.length) return undefined;
    return { lines: unfolded, words: `after ${OPEN} each line break was a literal \\n` };
  },

  decode(lines) {
    const folded: string[] = [];
    for (let index = 0; index < lines.length; index++) {
      if (lines[index] !== OPEN) {
        folded.push(lines[index]!);
        continue;
      }
      const end = lines.indexOf(CLOSE, index);
      if (end < 0) throw corrupt(`${OPEN} has no end`);
      folded.push(lines.slice(index + 1, end).join("\\n"));
      index = end;
    }
    return folded;
  },
};
