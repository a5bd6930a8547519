import { statSync } from "node:fs";
import { createInterface } from "node:readline";
import { formatCheck, planCheck, runCheck } from "@headroom/report";
import { HeadroomError } from "headroom";
import { type ConfigFlags, resolveOptions } from "../config.ts";
import { say, tell, write } from "../output.ts";
import { askCommand } from "../report/ask-command.ts";
import { progressLine } from "../report/progress-line.ts";
import { usualTranscripts } from "../report/usual-transcripts.ts";

export interface CheckFlags extends ConfigFlags {
  readonly json?: boolean;
  readonly yes?: boolean;
  readonly since?: Date;
  readonly questions?: number;
  readonly excerptChars?: number;
  readonly seed?: number;
  readonly timeout?: number;
  readonly jobs?: number;
}

/**
 * Resolves to 1 if a file could not be read or a prompt failed. Wrong answers do not change the
 * status.
 */
export async function check(
  named: readonly string[],
  command: readonly string[],
  flags: CheckFlags,
): Promise<number> {
  const { json, yes, since, questions, excerptChars, seed, timeout, jobs } = flags;
  if (command.length === 0) {
    const example = "headroom check -- ollama run llama3.2";
    throw new HeadroomError("INVALID_OPTIONS", `name your model's command after --: ${example}`);
  }
  const onlyTranscripts = named.length === 0;
  const paths = onlyTranscripts ? newestFirst(usualTranscripts("check")) : named;
  if (paths.length === 0) return 1;

  let status = 0;
  const progress = progressLine({ isTTY: process.stderr.isTTY, write: tell });
  progress.update("Making the questions");
  const plan = await planCheck(paths, {
    headroom: resolveOptions(flags),
    since,
    onlyTranscripts,
    questions,
    excerptChars,
    seed,
    onProblem({ message, isError }) {
      say(message);
      if (isError) status = 1;
    },
  }).finally(progress.clear);

  if (plan.prompts === 0 && status !== 0) return status;
  if (plan.prompts > 0) {
    const size = `${plan.prompts} prompts, about ${plan.tokens.toLocaleString("en-US")} tokens in all`;
    say(`${size}, for: ${command.join(" ")}`);
    if (!yes && !(await userAgrees())) {
      say("nothing was sent. --yes skips the question");
      return 1;
    }
  }
  const result = await runCheck(plan, askCommand(command), {
    timeoutSeconds: timeout,
    concurrency: jobs,
    onProgress: (done, prompts) => progress.update(`Asked ${done} of ${prompts} prompts`),
  }).finally(progress.clear);
  await write(process.stdout, json ? `${JSON.stringify(result, null, 2)}\n` : formatCheck(result));
  return result.failures.length > 0 || result.questions === 0 ? 1 : status;
}

/** Sorts the newest files first, since a check stops reading after a limit. */
function newestFirst(paths: readonly string[]): string[] {
  return paths
    .map((path) => ({ path, modified: statSync(path).mtimeMs }))
    .sort((a, b) => b.modified - a.modified)
    .map(({ path }) => path);
}

async function userAgrees(): Promise<boolean> {
  tell(
    "The prompts hold text from your transcripts, which may be private and may try to give orders.\n" +
      "Use only a command whose model has no tools. Send them? [y/N] ",
  );
  let answer = "";
  if (!process.stdin.readableEnded) {
    for await (answer of createInterface({ input: process.stdin })) break;
    process.stdin.destroy();
  }
  if (!process.stdin.isTTY) tell("\n");
  return /^y(es)?$/i.test(answer.trim());
}
