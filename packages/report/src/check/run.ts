import { checkOptions, messageOf } from "@headroom/core";
import { isCheckOptions } from "../generated/validators.ts";
import { type CheckPlan, type PlanOptions, planCheck } from "./plan.ts";
import { isRight, readAnswers } from "./prompt.ts";
import { type CheckResult, judge, type Marked, type PromptFailure } from "./verdict.ts";

const DEFAULT_TIMEOUT_SECONDS = 180;
/** After this many failures in a row, the rest would fail too. */
const MAX_FAILURES_IN_A_ROW = 4;

/** Gives a model's reply to a prompt. `signal` aborts when the time for it is up. */
export type Ask = (prompt: string, signal: AbortSignal) => string | Promise<string>;

export interface RunOptions {
  /** How long one prompt may take. Default 180. */
  readonly timeoutSeconds?: number | undefined;
  /** How many prompts are under way at once. Default 1. */
  readonly concurrency?: number | undefined;
  readonly onProgress?: ((done: number, prompts: number) => void) | undefined;
}

/**
 * Finds out whether a model reads Headroom's text as well as the raw text, on your own recordings.
 *
 * @example
 * const result = await checkReading(["chat.json"], async (prompt) => await myModel(prompt));
 * console.log(result.verdict, result.raw.right, result.sent.right);
 */
export async function checkReading(
  paths: readonly string[],
  ask: Ask,
  options: PlanOptions & RunOptions = {},
): Promise<CheckResult> {
  return runCheck(await planCheck(paths, options), ask, options);
}

/**
 * Puts a plan's prompts to a model, and marks its answers. A prompt that fails or takes too long is
 * listed in `failures`, and its questions count in neither version.
 *
 * @example
 * const plan = await planCheck(["chat.json"]);
 * if (plan.tokens < 500_000) console.log((await runCheck(plan, ask)).verdict);
 */
export async function runCheck(
  plan: CheckPlan,
  ask: Ask,
  { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS, concurrency = 1, onProgress }: RunOptions = {},
): Promise<CheckResult> {
  checkOptions(isCheckOptions, { ask: ask ?? null, timeoutSeconds, concurrency }, "check");
  const jobs = plan.pairs.flatMap((pair) => [
    { pair, version: "raw" as const },
    { pair, version: "sent" as const },
  ]);
  const replies: Array<string | undefined> = [];
  const failures: PromptFailure[] = [];
  let done = 0;
  let failuresInARow = 0;

  // The workers share one iterator, so each job is taken once.
  const queue = jobs.entries();
  const work = async (): Promise<void> => {
    for (const [at, { pair, version }] of queue) {
      if (failuresInARow >= MAX_FAILURES_IN_A_ROW) return;
      try {
        replies[at] = await replyTo(pair[version], ask, timeoutSeconds);
        failuresInARow = 0;
      } catch (error) {
        failures.push({ source: pair.source, version, cause: messageOf(error) });
        failuresInARow++;
      }
      onProgress?.(++done, jobs.length);
    }
  };
  onProgress?.(0, jobs.length);
  await Promise.all(Array.from({ length: concurrency }, work));

  const marked = plan.pairs.flatMap(({ source, questions }, index): Marked[] => {
    const [raw, sent] = [replies[2 * index], replies[2 * index + 1]];
    if (raw === undefined || sent === undefined) return [];
    const [onRaw, onSent] = [raw, sent].map((reply) => readAnswers(reply, questions.length));
    return questions.map((question, at) => ({
      ...question,
      source,
      raw: { given: onRaw![at], isRight: isRight(onRaw![at], question.answer) },
      sent: { given: onSent![at], isRight: isRight(onSent![at], question.answer) },
    }));
  });
  return judge(plan, marked, failures);
}

async function replyTo(prompt: string, ask: Ask, seconds: number): Promise<string> {
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      reject(new Error(`no reply within ${seconds} s`));
      controller.abort();
    }, seconds * 1000);
  });
  try {
    const reply: unknown = await Promise.race([ask(prompt, controller.signal), timeout]);
    if (typeof reply !== "string") throw new Error("the reply is not a string");
    if (reply.trim() === "") throw new Error("the reply is empty");
    return reply;
  } finally {
    clearTimeout(timer);
  }
}
