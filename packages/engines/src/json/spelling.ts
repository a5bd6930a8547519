/** What `JSON.parse` does not tell of a sound JSON text. */
export interface Spelling {
  /** Duplicates included. */
  readonly keys: number;
  /** The numbers that JavaScript would write otherwise, by their position among all numbers. */
  readonly respelled: ReadonlyMap<number, string>;
}

// A pattern that loops over a string's escapes would overflow the stack on a few million of them.
const STRING = /"[^"\\]*.*?(?<!\\)(?:\\\\)*"/s;
const NUMBER = /-?\d[\d.eE+-]*/;
/** A key with its colon, another string, or a number. */
const TOKEN = new RegExp(`${STRING.source}(?:\\s*:)?|${NUMBER.source}`, "gs");
/** An exponent, minus zero, a trailing zero, a tiny fraction, or more digits than a double holds. */
const MAY_BE_RESPELLED = /\d[eE]|-0$|\.\d*0$|\.0{6}|[\d.]{16}/;
const QUOTE = 34;
const COLON = 58;

/** Keeps nothing for a token, since collecting that garbage would slow a large text down. */
export function readSpelling(text: string): Spelling {
  const respelled = new Map<number, string>();
  let keys = 0;
  let numbers = 0;
  TOKEN.lastIndex = 0;
  for (let from = 0; TOKEN.test(text); from = TOKEN.lastIndex) {
    const last = text.charCodeAt(TOKEN.lastIndex - 1);
    if (last === COLON) keys++;
    else if (last !== QUOTE) {
      const spelling = respelledIn(text.slice(from, TOKEN.lastIndex));
      if (spelling) respelled.set(numbers, spelling);
      numbers++;
    }
  }
  return { keys, respelled };
}

export function withNumbersReplaced(text: string, replace: (number: number) => number): string {
  return text.replace(TOKEN, (token) => (token[0] === '"' ? token : `${replace(Number(token))}`));
}

function respelledIn(stretch: string): string | undefined {
  if (!MAY_BE_RESPELLED.test(stretch)) return undefined;
  const [spelling] = NUMBER.exec(stretch)!;
  return spelling === String(Number(spelling)) ? undefined : spelling;
}
