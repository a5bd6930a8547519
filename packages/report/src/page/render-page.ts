import { createHash } from "node:crypto";
import type { Report } from "../figures/report.ts";
import { count, percent, STAGE_WORDS } from "../wording.ts";
import { createChart } from "./client/chart.ts";
import { createComparison } from "./client/comparison.ts";
import { createDom } from "./client/dom.ts";
import { startPage } from "./client/start-page.ts";
import { createTable } from "./client/table.ts";
import type { PageResults } from "./page-results.ts";
import { STYLES } from "./styles.ts";

const TOOLS_SHOWN = 5;

// The functions in client/ travel as their own source, so they import nothing but types.
const SCRIPT = `(${startPage})((${createDom})(), ${createChart}, ${createTable}, ${createComparison});`;

const hash = (source: string): string =>
  `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** Makes the browser refuse any request, and any script but ours. */
const POLICY = `default-src 'none'; img-src data:; script-src ${hash(SCRIPT)}; style-src ${hash(STYLES)}`;

/** The page, in pieces, as it may be too long for one string. */
export function* renderPage(report: Report, results: PageResults): Generator<string | Buffer> {
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Headroom report</title>
<link rel="icon" href="data:,">
<style>${STYLES}</style>
</head>
<body>
<main>
${overview(report)}
<div class="split">
  <section class="card" aria-labelledby="chart-title">
    <header>
      <h2 id="chart-title">Context, call by call</h2>
      <select id="session" aria-label="Session to chart"></select>
    </header>
    <div id="chart"></div>
  </section>
  ${breakdown(report)}
</div>
<section class="card" aria-labelledby="results-title">
  <header>
    <h2 id="results-title">Results</h2>
    <p class="muted">${tableNote(results.withoutText)}</p>
    <input id="filter" type="search" placeholder="Filter" aria-label="Filter by session, tool or input">
  </header>
  <div id="results"></div>
</section>
<section class="card" id="comparison" aria-label="The selected result"></section>
<noscript>The chart and the results need JavaScript.</noscript>
</main>
<script type="application/json" id="data">[`;
  for (const [index, result] of results.serialised.entries()) {
    if (index > 0) yield ",\n";
    yield result;
  }
  yield `]</script>\n<script>${SCRIPT}</script>\n</body>\n</html>\n`;
}

function tableNote(withoutText: number): string {
  const keys = "Arrow keys move through the rows.";
  return withoutText
    ? `${keys} The page had no room for the text of ${count(withoutText, "result")}.`
    : keys;
}

function overview(report: Report): string {
  const { results, restored, tokensBefore, tokensLossless, tokensAfter } = report;
  const saved = tokensBefore - tokensLossless;
  const withheld = tokensLossless - tokensAfter;
  const figure = (tone: string, name: string, value: string, note: string): string =>
    `<div class="card"><dt>${name}</dt><dd class="figure ${tone}">${value}</dd><dd class="muted">${note}</dd></div>`;
  return `<header>
  <h1>Headroom report</h1>
  <p class="muted">${count(results, "tool result")} in ${count(report.sessions.length, "session")}, in ${report.tokenizer} tokens</p>
</header>
<dl class="figures">
${figure("lossless", "Removed without loss", percent(saved, tokensBefore), `${count(tokensBefore)} → ${count(tokensLossless)} tokens of results`)}
${figure("lossless", "Of the whole conversation", percent(saved, report.conversationTokens), `${count(saved)} of ${count(report.conversationTokens)} tokens`)}
${figure("withheld", "Withheld, and retrievable", percent(withheld, tokensBefore), `${count(withheld)} tokens from ${count(report.persisted, "result")}`)}
${figure(restored === results ? "" : "failed", "Restored", `${count(restored)} of ${count(results)}`, "and compared with the original")}
</dl>`;
}

function breakdown({ stages, tools, tokensBefore }: Report): string {
  const bar = (name: string, value: number, max: number, text: string, tone = "lossless"): string =>
    `<tr><th scope="row">${escapeHtml(name)}</th><td><progress class="${tone}" aria-hidden="true" value="${Math.max(value, 0)}" max="${max || 1}"></progress></td><td>${text}</td></tr>`;
  const stageBars = stages.map(({ name, tokensSaved }) =>
    bar(
      STAGE_WORDS[name],
      tokensSaved,
      tokensBefore,
      count(tokensSaved),
      name === "persist" ? "withheld" : "lossless",
    ),
  );
  const toolBars = tools.slice(0, TOOLS_SHOWN).map((tool) => {
    const saved = tool.tokensBefore - tool.tokensLossless;
    return bar(
      `${tool.name}, ${count(tool.tokensBefore, "token")}`,
      saved,
      tool.tokensBefore,
      percent(saved, tool.tokensBefore),
    );
  });
  return `<section class="card bars">
  <h2>Tokens saved, by stage</h2>
  <table>${stageBars.join("")}</table>
  <h2>Removed without loss, by tool</h2>
  <table>${toolBars.join("")}</table>
</section>`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
