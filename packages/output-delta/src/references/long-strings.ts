// Two one-line JSON replies may differ in an id or a time, yet hold the same long string, such as a
// file. The lines do not match, so the string alone becomes a pointer.
import { type JsonNode, readJson } from "@headroom/core";
import { excerpt } from "./calls/label.ts";
import type { SeenText } from "./seen-text.ts";

const MIN_STRING_CHARS = 300;
const MAX_LINE_CHARS = 1_000_000;
const QUOTE_CHARS = 32;

/** The longest string of a line of JSON, as it is written there. */
export interface LongString {
  readonly start: number;
  readonly source: string;
}

export function mayHoldLongString(line: string): boolean {
  return line.length > MIN_STRING_CHARS && line.length <= MAX_LINE_CHARS && line[0] === "{";
}

export function longStringIn(line: string): LongString | undefined {
  const root = mayHoldLongString(line) ? readJson(line).root : undefined;
  if (!root) return undefined;
  let longest: JsonNode | undefined;
  const nodes = [root];
  for (const node of nodes) {
    const least = longest ? longest.end - longest.start : MIN_STRING_CHARS;
    if (node.kind === "string" && node.end - node.start > least) longest = node;
    for (const child of node.children) nodes.push(child);
  }
  return longest && { start: longest.start, source: line.slice(longest.start, longest.end) };
}

/** The start of the string, cut before any `"` or `]`, which would end the pointer. */
export function stringQuote({ source }: LongString): string {
  return excerpt(source.slice(1, 2 * QUOTE_CHARS).split(/\\?["\]]/, 1)[0]!, QUOTE_CHARS);
}

const found = new WeakMap<SeenText, Map<string, string>>();

/** The first long string in these texts that has this quote. */
export function stringQuoted(texts: readonly SeenText[], quote: string): string | undefined {
  return texts.map((text) => stringsByQuote(text).get(quote)).find(Boolean);
}

function stringsByQuote(text: SeenText): Map<string, string> {
  if (!found.has(text)) {
    const strings = text.lines.flatMap(({ content }) => longStringIn(content) ?? []).toReversed();
    found.set(text, new Map(strings.map((string) => [stringQuote(string), string.source])));
  }
  return found.get(text)!;
}
