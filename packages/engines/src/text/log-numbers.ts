import { type Engine, type Line, line } from "../engine.ts";
import { headingsIn } from "../shorthand.ts";
import {
  findStyle,
  gutterLengthOf,
  gutterOf,
  numberIn,
  readStyle,
  writeStyle,
} from "./number-styles.ts";
import { decodeSections } from "./sections.ts";

const HEADING = /^\[lines (\d{1,9})-(\d{1,9}):\]$/;
const LINES_PER_HEADING = 100;

/** Takes the numbers off a log that a reading tool printed, so that its lines are alike again. */
export const logNumbers: Engine = {
  id: "log",
  reads: ["prose"],

  encode(lines, { origin, lineNumbers }) {
    if (origin.kind !== "log" || lineNumbers === "all") return undefined;
    const texts = lines.map(({ text }) => text);
    const style = findStyle(texts);
    if (!style || texts.some((text) => HEADING.test(text))) return undefined;

    const found = texts.map((text) => numberIn(text, style));
    const bare: Line[] = [];
    let end = 0;
    for (const [index, source] of lines.entries()) {
      const number = found[index];
      if (number === undefined) {
        bare.push(source);
        continue;
      }
      if (index >= end) {
        end = index + 1;
        while (end - index < LINES_PER_HEADING && found[end] === number + end - index) end++;
        bare.push(line(`[lines ${number}-${found[end - 1]}:]`, "fixed", "definition"));
      }
      const content = source.text.slice(gutterLengthOf(number, style));
      bare.push(line(content, source.kind, source.role, source.hangsOn));
    }
    return { lines: bare, words: "line numbers are in the [headings]", setting: writeStyle(style) };
  },

  decode(body, { setting = "" }) {
    const style = readStyle(setting);
    return decodeSections(body.lines(), HEADING, ([, first, last], section) =>
      section
        .take(Number(last) - Number(first) + 1)
        .map((text, index) => gutterOf(Number(first) + index, style) + text),
    );
  },

  shorthandIn: (lines) => headingsIn(lines, HEADING, "gives the numbers of the lines below it"),
};
