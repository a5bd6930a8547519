import {
  createHeadroom,
  defaultStages,
  type HeadroomOptions,
  memoryStore,
  savedIdOf,
} from "headroom";
import { MAX_BYTES } from "../read/bytes.ts";
import { type SessionSource, UNPAIRED_TOOL } from "../read/context-window.ts";
import { MAX_HELD_CHARS } from "../read/cut-windows.ts";
import { type ReadOptions, readWindows, throwErrors } from "../read/read-windows.ts";
import type { Problem } from "../read/recording.ts";
import { AgentTally, agentOf } from "./agents.ts";
import { carriedIn, DEFAULT_BUDGET } from "./carried.ts";
import { recoverOriginals } from "./recover-originals.ts";
import { type Replayed, replayWindow } from "./replay-window.ts";
import type { MeasuredResult, Report, Tokens } from "./report.ts";
import { SessionMeter } from "./session-meter.ts";
import { Tally } from "./tally.ts";

/** Room for a whole window, and for the largest result that can be read. */
const STORE_CHARS = MAX_HELD_CHARS + MAX_BYTES;

export interface Progress {
  readonly bytesRead: number;
  readonly bytesInAll: number;
  readonly results: number;
}

export interface ReportOptions extends ReadOptions {
  /**
   * Options for the chain. Whatever it withholds stays in memory. Nothing is withheld in a coding
   * agent's session, as no plugin does that.
   */
  readonly headroom?: Omit<HeadroomOptions, "store">;
  /** The budget to try, in tokens. Default 20,000. It changes no other figure. `false` tries none. */
  readonly budget?: number | false;
  readonly onResult?: (result: MeasuredResult) => void;
  readonly onProgress?: (progress: Progress) => void;
}

/**
 * Replays the sessions in files and folders through the whole chain, and restores every result.
 *
 * @example
 * const { tokensBefore, tokensLossless, agents } = await createReport(["chat.json"]);
 */
export async function createReport(
  paths: readonly string[],
  options: ReportOptions = {},
): Promise<Report> {
  const { headroom = {}, budget = DEFAULT_BUDGET, onResult, onProgress } = options;
  const { redact, stages, ...named } = headroom;
  const exclude = [...(headroom.exclude ?? []), UNPAIRED_TOOL];
  const { references, verbatim, lineNumbers, plain } = headroom;
  const forHistories = { references, exclude, verbatim, lineNumbers, plain, stages };
  const agents = new AgentTally(forHistories);
  const problems: Problem[] = [];
  const onProblem = (problem: Problem): void => {
    problems.push(problem);
    (options.onProblem ?? throwErrors)(problem);
  };
  const tally = new Tally(stages ?? defaultStages());
  const meters = new Map<SessionSource, SessionMeter>();
  let bytes = { bytesRead: 0, bytesInAll: 0 };
  const onBytes = (bytesRead: number, bytesInAll: number): void => {
    bytes = { bytesRead, bytesInAll };
    onProgress?.({ ...bytes, results: tally.results });
  };

  for await (const window of readWindows(paths, { ...options, onProblem }, onBytes)) {
    const meter = meters.get(window.session) ?? new SessionMeter(window.session);
    meters.set(window.session, meter);
    const chain = createHeadroom({
      ...named,
      ...forHistories,
      ...(agentOf(window.session.format) && { persist: false }),
      store: memoryStore({ maxChars: STORE_CHARS }),
      recover: ["tool"],
    });
    const replayed = await replayWindow(await recoverOriginals(window.items, headroom), chain);
    const failures: string[] = [];
    for (const [result, replay] of meter.measure(window, replayed)) {
      tally.addResult(result);
      if (result.wasCompressed) tally.addAlreadyCompressed(asRecorded(replay));
      if (replay.failure === undefined) tally.restored++;
      else
        failures.push(
          `${window.session.name}: result ${result.figures.call} was not restored: ${replay.failure}`,
        );
      onResult?.(result);
      onProgress?.({ ...bytes, results: tally.results });
    }
    if (budget) tally.addCarried(await carriedIn(replayed, budget, forHistories));
    await agents.add(window, replayed, meter.context);
    const others = failures.length > 1 ? `; nor were ${failures.length - 1} more` : "";
    if (failures.length > 0) onProblem({ message: failures[0] + others, isError: true });
  }
  const listed = [...meters.values()].filter(
    (meter) => meter.figures.results + meter.proseTokens > 0,
  );
  for (const meter of listed) tally.proseTokens += meter.proseTokens;
  return tally.report(budget || 0, {
    options: Object.fromEntries(Object.entries(named).filter(([, value]) => value !== undefined)),
    since: options.since?.toISOString(),
    agents: agents.figures,
    sessions: listed.map((meter) => meter.figures),
    problems,
  });
}

function asRecorded({ recorded = "", tokensRecorded = 0, tokens }: Replayed): Tokens {
  const { tokensBefore } = tokens;
  const tokensLossless = savedIdOf(recorded) ? tokensBefore : tokensRecorded;
  return { tokensBefore, tokensLossless, tokensAfter: tokensRecorded };
}
