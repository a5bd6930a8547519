import {
  compactJson,
  fieldsOf,
  hasMoreValuesThan,
  isRecord,
  type JsonNode,
  readJson,
  type Splice,
  spliceText,
} from "@headroom/core";
import type { JsonObject, Path } from "../json.ts";

/** Parsed and with their positions, this many values take about 300 MB. */
const MAX_VALUES = 1_500_000;

/** The body is held up to four times over, at two bytes a character. */
const MAX_CHARS = 48_000_000;

/** A request's JSON, which can be written anew with every byte outside a change as it was. */
export class RequestBody {
  readonly parsed: JsonObject;
  readonly #bom: string;
  readonly #json: string;
  readonly #splices: Splice[] = [];
  #root: JsonNode | undefined;

  /** Throws the reason if the body cannot be read. */
  constructor(body: string | Uint8Array) {
    if (body.length > MAX_CHARS) throw new Error("the body is larger than 48 MB");
    const text = orUnreadable(() =>
      typeof body === "string"
        ? body
        : new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(body),
    );
    this.#bom = text.startsWith("\uFEFF") ? "\uFEFF" : "";
    this.#json = text.slice(this.#bom.length);
    if (hasMoreValuesThan(MAX_VALUES, this.#json)) {
      throw new Error(`the body holds more than ${MAX_VALUES} values`);
    }
    this.parsed = fieldsOf(orUnreadable(() => JSON.parse(this.#json)));
  }

  /** A value as the request spells it, but for white space. Parsing would round large numbers. */
  sourceOf(path: Path): string {
    return compactJson(this.#nodeAt(path));
  }

  /** Puts `after` in the place of `before`, the parsed value at `path`. What they share is kept. */
  replace(path: Path, before: unknown, after: unknown): void {
    if (isSame(before, after)) return;
    this.#replaceIn(this.#nodeAt(path), before, after);
  }

  #replaceIn(node: JsonNode, before: unknown, after: unknown): void {
    const keys = sharedKeys(before, after);
    if (!keys) {
      this.#splices.push({ start: node.start, end: node.end, text: write(after, node, before) });
      return;
    }
    for (const key of keys) {
      const [was, is] = [Object(before)[key], Object(after)[key]];
      if (was !== is) this.#replaceIn(node.at([key]) as JsonNode, was, is);
    }
  }

  /** The body with its replacements, or undefined if nothing differs. */
  write(): string | undefined {
    if (this.#splices.length === 0) return undefined;
    const inOrder = this.#splices.toSorted((left, right) => left.start - right.start);
    return this.#bom + spliceText(this.#json, inOrder);
  }

  #nodeAt(path: Path): JsonNode {
    const anyJson = { maxDepth: Number.POSITIVE_INFINITY, duplicateKeys: "keep" } as const;
    this.#root ??= readJson(this.#json, anyJson).root;
    return this.#root?.at(path) as JsonNode;
  }
}

function orUnreadable<Value>(read: () => Value): Value {
  try {
    return read();
  } catch {
    // The parser's own message quotes the body, which must not reach a log.
    throw new Error("the body is not JSON in UTF-8");
  }
}

/** A history that was left unchanged comes back as a new list of the same messages. */
function isSame(before: unknown, after: unknown): boolean {
  if (!Array.isArray(before) || !Array.isArray(after)) return before === after;
  return before.length === after.length && before.every((item, at) => item === after[at]);
}

/** The keys of two lists of one length, or of two objects with the same fields. */
function sharedKeys(before: unknown, after: unknown): Path | undefined {
  if (Array.isArray(before) && Array.isArray(after)) {
    return before.length === after.length ? [...before.keys()] : undefined;
  }
  if (!isRecord(before) || !isRecord(after)) return undefined;
  const keys = Object.keys(before);
  const isAlike =
    keys.length === Object.keys(after).length && keys.every((key) => Object.hasOwn(after, key));
  return isAlike ? keys : undefined;
}

/** JSON for `after`, in which each object that came from `before` keeps its text in `node`. */
function write(after: unknown, node: JsonNode, before: unknown): string {
  if (typeof after !== "object") return JSON.stringify(after);
  const nodes = new Map<unknown, JsonNode>([[before, node]]);
  // A map's loop also visits what is added during it, so this walks the whole value.
  for (const [value, { children }] of nodes) {
    for (const child of children) {
      const member = Object(value)[child.key];
      if (typeof member === "object" && member !== null) nodes.set(member, child);
    }
  }
  const toText = (value: unknown): string => {
    const source = nodes.get(value)?.source;
    if (source !== undefined) return source;
    if (Array.isArray(value)) return `[${value.map(toText).join()}]`;
    if (!isRecord(value)) return JSON.stringify(value);
    const members = Object.entries(value).filter(([, member]) => member !== undefined);
    return `{${members.map(([key, member]) => `${JSON.stringify(key)}:${toText(member)}`).join()}}`;
  };
  return toText(after);
}
