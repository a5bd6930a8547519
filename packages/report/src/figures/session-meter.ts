import { type Headroom, isSameContent, messageOf, type Session, type ToolCall } from "headroom";
import type { Entry, Format } from "../read/passage.ts";
import { countTokens } from "./count-tokens.ts";
import { labelOf, measureResult } from "./measure-result.ts";
import {
  addResult,
  addTokens,
  type MeasuredResult,
  NO_TOKENS,
  NO_TOTALS,
  type SessionFigures,
} from "./report.ts";

/** What a held result costs beside its text, so that many short ones are bounded too. */
const OVERHEAD_CHARS = 200;

export interface MeterListeners {
  onResult(result: MeasuredResult): void;
  /** `failure` says why the result did not come back, if it did not. */
  onChecked(result: MeasuredResult, failure?: string): void;
}

/** The results that may point at one another, and so are restored together. */
interface Window {
  readonly headroom: Headroom;
  readonly session: Session;
  readonly results: MeasuredResult[];
}

/** Replays one session through the chain, and restores everything that it sends. */
export class SessionMeter {
  /** Characters kept for the next `settle`. */
  heldChars = 0;
  /** Tokens of everything but the results. */
  otherTokens = 0;
  readonly #name: string;
  readonly #format: Format;
  readonly #createChain: () => Headroom;
  readonly #listeners: MeterListeners;
  #window: Window | undefined;
  #totals = NO_TOTALS;
  #context = NO_TOKENS;
  #compactions = 0;
  #compacted = false;

  constructor(
    name: string,
    format: Format,
    createChain: () => Headroom,
    listeners: MeterListeners,
  ) {
    this.#name = name;
    this.#format = format;
    this.#createChain = createChain;
    this.#listeners = listeners;
  }

  get figures(): SessionFigures {
    const compactions = this.#compactions;
    return { name: this.#name, format: this.#format, compactions, ...this.#totals };
  }

  async add(entry: Entry): Promise<void> {
    if (entry.kind === "compaction") {
      await this.settle();
      this.#context = NO_TOKENS;
      this.#compacted = this.#totals.results > 0;
    } else if (entry.kind === "text") {
      const tokens = countTokens(entry.text);
      this.otherTokens += tokens;
      const unchanged = { tokensBefore: tokens, tokensLossless: tokens, tokensAfter: tokens };
      this.#context = addTokens(this.#context, unchanged);
    } else {
      await this.#addResult(entry.call);
    }
  }

  /** Restores and checks what was sent so far. Later results cannot point into it. */
  async settle(): Promise<void> {
    if (!this.#window) return;
    const { headroom, results } = this.#window;
    this.#window = undefined;
    this.heldChars = 0;
    let restored: string[] = [];
    let failure = "it differs from the original";
    try {
      restored = await headroom.restore(
        results.map((result) => ({
          ...result.original,
          output: isPassedOn(result) ? "" : result.sent,
        })),
      );
    } catch (error) {
      failure = messageOf(error);
    }
    for (const [index, result] of results.entries()) {
      const text = isPassedOn(result) ? result.sent : restored[index];
      const isSame = text !== undefined && isSameContent(result.original.output, text);
      this.#listeners.onChecked(result, isSame ? undefined : failure);
    }
  }

  async #addResult(call: ToolCall): Promise<void> {
    if (!this.#window) {
      const headroom = this.#createChain();
      this.#window = { headroom, session: headroom.session(), results: [] };
    }
    const { tokens, ...measurement } = await measureResult(this.#window.session, call);
    this.#totals = addResult(this.#totals, tokens);
    this.#context = addTokens(this.#context, tokens);
    const place = { session: this.#name, call: this.#totals.results };
    const result = {
      ...measurement,
      figures: { ...place, tool: call.tool, label: labelOf(call.input), ...tokens },
      context: this.#context,
      afterCompaction: this.#compacted,
    };
    if (this.#compacted) this.#compactions++;
    this.#compacted = false;
    this.#window.results.push(result);
    this.heldChars +=
      call.output.length + (JSON.stringify(call.input)?.length ?? 0) + OVERHEAD_CHARS;
    this.#listeners.onResult(result);
  }
}

/** Our own output would decode to its source, which the recording does not hold to compare with. */
function isPassedOn({ wasCompressed, sent, original }: MeasuredResult): boolean {
  return wasCompressed && sent === original.output;
}
