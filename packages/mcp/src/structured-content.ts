import { compactJson, type JsonNode, parseJson, readJson } from "@headroom/core";
import { arraySource, itemsOf, membersOf, objectSource } from "./json-source.ts";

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
    missing.map((value) => [
      value.key,
      value.source.length >= MIN_REPEATED_CHARS && shown.has(value)
        ? SHOWN_ELSEWHERE
        : shown.abridge(value),
    ]),
  );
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
  #index: BlockIndex | undefined;
  #searches = 0;

  constructor(blocks: readonly JsonNode[]) {
    this.#blocks = blocks;
    this.#payloads = blocks.map((block) => {
      const holder = block.get("resource") ?? block;
      return (holder.get("text") ?? holder.get("data") ?? holder.get("blob"))?.string ?? "";
    });
    this.#distinctPayloads = new Set(this.#payloads);
  }

  hasAny(values: readonly JsonNode[]): boolean {
    // Most servers serialise one value twice, which the native parser shows far sooner.
    const hasStructure = values.every(({ kind }) => kind !== "string");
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
    return this.#spellsOut(value.string ?? "") ? SHOWN_ELSEWHERE : compactJson(value);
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

function indexBlocks(blocks: readonly JsonNode[]): BlockIndex {
  const documents: JsonNode[] = [];
  const readings = blocks.map((block) => {
    const text = block.get("text")?.string;
    if (text === undefined) return [canonical(block)];
    const literal = [canonical(block), JSON.stringify(text)];
    const { root: document } = readJson(text, { duplicateKeys: "keep" });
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
