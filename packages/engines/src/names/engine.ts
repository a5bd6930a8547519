import { corrupt, type Engine, type Line, line, settingIn } from "../engine.ts";
import { Namer, numbersAfter } from "../naming.ts";
import { namesIn } from "../shorthand.ts";
import { findPhrases } from "./find-phrases.ts";

const SIGILS = ["§", "¤", "‡"] as const;
const DEFINITION = /(.\d{3,}) = ([^\n]*)\n?/sy;
/** No digit follows a name. */
const NAME = /.\d{3,}/sy;

/** Gives a short name to each long phrase that comes often: paths, URLs, messages, markup. */
export const names: Engine = {
  id: "names",
  reads: ["prose", "data", "row", "aligned"],
  isIntricate: true,

  encode(lines, { meaningOf }) {
    const found = findPhrases(lines);
    if (!found) return undefined;
    const { phrases, useLines, useStarts, usePhrases } = found;
    const sigil = SIGILS.find((mark) => !lines.some(({ text }) => text.includes(mark)));
    if (!sigil) return undefined;

    const namer = new Namer(numbersAfter(sigil), meaningOf);
    const labels = phrases.map((phrase) => namer.nameFor(phrase));
    const definitions = phrases.map((phrase, index) => `${labels[index]} = ${phrase}`);
    const named: Line[] = definitions.map((text) => line(text, "fixed", "definition"));
    const lastUsedIn = phrases.map(() => -1);
    let next = 0;
    lines.forEach((source, index) => {
      if (useLines[next] !== index) {
        named.push(source);
        return;
      }
      let { hangsOn } = source;
      let text = "";
      let copied = 0;
      for (; useLines[next] === index; next++) {
        const start = useStarts[next]!;
        const phrase = usePhrases[next]!;
        text += source.text.slice(copied, start) + labels[phrase]!;
        copied = start + phrases[phrase]!.length;
        if (lastUsedIn[phrase] !== index) hangsOn += definitions[phrase]!;
        lastUsedIn[phrase] = index;
      }
      named.push(line(text + source.text.slice(copied), source.kind, source.role, hangsOn));
    });
    return {
      lines: named,
      setting: sigil === SIGILS[0] ? undefined : sigil,
      words: `${sigil}N stands for the text defined below`,
    };
  },

  decode(body, { version, words, setting = SIGILS[0] }) {
    const sigil = version === 1 ? settingIn(words, /^(.)N /) : setting;
    const text = body.text();
    const phrases = new Map<string, string>();
    let copied = 0;
    while (text[copied] === sigil) {
      DEFINITION.lastIndex = copied;
      const definition = DEFINITION.exec(text);
      // The text's own first line may look like one, but only by using a name that is defined.
      if (!definition || phrases.has(definition[1]!)) break;
      phrases.set(definition[1]!, definition[2]!);
      copied = DEFINITION.lastIndex;
    }
    const parts: string[] = [];
    for (let at = text.indexOf(sigil, copied); at >= 0; at = text.indexOf(sigil, copied)) {
      NAME.lastIndex = at;
      const name = version < 3 ? text.slice(at, at + 4) : (NAME.exec(text)?.[0] ?? "");
      const phrase = phrases.get(name);
      if (phrase === undefined) throw corrupt("a short name is not defined");
      parts.push(text.slice(copied, at), phrase);
      copied = at + name.length;
    }
    parts.push(text.slice(copied));
    return parts.join("");
  },

  shorthandIn: (lines, setting) => {
    const sigil = SIGILS.find((mark) => mark === setting) ?? SIGILS[0];
    return namesIn(lines, new RegExp(`${sigil}\\d{3,}`, "g"), "stands for");
  },
};
