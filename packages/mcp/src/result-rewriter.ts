import type { JsonNode } from "@headroom/core";
import {
  createHeadroom,
  DEFAULT_MAX_RESULT_SIZE_CHARS,
  type Headroom,
  type HeadroomOptions,
  type Session,
  type ToolCall,
} from "headroom";
import { arraySource, itemsOf, nodeOf, withMembers } from "./json-source.ts";
import type { Log } from "./log.ts";
import { dataMissingFrom } from "./structured-content.ts";

export interface ResultOptions extends HeadroomOptions {
  /** Leave `structuredContent` in results, for a client that reads it as data. */
  readonly keepStructured?: boolean;
}

export type Call = Pick<ToolCall, "tool" | "input">;

const DATA_HEADING = "Structured content of this result, beyond the above:";
const EMPTY_TEXT_BLOCK = nodeOf('{"type":"text","text":""}');

/** Runs the text of `CallToolResult`s through one session. */
export class ResultRewriter {
  readonly headroom: Headroom;
  readonly #session: Session;
  readonly #options: ResultOptions;
  readonly #log: Log;

  constructor(options: ResultOptions, log: Log) {
    const { keepStructured: _, ...chainOptions } = options;
    this.headroom = createHeadroom(chainOptions);
    this.#session = this.headroom.session();
    this.#options = options;
    this.#log = log;
  }

  /** Whether this tool's results lose `structuredContent`, and so its listing `outputSchema`. */
  dropsStructured(tool: string): boolean {
    return !this.#options.keepStructured && !this.#leavesAlone(tool);
  }

  forget(): void {
    this.#session.forget();
  }

  /** The new result as JSON, or `undefined` when the result should go as it came. */
  async rewrite(result: JsonNode, call: Call): Promise<string | undefined> {
    const content = result.get("content");
    if (this.#leavesAlone(call.tool) || (content && content.kind !== "array")) return undefined;
    const blocks = [...itemsOf(content)];
    const structured = this.dropsStructured(call.tool) && result.get("structuredContent");
    const missing = structured && dataMissingFrom(blocks.filter(isForModel), structured);
    if (missing && !blocks.some(isTextForModel)) blocks.unshift(EMPTY_TEXT_BLOCK);

    const textBlocks = blocks.filter(isTextForModel);
    const texts = textBlocks.map(textOf);
    // Some hosts read only the first text, so that is where the data goes.
    if (missing) texts[0] = texts[0] ? `${texts[0]}\n\n${DATA_HEADING}\n${missing}` : missing;
    const isError = result.get("isError")?.source === "true";
    const sent = await this.#compress(texts, { ...call, isError });
    if (!structured && texts.every((text, index) => text === sent[index])) return undefined;

    const replacements = new Map(textBlocks.map((block, index) => [block, sent[index]]));
    const sources = blocks.flatMap((block) => {
      if (!replacements.has(block)) return [block.source];
      const text = replacements.get(block);
      return text === undefined ? [] : [withMembers(block, { text: JSON.stringify(text) })];
    });
    return withMembers(result, {
      content: arraySource(sources),
      ...(structured && { structuredContent: undefined }),
    });
  }

  #leavesAlone(tool: string): boolean {
    return this.headroom.excludes(tool) || tool === this.headroom.retrieveTool.name;
  }

  /** One text for each, unless only together they pass `maxChars`: then one text for all. */
  async #compress(texts: readonly string[], call: Omit<ToolCall, "output">): Promise<string[]> {
    const sent: string[] = [];
    for (const output of texts) {
      const { text, steps } = await this.#session.process({ ...call, output });
      for (const step of steps) {
        if (step.failed) this.#log(`${call.tool}: ${step.name} was skipped: ${step.reason}`);
      }
      sent.push(text);
      // A reference names a call, so it could not tell one part of a result from another.
      if (texts.length > 1) this.forget();
    }
    const { persist = true, maxChars = DEFAULT_MAX_RESULT_SIZE_CHARS } = this.#options;
    const total = sent.reduce((sum, text) => sum + text.length, 0);
    if (!persist || texts.length < 2 || total <= maxChars) return sent;
    return this.#compress([texts.join("\n\n")], call);
  }
}

function isForModel(block: JsonNode): boolean {
  const audience = itemsOf(block.at(["annotations", "audience"]));
  return audience.length === 0 || audience.some((role) => role.string === "assistant");
}

function isTextForModel(block: JsonNode): boolean {
  const isText = block.get("type")?.string === "text" && block.get("text")?.kind === "string";
  return isText && isForModel(block);
}

function textOf(block: JsonNode): string {
  return block.get("text")?.string ?? "";
}
