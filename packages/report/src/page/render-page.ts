import { createHash } from "node:crypto";
import { byGain, type Report } from "../figures/report.ts";
import { SCRIPT } from "../generated/bundles.ts";
import { STYLES } from "../generated/texts.ts";
import { shortNames } from "../short-names.ts";
import { scriptJson } from "./markup.ts";
import { headline, nextSteps, notes, sideFigures, stages, TERMS } from "./overview.ts";
import type { PageResults } from "./page-results.ts";

const hash = (source: string): string =>
  `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** Makes the browser refuse any request, and any script but ours. */
const POLICY = `default-src 'none'; img-src data:; script-src ${hash(SCRIPT)}; style-src ${hash(STYLES)}`;

const HEAD = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Headroom report</title>
<link rel="icon" href="data:,">
<style>${STYLES}</style>
</head>`;

/** What the script fills. */
const EXPLORER = `<noscript>The sessions and their results need JavaScript.</noscript>
<section class="card" id="sessions" aria-labelledby="sessions-title">
  <header><h2 id="sessions-title">Sessions, by gain</h2><p class="muted">The tables count tool results alone, over the whole session.</p></header>
</section>
<section class="card" id="session" aria-labelledby="session-title">
  <header><h2 id="session-title" tabindex="-1"></h2><p class="muted" id="session-file"></p></header>
  <div class="split">
    <div><h3>Tokens in the context, result by result</h3><p class="muted counts">Results, prompts and replies, since the last compaction.</p><div id="chart"></div></div>
    <div id="results">
      <div class="filters">
        <input id="find" type="search" placeholder="Find a tool or an input" aria-label="Find a tool or an input">
        <select id="tool" aria-label="Which tool"></select>
        <select id="show" aria-label="Which results"></select>
        <label><input id="everywhere" type="checkbox"> In all sessions</label>
      </div>
    </div>
  </div>
</section>
<section class="card" id="comparison" aria-label="The selected result"></section>`;

/**
 * The page, in pieces, as it may be too long for one string.
 *
 * @example
 * await pipeline(renderPage(report, results), createWriteStream("report.html"));
 */
export function* renderPage(report: Report, results: PageResults): Generator<string | Buffer> {
  yield `${HEAD}\n<body>\n<main>\n${headline(report)}\n`;
  if (report.results > 0) yield nextSteps(report);
  yield notes(report, results.withoutText);
  if (report.results > 0) {
    yield `${sideFigures(report)}
${EXPLORER}
<div class="split">
  <section class="card" id="tools" aria-labelledby="tools-title"><header><h2 id="tools-title">Tools, by cost</h2></header></section>
  ${stages(report)}
</div>
${TERMS}
`;
    yield* data(report, results);
    yield `<script>${SCRIPT}</script>\n`;
  }
  yield "</main>\n</body>\n</html>\n";
}

/** The script element that holds the page's `PageData`, as JSON. */
function* data(report: Report, results: PageResults): Generator<string | Buffer> {
  const listed = report.sessions.filter((session) => session.results > 0).sort(byGain);
  const names = shortNames(listed.map(({ name }) => name));
  const sessions = listed.map((session, index) => ({ ...session, shortName: names[index] }));
  yield `<script type="application/json" id="data">{"sessions":${scriptJson(sessions)},"tools":${scriptJson(report.tools)},"results":[`;
  for (const [index, result] of results.serialised.entries()) {
    if (index > 0) yield ",\n";
    yield result;
  }
  yield "]}</script>\n";
}
