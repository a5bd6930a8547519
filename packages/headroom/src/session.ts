import { estimateTokens, HeadroomError } from "@headroom/core";
import { History } from "@headroom/output-delta";
import type { ToolCall } from "@headroom/types";
import { checkedCall, checkedCalls } from "./calls.ts";
import { type Chain, runChain } from "./chain.ts";
import type { Settings } from "./options.ts";
import type { Persistence } from "./persistence.ts";
import type { ProcessOptions, ProcessResult } from "./receipt.ts";
import { keepSurvivors, resume } from "./resume.ts";

export interface SessionOptions {
  /** The calls that the model already sees, in order, each with the text that was sent for it. */
  readonly seen?: readonly ToolCall[];
}

/** One context window. A subagent has its own. */
export interface Session {
  /** What to send the model for this call. Calls count in the order they are made. */
  process(call: ToolCall, options?: ProcessOptions): Promise<ProcessResult>;
  /** The host dropped all history: nothing before this is pointed at again. */
  forget(): void;
  /**
   * The host keeps only `sent.slice(from)`. Gives the texts to put in their place, in which nothing
   * leans on a dropped call. `sent` is every call as the model sees it.
   */
  trim(sent: readonly ToolCall[], from: number): Promise<string[]>;
  /** What the session holds in memory, in characters. */
  readonly heldChars: number;
}

export function createSession(
  settings: Settings,
  persistence: Persistence,
  options: SessionOptions = {},
): Session {
  let history = new History();
  let queue: Promise<unknown> = Promise.resolve();
  const enqueue = <T>(work: () => T | Promise<T>): Promise<T> => {
    const result = queue.then(work);
    queue = result.catch(() => undefined);
    return result;
  };

  const seen = seenIn(options);
  if (settings.references) resume(seen, history, settings);

  return {
    process(given, processOptions = {}) {
      // Taken now, so that a later forget() or a change to the call cannot reach back.
      const chain: Chain = {
        settings,
        persistence,
        history: settings.references ? history : undefined,
      };
      const call = { ...given };
      return enqueue(async () => {
        const result = await runChain(checkedCall(call), chain, processOptions);
        report(call, result, settings);
        return result;
      });
    },
    forget() {
      history = new History();
    },
    async trim(given, from) {
      const sent = checkedCalls(given, "trim");
      if (!Number.isInteger(from) || from < 0 || from > sent.length) {
        const range = `a whole number from 0 to ${sent.length}`;
        throw new HeadroomError("INVALID_INPUT", `trim's "from" must be ${range}, not ${from}.`);
      }
      history = new History();
      const chain = { settings, persistence, history };
      return enqueue(() => keepSurvivors(sent, from, chain));
    },
    get heldChars() {
      return history.heldChars;
    },
  };
}

function seenIn(options: SessionOptions): ToolCall[] {
  const { seen = [], ...others } = options ?? {};
  const [unknown] = Object.keys(others);
  if (unknown === undefined) return checkedCalls(seen, 'Option "seen"');
  throw new HeadroomError("INVALID_OPTIONS", `Unknown option "${unknown}". A session takes: seen.`);
}

function report(
  { tool, id, output }: ToolCall,
  result: ProcessResult,
  { onResult }: Settings,
): void {
  if (!onResult) return;
  const { text, lossless, steps } = result;
  const tokensBefore = Math.round(estimateTokens(output));
  const tokensAfter = text === output ? tokensBefore : Math.round(estimateTokens(text));
  const sizes = { charsBefore: output.length, charsAfter: text.length, tokensBefore, tokensAfter };
  // A listener's failure, thrown or rejected, must not cost the agent its result.
  (async () =>
    onResult({ tool, ...(id !== undefined && { id }), ...sizes, lossless, steps }))().catch(
    () => {},
  );
}
