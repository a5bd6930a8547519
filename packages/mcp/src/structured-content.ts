import { arraySource, JsonSource, objectSource, parseJson } from "./json-source.ts";

/** Keys that server frameworks wrap around a value only because the protocol wants an object. */
const WRAPPER_KEYS = new Set(["content", "result", "text", "output"]);
const SHOWN_ELSEWHERE = JSON.stringify("(given in full elsewhere in this result)");
const MIN_REPEATED_CHARS = 200;
/** Each search reads the whole text, so their number is bounded to keep the work linear. */
const MAX_SEARCHES = 64;

/**
 * What `structured` holds beyond the content blocks, as JSON, or `undefined` if nothing.
 * Any doubt counts as missing: data may be said twice, but is never dropped.
 */
export function dataMissingFrom(
  blocks: readonly JsonSource[],
  structured: JsonSource,
): string | undefined {
  const shown = new ShownContent(blocks);
  const { members } = structured;
  const [only] = members;
  const isWrapped = only && members.length === 1 && isWrapper(...only);
  const forms = isWrapped ? [only[1], structured] : [structured];
  if (structured.type === "null" || shown.hasAny(forms)) return undefined;
  if (structured.type !== "object") return shown.abridge(structured);
  if (members.length === 0) return blocks.length > 0 ? undefined : "{}";

  const missing = members.filter(([key, value]) => !shown.hasMember(key, value));
  if (missing.length === 0) return undefined;
  return objectSource(
    missing.map(([key, value]) => [
      key,
      value.source.length >= MIN_REPEATED_CHARS && shown.has(value)
        ? SHOWN_ELSEWHERE
        : shown.abridge(value),
    ]),
  );
}

function isWrapper(key: string, value: JsonSource): boolean {
  return WRAPPER_KEYS.has(key) || value.type === "array";
}

/** The data that a reader of the content blocks already has. */
class ShownContent {
  readonly #blocks: readonly JsonSource[];
  /** Each block's text or encoded bytes. */
  readonly #payloads: readonly string[];
  readonly #distinctPayloads: ReadonlySet<string>;
  #index: BlockIndex | undefined;
  #searches = 0;

  constructor(blocks: readonly JsonSource[]) {
    this.#blocks = blocks;
    this.#payloads = blocks.map((block) => {
      const holder = block.get("resource") ?? block;
      return (holder.get("text") ?? holder.get("data") ?? holder.get("blob"))?.string ?? "";
    });
    this.#distinctPayloads = new Set(this.#payloads);
  }

  hasAny(values: readonly JsonSource[]): boolean {
    // Most servers serialise one value twice, which the native parser shows far sooner.
    const hasStructure = values.every((value) => value.string === undefined);
    const compact = hasStructure && JSON.stringify(parseJson(this.#payloads[0] ?? ""));
    return values.some(({ source }) => source === compact) || values.some((it) => this.has(it));
  }

  /** Whether the value is one block, or a list with one item for each block. */
  has(value: JsonSource): boolean {
    if (value.string !== undefined) return this.#distinctPayloads.has(value.string);
    const { readings, values } = this.#indexed();
    if (values.has(canonical(value))) return true;
    const { items } = value;
    return (
      items.length > 0 &&
      items.length === readings.length &&
      items.every((item, index) => readings[index]?.includes(canonical(item)))
    );
  }

  hasMember(key: string, value: JsonSource): boolean {
    return this.#indexed().members.has(canonicalMember([key, value]));
  }

  /** The value as compact JSON, less the long strings that a block spells out. */
  abridge(value: JsonSource): string {
    if (value.type === "array") return arraySource(value.items.map((item) => this.abridge(item)));
    if (value.type === "object") {
      return objectSource(value.members.map(([key, member]) => [key, this.abridge(member)]));
    }
    if (value.string === undefined) return value.source;
    return this.#spellsOut(value.string) ? SHOWN_ELSEWHERE : JSON.stringify(value.string);
  }

  #spellsOut(text: string): boolean {
    if (text.length < MIN_REPEATED_CHARS) return false;
    if (this.#distinctPayloads.has(text)) return true;
    return this.#searches++ < MAX_SEARCHES && this.#payloads.some((shown) => shown.includes(text));
  }

  /** Built late, since most servers repeat their text as one string and need no parsing. */
  #indexed(): BlockIndex {
    this.#index ??= indexBlocks(this.#blocks);
    return this.#index;
  }
}

interface BlockIndex {
  /** For each block, the values it stands for: itself, its text, and the JSON in its text. */
  readonly readings: readonly (readonly string[])[];
  readonly values: ReadonlySet<string>;
  /** The members of the object that is the result's only JSON text. */
  readonly members: ReadonlySet<string>;
}

function indexBlocks(blocks: readonly JsonSource[]): BlockIndex {
  const documents: JsonSource[] = [];
  const readings = blocks.map((block) => {
    const text = block.get("text")?.string;
    if (text === undefined) return [canonical(block)];
    const literal = [canonical(block), JSON.stringify(text)];
    if (parseJson(text) === undefined) return literal;
    const document = JsonSource.of(text);
    documents.push(document);
    return [...literal, canonical(document)];
  });
  const members = documents.length === 1 ? documents[0]?.members.map(canonicalMember) : [];
  return { readings, values: new Set(readings.flat()), members: new Set(members) };
}

/** One spelling for equal data. Numbers are compared as written, as parsing would round them. */
function canonical(value: JsonSource): string {
  if (value.type === "array") return arraySource(value.items.map(canonical));
  if (value.type === "object") return `{${value.members.map(canonicalMember).sort().join(",")}}`;
  return value.string === undefined ? value.source : JSON.stringify(value.string);
}

function canonicalMember([key, value]: readonly [string, JsonSource]): string {
  return `${JSON.stringify(key)}:${canonical(value)}`;
}
