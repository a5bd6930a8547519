import { type Engine, isFreeProse, type Line, line } from "../engine.ts";
import { headingsIn } from "../shorthand.ts";

const MARKER = /^\[(\d{1,9}) lines:\] /;
/** One word that opens with a letter. A space before such a word costs no token. */
const ITEM = /^[A-Za-z][!-~]{0,60}$/;
const MIN_ITEMS = 10;
const MARKER_TOKENS = 6;
const MIN_SAVING = 40;

/** Puts a long list of single words on one line, as `ls` does. A line break is a token; a space is none. */
export const lists: Engine = {
  id: "list",
  reads: ["prose"],
  isIntricate: true,

  encode(lines) {
    const joined: Line[] = [];
    let copied = 0;
    let saving = 0;
    for (let start = 0, end = 0; start + MIN_ITEMS <= lines.length; start = ++end) {
      while (isItem(lines[end])) end++;
      if (end - start < MIN_ITEMS) continue;
      const items = lines.slice(start, end).map(({ text }) => text);
      while (copied < start) joined.push(lines[copied++]!);
      joined.push(line(`[${items.length} lines:] ${items.join(" ")}`, "row", "content"));
      copied = end;
      saving += items.length - MARKER_TOKENS;
    }
    if (saving < MIN_SAVING || lines.some(({ text }) => MARKER.test(text))) return undefined;
    return {
      lines: joined.concat(lines.slice(copied)),
      words: "each word after [N lines:] was a line",
    };
  },

  decode(body) {
    return body.lines().flatMap((text) => {
      const marker = MARKER.exec(text)?.[0];
      return marker ? text.slice(marker.length).split(" ") : text;
    });
  },

  shorthandIn: (lines) =>
    headingsIn(
      lines.map((text) => MARKER.exec(text)?.[0] ?? ""),
      MARKER,
      "says that each word after it was a line",
    ),
};

/** A word that ends in punctuation is left out, as the line break after it costs nothing either. */
function isItem(unit: Line | undefined): boolean {
  return (
    isFreeProse(unit) &&
    unit!.hangsOn === "" &&
    ITEM.test(unit!.text) &&
    /[A-Za-z\d]$/.test(unit!.text)
  );
}
