import type { JsonNode } from "@headroom/core";
import type { Headroom, HeadroomOptions } from "headroom";
import { isForModel, type Part, partOf, withText } from "./content-blocks.ts";
import { arraySource, itemsOf, nodeOf, withMembers } from "./json-source.ts";
import type { Log } from "./log.ts";
import { type Call, PartCompressor } from "./part-compressor.ts";
import { dataMissingFrom } from "./structured-content.ts";
import { type ToolTraits, traitsOf } from "./tool-traits.ts";

export interface ResultOptions extends HeadroomOptions {
  /** Leave `structuredContent` in results, for a client that reads it as data. */
  readonly keepStructured?: boolean;
}

const DATA_HEADING = "Structured content of this result, beyond the above:";
const EMPTY_TEXT_BLOCK = nodeOf('{"type":"text","text":""}');

/** Rewrites `CallToolResult`s: their texts are compressed, and their data is given once. */
export class ResultRewriter {
  readonly headroom: Headroom;
  readonly #compressor: PartCompressor;
  readonly #keepsStructured: boolean;

  constructor({ keepStructured = false, ...options }: ResultOptions, log: Log) {
    this.#compressor = new PartCompressor(options, log);
    this.headroom = this.#compressor.headroom;
    this.#keepsStructured = keepStructured;
  }

  /** Whether this tool's results lose `structuredContent`, and so its listing `outputSchema`. */
  dropsStructured(tool: string, traits: ToolTraits): boolean {
    return !this.#keepsStructured && !traits.hasWidget && !this.#leavesAlone(tool, traits);
  }

  forget(): void {
    this.#compressor.forget();
  }

  /** The new result as JSON, or `undefined` when the result should go as it came. */
  async rewrite(
    result: JsonNode,
    call: Call,
    traits: ToolTraits = {},
  ): Promise<string | undefined> {
    const content = result.get("content");
    if (this.#leavesAlone(call.tool, traits) || (content && content.kind !== "array"))
      return undefined;
    const blocks = [...itemsOf(content)];
    const parts = new Map(blocks.flatMap((block) => withPart(block)));

    const drops = this.dropsStructured(call.tool, traits) && !traitsOf(result).hasWidget;
    const structured = drops && result.get("structuredContent");
    const missing = structured && dataMissingFrom(blocks.filter(isForModel), structured);
    // Some hosts read only the first text, so that is where the data goes.
    const firstText = blocks.find((block) => isText(parts.get(block))) ?? EMPTY_TEXT_BLOCK;
    if (missing) {
      const text = parts.get(firstText)?.text;
      if (firstText === EMPTY_TEXT_BLOCK) blocks.unshift(firstText);
      parts.set(firstText, { text: text ? `${text}\n\n${DATA_HEADING}\n${missing}` : missing });
    }

    const holders = blocks.filter((block) => parts.has(block));
    const originals = holders.map((block) => parts.get(block) as Part);
    const isError = result.get("isError")?.source === "true";
    const sent = await this.#compressor.compress(originals, {
      ...call,
      isError,
      maxChars: traits.maxChars,
    });
    if (!structured && originals.every(({ text }, index) => text === sent[index])) return undefined;

    // One text for all is no longer any one resource's, so it goes in a text block.
    const receivers = sent.length < holders.length ? [firstText] : holders;
    const sources = new Map(
      sent.map((text, index) => [holders[index], withText(receivers[index] as JsonNode, text)]),
    );
    const kept = blocks.flatMap((block) =>
      parts.has(block) ? (sources.get(block) ?? []) : block.source,
    );
    return withMembers(result, {
      content: arraySource(kept),
      ...(structured && { structuredContent: undefined }),
    });
  }

  #leavesAlone(tool: string, { isForWidgetOnly }: ToolTraits): boolean {
    const { headroom } = this;
    return isForWidgetOnly || headroom.excludes(tool) || tool === headroom.retrieveTool.name;
  }
}

function withPart(block: JsonNode): [JsonNode, Part][] {
  const part = partOf(block);
  return part ? [[block, part]] : [];
}

function isText(part: Part | undefined): boolean {
  return part !== undefined && part.uri === undefined;
}
