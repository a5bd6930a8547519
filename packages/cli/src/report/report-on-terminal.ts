import { createReport, type Report, type ReportOptions } from "@headroom/report";
import { say, tell, write } from "../output.ts";
import { progressLine } from "./progress-line.ts";

export interface TerminalReportOptions extends Omit<ReportOptions, "onProblem" | "onProgress"> {
  /** Gives what to print on standard output. Not called if nothing could be read. */
  readonly render: (report: Report) => string | Promise<string>;
}

/**
 * Makes a report with progress and problems on standard error. Resolves to the exit status, which
 * is 1 if a file could not be read or a result was not restored.
 *
 * @example
 * process.exitCode = await reportOnTerminal(["chat.json"], { render: formatReport });
 */
export async function reportOnTerminal(
  paths: readonly string[],
  { render, ...options }: TerminalReportOptions,
): Promise<number> {
  let status = 0;
  let hasRead = false;
  const progress = progressLine({ isTTY: process.stderr.isTTY, write: tell });
  const report = await createReport(paths, {
    ...options,
    onProgress({ bytesRead, bytesInAll, results }) {
      hasRead = true;
      const total = bytesInAll >= bytesRead ? ` of ${(bytesInAll / 1e6).toFixed(1)}` : "";
      progress.update(`Read ${(bytesRead / 1e6).toFixed(1)}${total} MB, results: ${results}`);
    },
    onProblem({ message, isError }) {
      say(message);
      if (isError) status = 1;
    },
  }).finally(progress.clear);
  if (report.results === 0 && status !== 0) return status;
  if (!hasRead && !options.since) {
    say(`${paths.join(", ")}: nothing to report on`);
    return 1;
  }
  await write(process.stdout, await render(report));
  return status;
}
