import type { JsonNode } from "@headroom/core";
import { createHeadroom, type Headroom, type HeadroomOptions, redactedOutput } from "headroom";
import type { ClientTraits } from "../clients.ts";
import type { Log } from "../log.ts";
import { arraySource, itemsOf, nodeOf, withMembers } from "../protocol/json-source.ts";
import { type ToolTraits, traitsOf } from "../tool-traits.ts";
import { isForModel, type Part, partOf, withText } from "./content-blocks.ts";
import { type Call, PartCompressor } from "./part-compressor.ts";
import { Redaction } from "./redaction.ts";
import { asStructured, dataMissingFrom } from "./structured-content.ts";

export interface ResultOptions extends HeadroomOptions {
  /**
   * Whether `structuredContent` stays in results. By default it does, except for a client that is
   * known to show it to the model in place of the text. `false` says that no program reads it.
   */
  readonly keepStructured?: boolean | undefined;
}

/** What is known of who reads a result: what its tool declares, and what its client does. */
export interface Readers extends ToolTraits {
  readonly client?: ClientTraits;
}

const DATA_HEADING = "Structured content of this result, beyond the above:";
const EMPTY_TEXT_BLOCK = nodeOf('{"type":"text","text":""}');

/** Rewrites `CallToolResult`s: their texts are compressed, and their data is given once. */
export class ResultRewriter {
  readonly headroom: Headroom;
  /** Whether a result may be saved and previewed. */
  readonly persists: boolean;
  readonly #compressor: PartCompressor;
  readonly #keepStructured: boolean | undefined;
  readonly #redact: ResultOptions["redact"];

  constructor({ keepStructured, redact, ...options }: ResultOptions, log: Log) {
    this.headroom = createHeadroom({ ...options, redact });
    // The chain gets no `redact`: a whole result is redacted first, its structured value too.
    this.#compressor = new PartCompressor(options, log);
    this.persists = this.#compressor.persists;
    this.#keepStructured = keepStructured;
    this.#redact = redact;
  }

  get redacts(): boolean {
    return this.#redact !== undefined;
  }

  /** Whether this tool's results lose `structuredContent`, and so its listing `outputSchema`. */
  dropsStructured(tool: string, readers: Readers): boolean {
    const keeps = this.#keepStructured ?? !readers.client?.showsStructured;
    return !keeps && !readers.hasWidget && !this.#leavesAlone(tool, readers);
  }

  forget(): void {
    this.#compressor.forget();
  }

  /** Why a call must not run: it holds shorthand from a result that was sent. */
  guard(call: Call): string | undefined {
    return this.#compressor.guard(call);
  }

  /** A result or an error as JSON, redacted, or `undefined` for no change. Throws if `redact` fails. */
  async redact(output: JsonNode, { tool, input }: Call): Promise<string | undefined> {
    const isError = output.key === "error" || isErrorResult(output);
    const redacted = await new Redaction((text) =>
      redactedOutput({ tool, input, output: text, isError }, this.#redact),
    ).ofOutput(output);
    return redacted === output.source ? undefined : redacted;
  }

  /** The new result as JSON, or `undefined` when the result should go as it came. */
  async rewrite(result: JsonNode, call: Call, readers: Readers = {}): Promise<string | undefined> {
    const content = result.get("content");
    if (this.#leavesAlone(call.tool, readers) || (content && content.kind !== "array"))
      return undefined;
    const blocks = [...itemsOf(content)];
    const parts = new Map(blocks.flatMap((block) => withPart(block)));

    const drops = this.dropsStructured(call.tool, readers) && !traitsOf(result).hasWidget;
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
    const isError = isErrorResult(result);
    const sent = await this.#compressor.compress(originals, {
      ...call,
      isError,
      maxChars: readers.maxChars,
    });
    if (!structured && originals.every(({ text }, index) => text === sent[index])) return undefined;

    // If the parts were joined into one text, that goes in a text block and not in any resource.
    const receivers = sent.length < holders.length ? [firstText] : holders;
    const sources = new Map(
      sent.map((text, index) => [holders[index], withText(receivers[index] as JsonNode, text)]),
    );
    const kept = blocks.flatMap((block) =>
      parts.has(block) ? (sources.get(block) ?? []) : block.source,
    );
    // This client would parse the text for a program, and compressed text does not parse. So the
    // data goes into `structuredContent`, which the client prefers.
    const needsData = readers.client?.parsesText && !drops && !isError && !hasStructured(result);
    const data = needsData && asStructured(parts.get(firstText)?.text ?? "");
    return withMembers(result, {
      content: arraySource(kept),
      ...(data && { structuredContent: data }),
      ...(structured && { structuredContent: undefined }),
    });
  }

  #leavesAlone(tool: string, { isForWidgetOnly }: ToolTraits): boolean {
    const { headroom } = this;
    return isForWidgetOnly || headroom.excludes(tool) || tool === headroom.retrieveTool.name;
  }
}

function isErrorResult(result: JsonNode): boolean {
  return result.get("isError")?.source === "true";
}

function hasStructured(result: JsonNode): boolean {
  return (result.get("structuredContent")?.kind ?? "null") !== "null";
}

function withPart(block: JsonNode): [JsonNode, Part][] {
  const part = partOf(block);
  return part ? [[block, part]] : [];
}

function isText(part: Part | undefined): boolean {
  return part !== undefined && part.uri === undefined;
}
