import { checkOptions, estimateTokens, HeadroomError } from "@headroom/core";
import type { ToolCall } from "@headroom/types";
import { checkedCall, checkedCalls, redactedOutput } from "./calls.ts";
import { applyStages, type Prepared } from "./chain.ts";
import {
  validateProcessOptions,
  validateRestoreOptions,
  validateSessionOptions,
} from "./generated/validators.ts";
import { Guard, type PlannedCall } from "./guard.ts";
import type { Settings } from "./options.ts";
import type { ProcessOptions, ProcessResult } from "./receipt.ts";
import { type RestoreOptions, readHistory, reportFailure } from "./restore.ts";
import { adopt, commit, keepSurvivors } from "./resume.ts";
import { StageWindows } from "./stage-windows.ts";

export interface SessionOptions {
  /** The calls that the model already sees, in order, each with the text that was sent for it. */
  readonly seen?: readonly ToolCall[] | undefined;
}

/** The calls that a trim keeps: those from this position on, or those that pass this test. */
export type Survivors = number | ((call: ToolCall, at: number) => boolean);

/** One context window. A subagent has its own. Methods take effect in the order they are called. */
export interface Session {
  /** What to send the model for this call, which then counts as sent. */
  process(call: ToolCall, options?: ProcessOptions): Promise<ProcessResult>;
  /** `process` for one turn's calls, in the order that the model made them. */
  processAll(calls: readonly ToolCall[], options?: ProcessOptions): Promise<ProcessResult[]>;
  /** What `process` would give, for a caller that may send something else. Follow it with `commit`. */
  prepare(call: ToolCall, options?: ProcessOptions): Promise<ProcessResult>;
  /**
   * Records a call whose `output` is what the model got: a prepared text, the original or a stub.
   */
  commit(sent: ToolCall): Promise<void>;
  /** Before a tool runs: the error to give the model if the call holds our shorthand. */
  guard(call: PlannedCall): string | undefined;
  /**
   * The host keeps only some of `sent`, which is every call as the model sees it. Gives the texts to
   * put in the survivors' place, none of which needs a dropped call.
   */
  trim(sent: readonly ToolCall[], keep: Survivors, options?: RestoreOptions): Promise<string[]>;
  /** The host dropped all history: nothing before this is pointed at again. */
  forget(): void;
  /** What the session holds in memory, in characters. */
  readonly heldChars: number;
}

/** All that a session knows since its last `forget`. */
interface Memory {
  window: StageWindows;
  guard: Guard;
  /** The last call that was prepared, until something is committed. */
  pending?: { readonly call: ToolCall; readonly prepared: Prepared } | undefined;
}

export function createSession(settings: Settings, options: SessionOptions = {}): Session {
  checkOptions(validateSessionOptions, options ?? {});
  const seen = checkedCalls(options?.seen ?? [], 'Option "seen"');
  const emptyMemory = (): Memory => ({
    window: new StageWindows(settings.stages, "sending"),
    guard: new Guard(settings),
  });
  let current = emptyMemory();
  let queue: Promise<unknown> = Promise.resolve();

  /**
   * Runs `work` after all earlier work, on the memory as it is now, even if `forget` comes between.
   */
  function enqueue<T>(work: (memory: Memory) => Promise<T>): Promise<T> {
    const memory = current;
    const result = queue.then(() => work(memory));
    queue = result.catch(() => undefined);
    return result;
  }

  async function redacted(call: ToolCall): Promise<ToolCall> {
    return { ...call, output: await redactedOutput(call, settings.redact) };
  }

  async function prepare(
    call: ToolCall,
    own: ProcessOptions,
    memory: Memory,
  ): Promise<ProcessResult> {
    const prepared = await applyStages(call, settings, memory.window, own);
    memory.pending = { call, prepared };
    return prepared.result;
  }

  async function commitSent(sent: ToolCall, memory: Memory): Promise<void> {
    const { call, prepared } = memory.pending ?? {};
    const isPrepared =
      prepared?.result.text === sent.output &&
      call?.tool === sent.tool &&
      call.input === sent.input;
    memory.pending = undefined;
    memory.guard.add(sent);
    await commit(sent, settings, memory.window, isPrepared ? prepared : undefined);
  }

  async function processAll(
    given: readonly ToolCall[],
    own: ProcessOptions = {},
  ): Promise<ProcessResult[]> {
    const unredacted = checkedCalls(given, "processAll");
    checkOptions(validateProcessOptions, own);
    return enqueue(async (memory) => {
      // All are redacted first, so that a failure leaves none of the turn counted as sent.
      const calls = await Promise.all(unredacted.map(redacted));
      const results: ProcessResult[] = [];
      for (const call of calls) {
        const result = await prepare(call, own, memory);
        await commitSent({ ...call, output: result.text }, memory);
        report(call, result, settings);
        results.push(result);
      }
      return results;
    });
  }

  async function trim(
    given: readonly ToolCall[],
    keep: Survivors,
    own: RestoreOptions = {},
  ): Promise<string[]> {
    const sent = checkedCalls(given, "trim");
    const isKept = keptFlags(keep, given);
    checkOptions(validateRestoreOptions, own);
    return enqueue(async (memory) => {
      const readings = await readHistory(sent, settings, false);
      readings.forEach((reading, at) => {
        if (isKept[at]) reportFailure(reading, at, settings, own);
      });
      const survivors = readings.filter((_, at) => isKept[at]);
      const hasDropped = survivors.length < sent.length;
      const { texts, window } = await keepSurvivors(survivors, settings, hasDropped);
      const guard = new Guard(settings);
      for (const [at, output] of texts.entries()) guard.add({ ...survivors[at]!.sent, output });
      Object.assign(memory, { window, guard, pending: undefined });
      return texts;
    });
  }

  for (const sent of seen) current.guard.add(sent);
  if (seen.length > 0 && settings.stages.some(({ open }) => open)) {
    enqueue(async ({ window }) => {
      for (const reading of await readHistory(seen, settings, false))
        await adopt(reading, settings, window);
    });
  }

  return {
    process: async (call, own) => (await processAll([call], own))[0]!,
    processAll,
    async prepare(given, own = {}) {
      const call = checkedCall(given);
      checkOptions(validateProcessOptions, own);
      return enqueue(async (memory) => prepare(await redacted(call), own, memory));
    },
    async commit(given) {
      const sent = checkedCall(given);
      return enqueue((memory) => commitSent(sent, memory));
    },
    guard: (call) => current.guard.check(checkedCall({ ...call, output: "" })),
    trim,
    forget() {
      current = emptyMemory();
    },
    get heldChars() {
      // The window and the guard hold the same strings, so a sum would count them twice.
      return Math.max(current.window.heldChars, current.guard.chars);
    },
  };
}

function keptFlags(keep: Survivors, sent: readonly ToolCall[]): boolean[] {
  if (typeof keep === "function") return sent.map((call, at) => Boolean(keep(call, at)));
  if (Number.isInteger(keep) && keep >= 0 && keep <= sent.length)
    return sent.map((_, at) => at >= keep);
  const allowed = `a whole number from 0 to ${sent.length}, or a function`;
  throw new HeadroomError("INVALID_INPUT", `trim's "from" must be ${allowed}, not ${keep}.`);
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
