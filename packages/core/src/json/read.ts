import { codeUnitAt } from "../code-unit-at.ts";
import { JsonNode, stringAt } from "./node.ts";
import { COLON, COMMA, closerOf, kindOf, QUOTE, skipSpace, stringStop, wordEnd } from "./tokens.ts";

/** Code that recurses over the nodes is safe at this depth. */
const DEFAULT_MAX_DEPTH = 1000;
/** A node takes about a hundred bytes, so a text of more values could exhaust a small heap. */
const MAX_VALUES = 1_500_000;

export interface ReadJsonOptions {
  /** Deeper text is refused as soon as it passes this. Default 1,000; `Infinity` is allowed. */
  readonly maxDepth?: number;
  /** Default `"refuse"`: a path would be ambiguous, and parsing would lose a value. */
  readonly duplicateKeys?: "refuse" | "keep";
}

export interface JsonFault {
  readonly kind: "syntax" | "depth" | "size" | "duplicate-key";
  /** How far the reading got. */
  readonly offset: number;
  /** A few words, such as `a colon is expected`. */
  readonly message: string;
}

export type JsonReading =
  | { readonly root: JsonNode; readonly fault?: undefined }
  | { readonly root?: undefined; readonly fault: JsonFault };

/**
 * Reads text that is one JSON value, as strictly as `JSON.parse`. Never throws.
 *
 * @example
 * readJson('{"price": 2.50}').root.get("price").source; // "2.50"
 */
export function readJson(text: string, options?: ReadJsonOptions): JsonReading {
  const reading = readJsonAt(text, 0, options);
  const rest = reading.root ? skipSpace(text, reading.root.end) : text.length;
  return rest < text.length ? expected("the end of the text", rest) : reading;
}

/**
 * Reads the first value at or after `from`, whatever follows it. `root.end` is where it ends.
 *
 * @example
 * readJsonAt("got [1] in 2 ms", 4).root.end; // 7
 */
export function readJsonAt(
  text: string,
  from: number,
  { maxDepth = DEFAULT_MAX_DEPTH, duplicateKeys = "refuse" }: ReadJsonOptions = {},
): JsonReading {
  const open: JsonNode[] = [];
  let parent: JsonNode | undefined;
  let at = from;
  for (let values = 1; ; values++) {
    if (values > MAX_VALUES) return refusal("size", `it has more than ${MAX_VALUES} values`, at);
    const memberStart = skipSpace(text, at);
    let start = memberStart;
    let key: string | number = parent?.children.length ?? 0;
    if (parent?.kind === "object") {
      if (codeUnitAt(text, start) !== QUOTE) return expected("a key in double quotes", start);
      const quote = stringStop(text, start);
      if (codeUnitAt(text, quote) !== QUOTE) return expected("the end of a string", quote);
      key = stringAt(text, start, quote + 1);
      const colon = skipSpace(text, quote + 1);
      if (codeUnitAt(text, colon) !== COLON) return expected("a colon", colon);
      start = skipSpace(text, colon + 1);
    }

    const kind = kindOf(text[start]);
    const isContainer = kind === "object" || kind === "array";
    if (kind === "string") {
      at = stringStop(text, start) + 1;
      if (codeUnitAt(text, at - 1) !== QUOTE) return expected("the end of a string", at - 1);
    } else {
      at = isContainer ? start + 1 : wordEnd(text, start);
      if (at === start) return expected("a value", start);
    }
    let node = new JsonNode(text, kind, key, memberStart, start, at);
    (parent?.children as JsonNode[] | undefined)?.push(node);
    if (isContainer) {
      if (open.push(node) > maxDepth) return tooDeep(maxDepth, start);
      parent = node;
    }

    // Close whatever ends here. Another value follows a comma, or the bracket just opened.
    for (at = skipSpace(text, at); parent && codeUnitAt(text, at) === closerOf(parent.kind); ) {
      node = parent;
      node.end = at + 1;
      const twin = duplicateKeys === "refuse" && duplicateIn(node);
      if (twin) return refusal("duplicate-key", "a key is given twice", twin.memberStart);
      open.pop();
      parent = open.at(-1);
      at = skipSpace(text, node.end);
    }
    if (!parent) return { root: node };
    if (node !== parent && codeUnitAt(text, at++) !== COMMA) {
      return expected(`a comma or ${String.fromCharCode(closerOf(parent.kind))}`, at - 1);
    }
  }
}

function duplicateIn({ kind, children }: JsonNode): JsonNode | undefined {
  if (kind !== "object" || children.length < 2) return undefined;
  const keys = new Set<string | number>();
  return children.find(({ key }, index) => keys.add(key).size === index);
}

function expected(what: string, offset: number): JsonReading {
  return refusal("syntax", `${what} is expected`, offset);
}

function tooDeep(maxDepth: number, offset: number): JsonReading {
  const message = `the JSON is nested deeper than the limit of ${maxDepth} levels`;
  return refusal("depth", message, offset);
}

function refusal(kind: JsonFault["kind"], message: string, offset: number): JsonReading {
  return { fault: { kind, offset, message } };
}
