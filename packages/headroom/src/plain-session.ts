import { estimateTokens } from "@headroom/core";
import { History } from "@headroom/output-delta";
import type { ToolCall } from "@headroom/types";
import { checkedCall } from "./calls.ts";
import { type Chain, runChain } from "./chain.ts";
import type { Persistence } from "./persistence.ts";
import type { ProcessOptions, ProcessResult } from "./receipt.ts";
import type { Settings } from "./settings.ts";

/** One context window, for as long as its history only grows. */
export interface PlainSession {
  /** What to send the model for this call. Calls count in the order they are made. */
  process(call: ToolCall, options?: ProcessOptions): Promise<ProcessResult>;
  /** The host dropped all history: nothing before this is pointed at again. */
  forget(): void;
  /** What the session holds in memory, in characters. */
  readonly heldChars: number;
}

export interface Started {
  readonly session: PlainSession;
  /** Goes on with a new history, which `fill` gets once the calls before it are done. */
  restart<T>(fill: (history: History) => Promise<T>): Promise<T>;
}

export function startSession(
  settings: Settings,
  persistence: Persistence,
  history = new History(),
): Started {
  let queue: Promise<unknown> = Promise.resolve();
  const enqueue = <T>(work: () => Promise<T>): Promise<T> => {
    const result = queue.then(work);
    queue = result.catch(() => undefined);
    return result;
  };
  const session: PlainSession = {
    process(given, options = {}) {
      // Taken now, so that a later forget() or a change to the call cannot reach back.
      const chain: Chain = {
        settings,
        persistence,
        history: settings.references ? history : undefined,
      };
      const call = { ...given };
      return enqueue(async () => {
        const result = await runChain(checkedCall(call), chain, options);
        report(call, result, settings);
        return result;
      });
    },
    forget() {
      history = new History();
    },
    get heldChars() {
      return history.heldChars;
    },
  };
  return {
    session,
    restart(fill) {
      const fresh = new History();
      history = fresh;
      return enqueue(() => fill(fresh));
    },
  };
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
  const figures = { tool, ...(id !== undefined && { id }), ...sizes, lossless, steps };
  // A listener's failure, thrown or rejected, must not cost the agent its result.
  (async () => onResult(figures))().catch(() => {});
}
