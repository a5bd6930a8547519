import {
  createHeadroom,
  type Headroom,
  type HeadroomOptions,
  MAX_HISTORY_CHARS,
  memoryStore,
} from "headroom";
import { findFiles } from "../read/find-files.ts";
import { MAX_BYTES } from "../read/lines.ts";
import { type Passage, sessionName, UNPAIRED_TOOL } from "../read/passage.ts";
import { readFile } from "../read/read-file.ts";
import { type ReadOptions, throwErrors } from "../read/read-sessions.ts";
import type { MeasuredResult, Report } from "./report.ts";
import { type MeterListeners, SessionMeter } from "./session-meter.ts";
import { Tally } from "./tally.ts";

/**
 * Results are held until they have been restored. No model's context comes near this much, so the
 * session that was used longest ago then starts afresh, which can only understate the saving.
 */
const MAX_HELD_CHARS = MAX_HISTORY_CHARS;
/** Room for everything held, and for the largest result that can be read. */
const STORE_CHARS = MAX_HELD_CHARS + MAX_BYTES;

export interface Progress {
  readonly bytesRead: number;
  readonly bytesInAll: number;
  readonly results: number;
}

export interface ReportOptions extends ReadOptions {
  /** Options for the chain. Whatever it withholds stays in memory. */
  readonly headroom?: Omit<HeadroomOptions, "store">;
  readonly onResult?: (result: MeasuredResult) => void;
  readonly onProgress?: (progress: Progress) => void;
}

/** Replays the sessions in files and folders through the whole chain, and restores every result. */
export async function createReport(
  paths: readonly string[],
  options: ReportOptions = {},
): Promise<Report> {
  const { cwd = ".", headroom = {}, onProblem = throwErrors, onResult, onProgress } = options;
  const createChain = (): Headroom =>
    createHeadroom({
      ...headroom,
      exclude: [...(headroom.exclude ?? []), UNPAIRED_TOOL],
      store: memoryStore({ maxChars: STORE_CHARS }),
      recover: ["tool"],
    });
  const files = findFiles(paths, cwd, onProblem);
  const bytesInAll = files.reduce((sum, file) => sum + file.size, 0);
  const tally = new Tally();
  let bytesRead = 0;
  const onBytes = (count: number): void => {
    bytesRead += count;
  };

  for (const file of files) {
    const failures: string[] = [];
    const listeners: MeterListeners = {
      onResult(result) {
        tally.addResult(result);
        onResult?.(result);
        onProgress?.({ bytesRead, bytesInAll, results: tally.results });
      },
      onChecked({ figures }, failure) {
        if (failure === undefined) tally.restored++;
        else
          failures.push(`${figures.session}: result ${figures.call} was not restored: ${failure}`);
      },
    };
    const meters = await replay(
      readFile(file, { onProblem, onBytes }),
      (passage) =>
        new SessionMeter(sessionName(file.name, passage), passage.format, createChain, listeners),
    );
    for (const meter of meters) tally.addSession(meter.figures, meter.otherTokens);
    const others = failures.length > 1 ? `; nor were ${failures.length - 1} more` : "";
    if (failures.length > 0) onProblem({ message: failures[0] + others, isError: true });
  }
  return tally.report();
}

/** Gives each session of one file a meter of its own. */
async function replay(
  passages: AsyncIterable<Passage>,
  createMeter: (passage: Passage) => SessionMeter,
): Promise<SessionMeter[]> {
  const meters = new Map<string | undefined, SessionMeter>();
  const byLastUse = new Set<SessionMeter>();
  let heldChars = 0;
  for await (const passage of passages) {
    const meter = meters.get(passage.subagent) ?? createMeter(passage);
    meters.set(passage.subagent, meter);
    for (const entry of passage.entries) {
      byLastUse.delete(meter);
      byLastUse.add(meter);
      heldChars -= meter.heldChars;
      await meter.add(entry);
      heldChars += meter.heldChars;
      for (const oldest of heldChars > MAX_HELD_CHARS ? byLastUse : []) {
        heldChars -= oldest.heldChars;
        byLastUse.delete(oldest);
        await oldest.settle();
        if (heldChars <= MAX_HELD_CHARS) break;
      }
    }
  }
  for (const meter of byLastUse) await meter.settle();
  return [...meters.values()];
}
