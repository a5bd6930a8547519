import { type JsonNode, readJson } from "@headroom/core";
import { arraySource, objectSource } from "../protocol/json-source.ts";

/** Gives the text to use in place of this one. It throws if it cannot. */
type RedactText = (text: string) => Promise<string>;

/** The protocol's own members of a block, and its bytes in base64. */
const NOT_TEXT = new Set(["type", "mimeType", "annotations", "data", "blob"]);

/** Applies a function for text to all the text and data in a result. It gives JSON. */
export class Redaction {
  readonly #redact: RedactText;
  /** Keys and values repeat from row to row, and the user's function may be slow. */
  readonly #known = new Map<string, string>();

  constructor(redact: RedactText) {
    this.#redact = redact;
  }

  /** A `CallToolResult`, or a JSON-RPC error in its place. */
  async ofOutput(output: JsonNode): Promise<string> {
    if (output.kind !== "object") return this.#ofData(output);
    const isError = output.key === "error";
    return rebuilt(output, async (member) => {
      if (member.key === (isError ? "code" : "resultType")) return member.source;
      const holdsBlocks = member.key === "content" && member.kind === "array";
      return holdsBlocks ? rebuilt(member, (block) => this.#ofBlock(block)) : this.#ofData(member);
    });
  }

  async #ofBlock(block: JsonNode): Promise<string> {
    if (block.kind !== "object") return this.#ofData(block);
    return rebuilt(block, async (member) => {
      if (NOT_TEXT.has(String(member.key))) return member.source;
      return member.key === "resource" ? this.#ofBlock(member) : this.#ofData(member);
    });
  }

  /**
   * Each key, string and number is redacted by itself and without its escapes. A rule such as
   * `token=\S+`, run over the JSON as one text, would eat the quotes and the values after it.
   */
  async #ofData(node: JsonNode): Promise<string> {
    if (node.kind === "array") return rebuilt(node, (item) => this.#ofData(item));
    if (node.kind === "object") {
      return rebuilt(
        node,
        (member) => this.#ofMember(member),
        (key) => this.#ofText(key),
      );
    }
    if (node.kind !== "string" && node.kind !== "number") return node.source;
    const text = node.string ?? node.source;
    const redacted = await this.#ofText(text);
    return redacted === text ? node.source : JSON.stringify(redacted);
  }

  /** A value that looks harmless is shown again with its key, for a rule such as `"password": …`. */
  async #ofMember(member: JsonNode): Promise<string> {
    const alone = await this.#ofData(member);
    if (alone !== member.source || (member.kind !== "string" && member.kind !== "number")) {
      return alone;
    }
    const key = await this.#ofText(String(member.key));
    const pair = objectSource([[key, alone]]);
    const redacted = await this.#ofText(pair);
    if (redacted === pair) return alone;
    return readJson(redacted).root?.get(key)?.source ?? '"[redacted]"';
  }

  async #ofText(text: string): Promise<string> {
    const redacted = this.#known.get(text) ?? (await this.#redact(text));
    this.#known.set(text, redacted);
    return redacted;
  }
}

/** An object or array with new members. If none differs, it keeps its spelling. */
async function rebuilt(
  node: JsonNode,
  newValue: (member: JsonNode) => Promise<string>,
  newKey: (key: string) => Promise<string> = async (key) => key,
): Promise<string> {
  const members: [key: string | number, source: string][] = [];
  const keys = new Set(node.children.map(({ key }) => key));
  let isChanged = false;
  for (const member of node.children) {
    let key = typeof member.key === "string" ? await newKey(member.key) : member.key;
    // Two keys that are redacted alike must stay two.
    if (key !== member.key && keys.has(key)) key = `${key} (${members.length + 1})`;
    keys.add(key);
    const source = await newValue(member);
    isChanged ||= key !== member.key || source !== member.source;
    members.push([key, source]);
  }
  if (!isChanged) return node.source;
  if (node.kind === "object") return objectSource(members);
  return arraySource(members.map(([, source]) => source));
}
