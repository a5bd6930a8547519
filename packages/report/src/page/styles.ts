export const STYLES = `
:root {
  color-scheme: light dark;
  --page: #f4f5f7; --card: #ffffff; --well: #f8f9fb; --rule: #dfe2e8;
  --text: #1a1f29; --muted: #5b6472;
  --lossless: #087a62; --withheld: #a15c00; --before: #727c8c; --failed: #c22f2f; --link: #2456c9;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0f1218; --card: #181c24; --well: #12151c; --rule: #2b313d;
    --text: #e4e8ef; --muted: #9aa4b4;
    --lossless: #3fd0ab; --withheld: #f0b04f; --before: #8d98aa; --failed: #ff8383; --link: #8db2ff;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 14px/1.45 system-ui, sans-serif; }
main { max-width: 1400px; margin: auto; padding: 24px; display: grid; gap: 14px; grid-template-columns: minmax(0, 1fr); }
h1, h2, h3, p, dl, dd, pre { margin: 0; }
h1 { font-size: 22px; letter-spacing: -0.01em; }
h2 { font-size: 15px; }
h3 { font-size: 13px; }
header { display: flex; flex-wrap: wrap; align-items: baseline; gap: 4px 14px; overflow-wrap: anywhere; }
header > select, header > input { margin-left: auto; max-width: min(100%, 380px); }
code { font: 12px var(--mono); }
:focus-visible { outline: 2px solid var(--link); outline-offset: -2px; }
button, select, input {
  font: inherit; color: inherit; background: var(--well);
  border: 1px solid var(--rule); border-radius: 6px; padding: 3px 9px;
}
button { cursor: pointer; }
table { width: 100%; border-collapse: separate; border-spacing: 0; table-layout: fixed; font-variant-numeric: tabular-nums; }
th, td { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; text-align: left; }

.muted { color: var(--muted); font-weight: 400; }
.lossless { color: var(--lossless); }
.withheld { color: var(--withheld); }
.before { color: var(--before); }
.failed { color: var(--failed); }
.card { min-width: 0; padding: 14px 18px; background: var(--card); border: 1px solid var(--rule); border-radius: 10px; }
.card:empty { display: none; }
.card > header { margin-bottom: 10px; }
.figures { display: grid; gap: 14px; grid-template-columns: repeat(auto-fit, minmax(220px, 1fr)); }
.figure { font-size: 30px; font-weight: 650; letter-spacing: -0.02em; }
.split { display: grid; gap: 14px; grid-template-columns: 3fr 2fr; }

.bars table { margin: 6px 0 16px; }
.bars table:last-child { margin-bottom: 0; }
.bars th { width: 56%; padding: 3px 10px 3px 0; font-weight: 400; }
.bars td:last-child { width: 84px; text-align: right; }
progress { appearance: none; display: block; width: 100%; height: 8px; border: 0; border-radius: 4px; overflow: hidden; background: var(--rule); }
progress::-webkit-progress-bar { background: none; }
progress::-webkit-progress-value { background: currentColor; }
progress::-moz-progress-bar { background: currentColor; }

svg { display: block; width: 100%; cursor: crosshair; }
svg text { fill: var(--muted); font-size: 11px; }
svg circle { fill: currentColor; stroke: var(--card); stroke-width: 1.5; }
.grid { stroke: var(--rule); }
.cursor { stroke: var(--link); opacity: 0.5; }
.compaction { stroke: var(--muted); stroke-dasharray: 4 4; }
.line { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; }
.area { fill: currentColor; opacity: 0.12; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 18px; margin: 6px 0 0; padding: 0; list-style: none; font-size: 13px; }
.legend i { display: inline-block; width: 14px; margin-right: 6px; border-top: 3px solid; vertical-align: middle; }

.scroller { max-height: 250px; overflow: auto; scroll-padding-top: 32px; }
.scroller table { min-width: 860px; }
.scroller th { position: sticky; top: 0; width: 104px; background: var(--card); border-bottom: 1px solid var(--rule); }
.scroller th:nth-child(1) { width: 17%; }
.scroller th:nth-child(2) { width: 72px; }
.scroller th:nth-child(3) { width: 12%; }
.scroller th:nth-child(4) { width: auto; }
.scroller th button { width: 100%; padding: 4px 10px; border: 0; background: none; color: var(--muted); font-weight: 600; text-align: inherit; }
th[aria-sort] button { color: var(--text); }
th[aria-sort="ascending"] button::after { content: " ↑"; }
th[aria-sort="descending"] button::after { content: " ↓"; }
.scroller td { padding: 3px 10px; }
.scroller tr > :is(:nth-child(2), :nth-child(n + 5)) { text-align: right; }
.scroller td:nth-child(4) { font: 12px var(--mono); }
.scroller td:nth-child(7) {
  background: linear-gradient(to right, var(--lossless) var(--saved), var(--rule) 0) 10px center / 44px 6px no-repeat;
}
.scroller tbody tr { cursor: pointer; }
.scroller tbody tr:hover { background: var(--well); }
.scroller tbody tr[aria-current] { background: color-mix(in srgb, var(--link) 14%, transparent); }
.pager { margin-top: 6px; font-size: 13px; }
.pager button { margin-left: 8px; }

.panes { display: grid; gap: 14px; grid-template-columns: repeat(2, minmax(0, 1fr)); }
.panes h3 { height: 28px; line-height: 22px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.panes h3 button { margin-right: 8px; padding: 0 8px; font-weight: 400; line-height: 20px; }
pre {
  position: relative; height: max(320px, 100vh - 720px); overflow: auto; padding: 10px 12px;
  background: var(--well); border: 1px solid var(--rule); border-radius: 8px;
  font: 12px/1.5 var(--mono); white-space: pre-wrap; overflow-wrap: anywhere; tab-size: 4;
}
.reference {
  padding: 0 4px; border: 0; border-radius: 4px; color: var(--link); text-align: left; white-space: inherit;
  background: color-mix(in srgb, var(--link) 12%, transparent); user-select: text;
}
.reference:hover { text-decoration: underline; }
mark { display: block; margin: 0 -12px; padding: 0 12px; color: inherit; background: color-mix(in srgb, var(--link) 16%, transparent); box-shadow: inset 3px 0 var(--link); }

@media (max-width: 900px) {
  main { padding: 12px; }
  .split, .panes { grid-template-columns: minmax(0, 1fr); }
}
`;
