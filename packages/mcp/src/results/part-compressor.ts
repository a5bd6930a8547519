import {
  createHeadroom,
  DEFAULT_MAX_RESULT_SIZE_CHARS,
  defaultStages,
  estimateTokens,
  type HeadroomOptions,
  messageOf,
  type ProcessResult,
  type Session,
  type ToolCall,
} from "headroom";
import type { Log } from "../log.ts";
import { filePathOf, joinParts, type Part } from "./content-blocks.ts";

export interface Call extends Pick<ToolCall, "tool" | "input" | "isError"> {
  /** The limit that the tool declares. It overrides the `maxChars` option. */
  readonly maxChars?: number | undefined;
  /** The host's own limit. It applies unless the `maxChars` option is set. */
  readonly maxBytes?: number | undefined;
  /** The client has fetched this result before. */
  readonly isRepeat?: boolean;
}

/** Runs the texts of each result through the chain, and keeps them within the limit together. */
export class PartCompressor {
  /** Whether a result may be saved and previewed. */
  readonly persists: boolean;
  /** The session for texts that may point at earlier ones. It exists only with `references`. */
  readonly #pointing: Session | undefined;
  /**
   * The session for all other texts. It is told of every text that is sent, so it serves `guard`.
   */
  readonly #alone: Session;
  readonly #options: HeadroomOptions;
  readonly #log: Log;

  constructor(options: HeadroomOptions, log: Log) {
    const { persist = true, stages = defaultStages() } = options;
    this.persists = persist && stages.some(({ withholds }) => withholds);
    // The chain would report each text, and we report each result.
    const { onResult: _, ...quiet } = options;
    this.#pointing = options.references ? createHeadroom(quiet).session() : undefined;
    this.#alone = createHeadroom({ ...quiet, references: false, exclude: [] }).session();
    this.#options = options;
    this.#log = log;
  }

  forget(): void {
    this.#pointing?.forget();
  }

  guard({ tool, input }: Call): string | undefined {
    return this.#alone.guard({ tool, input });
  }

  /** Gives one text for each part. Parts that are too large only together are joined into one. */
  async compress(parts: readonly Part[], call: Call): Promise<string[]> {
    const { tool, input, isError } = call;
    const session = call.isRepeat ? this.#alone : (this.#pointing ?? this.#alone);
    const maxChars = this.#limitFor(parts, call);
    const send = (
      to: Session,
      part: Partial<ToolCall> & Pick<ToolCall, "output">,
    ): Promise<ProcessResult> => to.process({ tool, input, isError, ...part }, { maxChars });

    let results: ProcessResult[] = [];
    let texts = 0;
    for (const { text: output, uri } of parts) {
      // Hosts show a resource in ways of their own, so a pointer could not say where it is.
      const result =
        uri === undefined
          ? send(session, { output, part: texts++ || undefined })
          : send(this.#alone, { output, ...asRead(uri) });
      results.push(await result);
    }
    // A call without text still counts, for pointers that count back over it.
    if (texts === 0) await send(session, { output: "" });

    if (this.persists && parts.length > 1 && sizeOf(results) > maxChars) {
      // The model will not get the texts that the session has just learnt.
      this.forget();
      results = [await send(session, { output: joinParts(parts) })];
    }
    if (session !== this.#alone) {
      for (const { text } of results) await this.#alone.commit({ tool, input, output: text });
    }
    const warn = (error: unknown): void => this.#log(`onResult failed: ${messageOf(error)}`);
    if (!call.isRepeat) this.#report(tool, parts, results).catch(warn);
    return results.map(({ text }) => text);
  }

  #limitFor(parts: readonly Part[], { maxChars, maxBytes }: Call): number {
    const asked = maxChars ?? this.#options.maxChars ?? DEFAULT_MAX_RESULT_SIZE_CHARS;
    if (maxBytes === undefined || this.#options.maxChars !== undefined) return asked;
    const bytes = parts.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
    return Math.min(asked, Math.floor(bytes > 0 ? (maxBytes * sizeOf(parts)) / bytes : maxBytes));
  }

  async #report(
    tool: string,
    parts: readonly Part[],
    results: readonly ProcessResult[],
  ): Promise<void> {
    const steps = results.flatMap((result) => result.steps);
    for (const { failed, name, reason } of steps) {
      if (failed) this.#log(`${tool}: ${name} was skipped: ${reason}`);
    }
    if (parts.length === 0) return;
    return this.#options.onResult?.({
      tool,
      charsBefore: sizeOf(parts),
      charsAfter: sizeOf(results),
      tokensBefore: sizeOf(parts, estimateTokens),
      tokensAfter: sizeOf(results, estimateTokens),
      lossless: results.every(({ lossless }) => lossless),
      steps,
    });
  }
}

/** A resource that is a file is treated as a read of it, whichever tool sent it. */
function asRead(uri: string): Partial<ToolCall> {
  const path = filePathOf(uri);
  return path === undefined ? {} : { tool: "read_file", input: { path } };
}

function sizeOf(
  holders: readonly { readonly text: string }[],
  measure = (text: string): number => text.length,
): number {
  return Math.round(holders.reduce((sum, { text }) => sum + measure(text), 0));
}
