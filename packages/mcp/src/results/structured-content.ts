import { compactJson, HeadroomError, type JsonNode, parseJson, readJson } from "@headroom/core";
import { MAX_VALUES } from "../protocol/json-rpc.ts";
import { arraySource, itemsOf, membersOf, objectSource } from "../protocol/json-source.ts";
import { outlineOf } from "../protocol/outline.ts";

/** Keys that server frameworks wrap around a value only because the protocol wants an object. */
const WRAPPER_KEYS = new Set(["content", "result", "text", "output"]);
const MIN_REPEATED_CHARS = 200;
/** Each search reads the whole text, so their number is bounded to keep the work linear. */
const MAX_SEARCHES = 64;
/** How much of each end of a string is quoted, to show where it stands in the text. */
const QUOTED_CHARS = 40;

/**
 * What `structured` holds beyond the content blocks, as JSON, or `undefined` if nothing.
 * Any doubt counts as missing: data may be said twice, but is never dropped.
 */
export function dataMissingFrom(
  blocks: readonly JsonNode[],
  structured: JsonNode,
): string | undefined {
  const shown = new ShownContent(blocks);
  const members = membersOf(structured);
  const [only] = members;
  const isWrapped = only && members.length === 1 && isWrapper(only);
  const forms = isWrapped ? [only, structured] : [structured];
  if (structured.kind === "null" || shown.hasAny(forms)) return undefined;
  if (structured.kind !== "object") return shown.abridge(structured);
  if (members.length === 0) return blocks.length > 0 ? undefined : "{}";

  const missing = members.filter((member) => !shown.hasMember(member));
  if (missing.length === 0) return undefined;
  return objectSource(
    missing.map((value) => [value.key, shown.placeOfData(value) ?? shown.abridge(value)]),
  );
}

/** A text as a value for `structuredContent`, if it is JSON. Throws if it has too many values. */
export function asStructured(text: string): string | undefined {
  const looksLikeJson = /^\s*[[{"]/.test(text);
  if (looksLikeJson && valuesIn(text) > MAX_VALUES) {
    throw new HeadroomError(
      "LIMIT_EXCEEDED",
      "a program may parse it, and it is too large to check",
    );
  }
  return looksLikeJson && parseJson(text) !== undefined ? text : undefined;
}

function valuesIn(text: string): number {
  return outlineOf(Buffer.from(text)).values;
}

function isWrapper({ key, kind }: JsonNode): boolean {
  return WRAPPER_KEYS.has(String(key)) || kind === "array";
}

/** The data that a reader of the content blocks already has. */
class ShownContent {
  readonly #blocks: readonly JsonNode[];
  /** Each block's text or encoded bytes. */
  readonly #payloads: readonly string[];
  readonly #distinctPayloads: ReadonlySet<string>;
  /** Whether the texts are small enough to be parsed, to see what data they hold. */
  readonly #mayParse: boolean;
  #index: BlockIndex | undefined;
  #searches = 0;

  constructor(blocks: readonly JsonNode[]) {
    this.#blocks = blocks;
    this.#payloads = blocks.map((block) => {
      const holder = block.get("resource") ?? block;
      return (holder.get("text") ?? holder.get("data") ?? holder.get("blob"))?.string ?? "";
    });
    this.#distinctPayloads = new Set(this.#payloads);
    const values = this.#payloads.map(valuesIn);
    this.#mayParse = values.reduce((sum, count) => sum + count, 0) <= MAX_VALUES;
  }

  hasAny(values: readonly JsonNode[]): boolean {
    // Most servers send the same value as text and as data. `JSON.parse` is the quickest test of
    // that.
    const hasStructure = this.#mayParse && values.every(({ kind }) => kind !== "string");
    const compact = hasStructure && JSON.stringify(parseJson(this.#payloads[0] ?? ""));
    return values.some(({ source }) => source === compact) || values.some((it) => this.has(it));
  }

  /** Whether the value is one block, or a list with one item for each block. */
  has(value: JsonNode): boolean {
    if (value.kind === "string") return this.#distinctPayloads.has(value.string as string);
    const { readings, values } = this.#indexed();
    if (values.has(canonical(value))) return true;
    const items = itemsOf(value);
    return (
      items.length > 0 &&
      items.length === readings.length &&
      items.every((item, index) => readings[index]?.includes(canonical(item)))
    );
  }

  hasMember(member: JsonNode): boolean {
    return this.#indexed().members.has(canonicalMember(member));
  }

  /** The value as compact JSON, less the long strings that a block spells out. */
  abridge(value: JsonNode): string {
    if (value.kind === "array")
      return arraySource(value.children.map((item) => this.abridge(item)));
    if (value.kind === "object") {
      return objectSource(value.children.map((member) => [member.key, this.abridge(member)]));
    }
    return this.#placeOfText(value.string ?? "") ?? compactJson(value);
  }

  /** Words to stand for a long object or list that the blocks hold. */
  placeOfData(value: JsonNode): string | undefined {
    if (value.kind === "string" || value.source.length < MIN_REPEATED_CHARS) return undefined;
    if (!this.has(value)) return undefined;
    const data = canonical(value);
    const block = this.#indexed().readings.findIndex((readings) => readings.includes(data));
    return givenInFull(block < 0 ? "one item in each part" : this.#nameOf(block));
  }

  /** Words that say where a block spells out this long string, unless they would be ambiguous. */
  #placeOfText(text: string): string | undefined {
    if (text.length < MIN_REPEATED_CHARS || this.#searches++ >= MAX_SEARCHES) return undefined;
    const whole = this.#payloads.indexOf(text);
    if (whole >= 0) return givenInFull(this.#nameOf(whole));
    const block = this.#payloads.findIndex((payload) => payload.includes(text));
    const payload = this.#payloads[block];
    if (payload === undefined) return undefined;

    const [start, end] = endsOf(text);
    const from = payload.indexOf(start);
    const quoted = payload.slice(from, payload.indexOf(end, from) + end.length);
    const isOnlyFit = quoted === text.trim() && payload.lastIndexOf(start) === from;
    if (!isOnlyFit || !start.isWellFormed() || !end.isWellFormed()) return undefined;
    return givenInFull(`in ${this.#nameOf(block)}, from \`${start}\` to \`${end}\``);
  }

  /** Hosts join a result's blocks in ways of their own, so a text's first words are given too. */
  #nameOf(index: number): string {
    const block = this.#blocks[index] as JsonNode;
    const part = `part ${index + 1} of ${this.#blocks.length}`;
    const type = block.get("type")?.string;
    if (type !== "text") return `${part}, the ${block.at(["resource", "uri"])?.string ?? type}`;
    if (this.#blocks.length === 1) return "the text above";
    return `${part}, which starts \`${endsOf(this.#payloads[index] ?? "")[0].toWellFormed()}\``;
  }

  /** Built late, since most servers repeat their text as one string and need no parsing. */
  #indexed(): BlockIndex {
    this.#index ??= indexBlocks(this.#blocks, this.#mayParse);
    return this.#index;
  }
}

function givenInFull(place: string): string {
  return JSON.stringify(`(given in full in this result: ${place})`);
}

/** The first and last words of a text. None is cut, unless one alone is too long. */
function endsOf(text: string): [start: string, end: string] {
  const start = text.trimStart().slice(0, QUOTED_CHARS);
  const end = text.trimEnd().slice(-QUOTED_CHARS);
  return [start.replace(/\s+\S*$/, ""), end.replace(/^\S*\s+/, "")];
}

interface BlockIndex {
  /** For each block, the values it stands for: itself, its text, and the JSON in its text. */
  readonly readings: readonly (readonly string[])[];
  readonly values: ReadonlySet<string>;
  /** The members of the object that is the result's only JSON text. */
  readonly members: ReadonlySet<string>;
}

function indexBlocks(blocks: readonly JsonNode[], mayParse: boolean): BlockIndex {
  const documents: JsonNode[] = [];
  const readings = blocks.map((block) => {
    const text = block.get("text")?.string;
    if (text === undefined) return [canonical(block)];
    const literal = [canonical(block), JSON.stringify(text)];
    const document = mayParse && readJson(text, { duplicateKeys: "keep" }).root;
    if (!document) return literal;
    documents.push(document);
    return [...literal, canonical(document)];
  });
  const members = documents.length === 1 ? membersOf(documents[0]).map(canonicalMember) : [];
  return { readings, values: new Set(readings.flat()), members: new Set(members) };
}

/** One spelling for equal data. Numbers are compared as written, as parsing would round them. */
function canonical(value: JsonNode): string {
  if (value.kind === "array") return arraySource(value.children.map(canonical));
  if (value.kind === "object") return `{${value.children.map(canonicalMember).sort().join(",")}}`;
  return compactJson(value);
}

function canonicalMember(member: JsonNode): string {
  return `${JSON.stringify(member.key)}:${canonical(member)}`;
}
