// Finds text as a model would read it. The search and the text are both folded to one letter case
// and Unicode form, and the pattern allows for JSON's escapes and spacing. What the model typed is
// always matched literally, and every repeat in a pattern is bounded.

import type { Span } from "../lines.ts";

/** A text is folded one block at a time, so that a search needs little memory at any size. */
const BLOCK_CHARS = 262_144;
/** How far a match may run on into the next block. */
const OVERLAP_CHARS = 32_768;

const COLOUR_CODE = String.raw`(?:\x1b|\\{1,4}u001[bB])\[[\d;]{0,40}[A-Za-z]`;
const UNICODE_ESCAPES = String.raw`(?:\\{1,4}u(?!001[bB])[\da-fA-F]{4}){1,256}`;
/** A run of non-ASCII characters, with any accents or Korean syllable parts that follow it. */
const NON_ASCII = String.raw`[^\0-\x7f]{1,64}[\p{M}\u1160-\u11ff]{0,8}`;
const TO_FOLD = new RegExp(`(${COLOUR_CODE})|${UNICODE_ESCAPES}|${NON_ASCII}`, "gu");

/** Where folding changed the length: position `folded` of the result was `original` of the text. */
interface Shift {
  readonly folded: number;
  readonly original: number;
}

/** Lower case, without colour codes, `\u` escapes or accents. */
export function fold(text: string, shifts: Shift[] = []): string {
  let growth = 0;
  const known = new Map<string, string>();
  const replace = (run: string, colourCode: string | undefined, at: number): string => {
    const plain = colourCode ? "" : (known.get(run) ?? foldLetters(run));
    known.set(run, plain);
    if (plain.length !== run.length) {
      growth += plain.length - run.length;
      shifts.push({ folded: at + run.length + growth, original: at + run.length });
    }
    return plain;
  };
  return text.replace(TO_FOLD, replace).toLowerCase();
}

function foldLetters(run: string): string {
  // Each level of JSON doubles an escape's backslash, so 1, 2 or 4 belong to the escape. With 3,
  // the first two are a literal backslash.
  const letters = run.replace(
    /(\\+)u(....)/g,
    (_, { length }, hex) => (length === 3 ? "\\" : "") + String.fromCharCode(parseInt(hex, 16)),
  );
  // Going through upper case makes ß into ss. Σ has two small forms.
  const lower = letters.normalize("NFKD").toLowerCase().toUpperCase().toLowerCase();
  return lower
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("ς", "σ")
    .normalize("NFC");
}

/** Calls `found` for each match of a global pattern in the folded text, with its true position. */
export function forEachMatch(
  text: string,
  pattern: RegExp,
  found: (span: Span, matched: string) => void,
): void {
  for (let from = 0; from < text.length; from += BLOCK_CHARS) {
    const shifts: Shift[] = [{ folded: 0, original: 0 }];
    const block = fold(text.slice(from, from + BLOCK_CHARS + OVERLAP_CHARS), shifts);
    let passed = 0;
    const positionOf = (index: number): number => {
      while ((shifts[passed + 1]?.folded ?? Infinity) <= index) passed++;
      const { folded, original } = shifts[passed]!;
      const ceiling = (shifts[passed + 1]?.original ?? Infinity) - 1;
      return from + Math.min(original + index - folded, ceiling);
    };
    pattern.lastIndex = 0;
    for (let match = pattern.exec(block); match; match = pattern.exec(block)) {
      const start = positionOf(match.index);
      if (start >= from + BLOCK_CHARS) break;
      found({ start, end: positionOf(pattern.lastIndex) }, match[0]);
    }
  }
}

/** White space, also escaped; a quote or slash with its escapes; backslashes; any other character. */
const PIECES = /(?:\s|\\+[tnr])+|\\*["/]|\\+|./gsu;
const JSON_PUNCTUATION = /^[{}[\],:]$/;
const SPACE_IN_LINE = String.raw`(?:[^\S\n]|\\{1,4}[tr])`;
const ANY_SPACE = String.raw`(?:\s|\\{1,4}[tnr])`;
const MAX_SPACES = 1000;

/** Matches any of `phrases` in folded text. Undefined if there is nothing in them to look for. */
export function phrasePattern(phrases: readonly string[]): RegExp | undefined {
  const sources = phrases.map(sourceOf).filter(Boolean);
  return sources.length > 0 ? new RegExp(sources.join("|"), "g") : undefined;
}

function sourceOf(phrase: string): string {
  const pieces: string[] = fold(phrase).trim().match(PIECES) ?? [];
  const isSpace = (at: number): boolean => /\s/.test(pieces[at] ?? "");
  const isPunctuation = (at: number): boolean => JSON_PUNCTUATION.test(pieces[at] ?? "");
  const sources = pieces.map((piece, at) => {
    if (isSpace(at)) {
      if (at === 0 || at === pieces.length - 1) return "";
      const isOptional = isPunctuation(at - 1) || isPunctuation(at + 1);
      const space = isOptional || /[\nn]/.test(piece) ? ANY_SPACE : SPACE_IN_LINE;
      return `${space}{${isOptional ? 0 : 1},${MAX_SPACES}}`;
    }
    // Spaces around punctuation are optional, so that `"a":1` finds `"a": 1`, and a record that a
    // preview showed on one line finds its indented original.
    const mayBeSpaced = at > 0 && !isSpace(at - 1) && (isPunctuation(at) || isPunctuation(at - 1));
    return (mayBeSpaced ? `\\s{0,${MAX_SPACES}}` : "") + literal(piece, at === 0);
  });
  return sources.join("");
}

/** JSON doubles each backslash and puts one before a quote, again at each level of nesting. */
function literal(piece: string, isFirst: boolean): string {
  if (/["/]$/.test(piece)) return (isFirst ? "" : String.raw`\\{0,15}`) + piece.at(-1);
  if (piece.startsWith("\\")) return piece.replace(/\\+/g, () => String.raw`\\{1,16}`);
  return piece.replace(/[$()*+.?[\]^{|}]/, "\\$&");
}
