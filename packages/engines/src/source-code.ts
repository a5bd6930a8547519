import { guttersIfAny } from "@headroom/core";

import type { Piece } from "./json/documents.ts";

const CODE_START =
  /^(?:\d+[:-])?\s*(?:\t[@$]|(?!\s)(?:(?:def|func|fn|function|class|import|export|package|const|let|var|return|public|private|static|using|elif|raise|throw|await|async|assert|struct|impl|pub|self\.\w+|this\.\w+)[ (]|from [\w.]+ import |(?:if|for|while|with|else|try|except)\b.{0,200}:\r?$|\/\/|\/\*|(?<=\s)\*(?: @|\/)|#(?:include|define|!)|@\w+[(.]|[\w.]+(?: [:+?]?= \S|\(.{0,200}\)\r?$)|(?:end|fi|done|esac)\r?$|(?:SELECT|CREATE|ALTER|INSERT) ))/;
const CODE_END = /(?:[{;]|\):|=>|^\s*[})]+,?)\r?$/;
const HUNK_HEADER = /^@@+ -\d/;
const DIFF_HEADER = /^(?:diff --git |index [\da-f]+\.\.|--- |\+\+\+ )/;
/** With this share of lines that look like code, the comments and strings between are code too. */
const CODE_SHARE = 0.25;
const MAX_CODE_LINE_CHARS = 300;

const SPACE = 32;
const HASH = 35;
const AT_SIGN = 64;
const BACKTICK = 96;

/** Marks the lines that a model may quote in an edit: numbered lines, diffs and source code. */
export function findSource(pieces: readonly Piece[]): Uint8Array {
  const source = new Uint8Array(pieces.length);
  if (pieces[0]?.text.startsWith("#!")) return source.fill(1);
  markNumbered(pieces, source);
  markDiffs(pieces, source);
  markFences(pieces, source);
  let filled = 0;
  let code = 0;
  for (let index = 0; index < pieces.length; index++) {
    const { text, json } = pieces[index]!;
    if (source[index] || text.length < 2) continue;
    const isCode = json === undefined && looksLikeCode(text);
    // A comment in one language is a heading in another, so it counts for neither side.
    if (isCode || text.charCodeAt(0) !== HASH) filled++;
    if (!isCode) continue;
    source[index] = 1;
    code++;
  }
  return code >= 3 && code >= filled * CODE_SHARE ? source.fill(1) : source;
}

function looksLikeCode(text: string): boolean {
  if (text.length > MAX_CODE_LINE_CHARS) return false;
  if (CODE_START.test(text)) return true;

  const last = text.charCodeAt(text.length - 1);
  const mayEndCode =
    last === 13 || last === 41 || last === 44 || (last >= 58 && last <= 62) || last > 122;
  // JSON that is cut short and search hits end like code, but are not a file.
  return mayEndCode && CODE_END.test(text) && !/^\s*"|^\S+[:-]\d+[:-]/.test(text);
}

/** Logs count their lines too, so after a space or colon only a padded number is a gutter. */
function markNumbered(pieces: readonly Piece[], source: Uint8Array): void {
  const lengths = guttersIfAny(pieces)?.lengths;
  if (!lengths) return;
  let isGutter = false;
  for (let index = 0; index < pieces.length; index++) {
    const { text } = pieces[index]!;
    const length = lengths[index]!;
    if (length === 0) isGutter = false;
    else isGutter ||= text.charCodeAt(0) === SPACE || "→\t|".includes(text[length - 1]!);
    if (isGutter) source[index] = 1;
  }
}

function markDiffs(pieces: readonly Piece[], source: Uint8Array): void {
  let inHunk = false;
  for (let index = 0; index < pieces.length; index++) {
    const { text } = pieces[index]!;
    if (text.charCodeAt(0) === AT_SIGN && HUNK_HEADER.test(text)) {
      inHunk = true;
      for (let at = index - 1; at >= 0 && DIFF_HEADER.test(pieces[at]!.text); at--) source[at] = 1;
    } else if (inHunk) inHunk = text === "" || " +-\\".includes(text[0]!);
    if (inHunk) source[index] = 1;
  }
}

/** A fence that names a language holds code, unless what it holds is sound JSON. */
function markFences(pieces: readonly Piece[], source: Uint8Array): void {
  let inCode = false;
  for (let index = 0; index < pieces.length; index++) {
    const { text, json } = pieces[index]!;
    if (text.charCodeAt(0) === BACKTICK && text.startsWith("```")) {
      inCode = !inCode && /^```(?!text|txt|log|console|csv|output|plain)\w/.test(text);
    } else if (inCode && json === undefined) source[index] = 1;
  }
}
