import { estimateTokens } from "@headroom/core";
import { type PlainSession, savedIdOf } from "headroom";
import { isStandIn, type StandIn } from "../compaction/stand-ins.ts";
import { toToolCall } from "../history/entry.ts";
import { fits, type Job } from "./job.ts";

/** What is sent for one job. */
export interface Outcome {
  /** Absent when the text goes as it came. */
  readonly text: string | undefined;
  /** An estimate of what is sent. */
  readonly tokens: number;
  readonly references: number;
  readonly failures: readonly string[];
  readonly standIn?: StandIn;
}

/** A preview or a stub that was in the history already. Whether it can be opened changes no bytes. */
export function isWithheldAlready(job: Parameters<typeof isStandIn>[0]): boolean {
  return savedIdOf(job.output) !== undefined || isStandIn(job);
}

export async function sendJob(session: PlainSession, job: Job): Promise<Outcome> {
  const { text, references, steps } = await session.process(
    toToolCall(job),
    isWithheldAlready(job)
      ? { sendAs: job.output }
      : { alone: job.isAlone, accept: (text) => !job.isUntouched && fits(job, text) },
  );
  return {
    text: text === job.output ? undefined : text,
    tokens: estimateTokens(text),
    references: references.length,
    failures: steps
      .filter((step) => step.failed)
      .map((step) => `${step.name} failed on a result of ${job.tool}: ${step.reason}`),
  };
}

export function standInOutcome(standIn: StandIn): Outcome {
  const { text } = standIn;
  return { text, tokens: estimateTokens(text), references: 0, failures: [], standIn };
}
