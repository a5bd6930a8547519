import {
  createWriteStream,
  existsSync,
  mkdtempSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { pathToFileURL } from "node:url";
import { createReport, PageResults, renderPage } from "@headroom/report";
import type { ToolCall } from "headroom";
import { type Browser, chromium } from "playwright-core";
import { count, type Table } from "./table.ts";

const RESULTS = 2000;
const RUNS = 5;
const TITLE = "Opening the report's page in Chromium";
/** Resolves, once the next frame is painted, to the milliseconds since the page was asked for. */
const PAINTED =
  "new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))";

/** How long a page of 2,000 results takes to show its lists. `calls` are repeated to that number. */
export async function benchPageLoad(calls: readonly ToolCall[]): Promise<Table> {
  const executablePath = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  if (!executablePath) return { title: TITLE, rows: [["Not measured"], ["No chromium on PATH"]] };

  const all = Array.from({ length: RESULTS }, (_, index) => calls[index % calls.length]!);
  const rows = [["Sessions", "Results", "Page, MB", "Median, ms", "Slowest, ms"]];
  const browser = await chromium.launch({ executablePath });
  const folder = mkdtempSync(join(tmpdir(), "headroom-bench-"));
  try {
    for (const sessions of [1, 40]) {
      const page = await writePage(folder, all, sessions);
      const times = await timesToOpen(browser, page);
      const megabytes = (statSync(page).size / 1e6).toFixed(1);
      rows.push([
        count(sessions),
        count(RESULTS),
        megabytes,
        count(times[RUNS >> 1]!),
        count(times.at(-1)!),
      ]);
    }
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true, force: true });
  }
  return { title: TITLE, rows };
}

async function writePage(
  folder: string,
  calls: readonly ToolCall[],
  sessions: number,
): Promise<string> {
  const size = calls.length / sessions;
  const files = Array.from({ length: sessions }, (_, index) => {
    const file = join(folder, `session-${index}.json`);
    writeFileSync(file, JSON.stringify({ calls: calls.slice(index * size, (index + 1) * size) }));
    return file;
  });
  const results = new PageResults();
  const report = await createReport(files, { onResult: (result) => results.add(result) });
  const page = join(folder, "report.html");
  await pipeline(renderPage(report, results), createWriteStream(page));
  return page;
}

/** In a new tab each time; shortest first. */
async function timesToOpen(browser: Browser, file: string): Promise<number[]> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const tab = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await tab.goto(pathToFileURL(file).href);
    times.push(await tab.evaluate<number>(PAINTED));
    if ((await tab.locator("#results tbody tr").count()) === 0)
      throw new Error("The page lists no results.");
    await tab.close();
  }
  return times.sort((a, b) => a - b);
}
