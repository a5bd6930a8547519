import { hasHostTag } from "@headroom/core";
import { type Engine, line } from "../engine.ts";

/** Takes the carriage returns off, so that the other engines see text from Windows like any other. */
export const crlf: Engine = {
  id: "crlf",
  reads: ["prose"],

  encode(lines) {
    const last = lines.length - 1;
    const isUniform = lines.every(({ text }, index) => index === last || text.endsWith("\r"));
    if (last < 4 || !isUniform) return undefined;
    const mustStayExact = lines.some(({ kind, text }) => kind === "quotable" || hasHostTag(text));
    if (mustStayExact) return undefined;
    return {
      lines: lines.map(({ text, kind, role, hangsOn, json }, index) =>
        line(index === last ? text : text.slice(0, -1), kind, role, hangsOn, json),
      ),
      words: "lines ended in CRLF",
    };
  },

  decode(body) {
    const lines = body.lines();
    return lines.map((text, index) => (index === lines.length - 1 ? text : `${text}\r`));
  },
};
