import { createWriteStream } from "node:fs";
import { resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { formatReport, PageResults, renderPage } from "@headroom/report";
import { HeadroomError } from "headroom";
import { type ConfigFlags, resolveConfig, resolveOptions } from "../config.ts";
import { fileError, say } from "../output.ts";
import { reportOnTerminal } from "../report/report-on-terminal.ts";
import { usualTranscripts } from "../report/usual-transcripts.ts";

export interface ReportFlags extends ConfigFlags {
  readonly json?: boolean;
  readonly html?: string;
  readonly since?: Date;
}

export async function report(named: readonly string[], flags: ReportFlags): Promise<number> {
  const { json, html, since } = flags;
  // `--html a.jsonl b.jsonl` is an easy slip, and would overwrite a transcript.
  if (
    html !== undefined &&
    (/\.(jsonl?|zst|db)$/i.test(html) || named.some((path) => resolve(path) === resolve(html)))
  ) {
    throw new HeadroomError(
      "INVALID_OPTIONS",
      `--html names the page to write, not an input: ${html}`,
    );
  }
  const onlyTranscripts = named.length === 0;
  const paths = onlyTranscripts ? usualTranscripts("report") : named;
  if (paths.length === 0) return 1;
  const results = new PageResults();
  return reportOnTerminal(paths, {
    headroom: resolveOptions(flags),
    // Trying a budget replays everything a second time, so it is done only where it is shown.
    budget: resolveConfig(flags).budget ?? (json ? undefined : false),
    since,
    onlyTranscripts,
    onResult: html === undefined ? undefined : (result) => results.add(result),
    async render(report) {
      if (html !== undefined) await writePage(html, renderPage(report, results));
      return json ? `${JSON.stringify(report, null, 2)}\n` : formatReport(report);
    },
  });
}

async function writePage(file: string, page: Iterable<string | Buffer>): Promise<void> {
  try {
    // The page holds whatever the tools printed, so it starts out private.
    await pipeline(page, createWriteStream(file, { mode: 0o600 }));
  } catch (cause) {
    throw fileError(file, cause);
  }
  say(`wrote ${file}`);
}
