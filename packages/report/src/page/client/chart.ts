import type { Tokens } from "../../figures/report.ts";
import { count } from "../../wording.ts";
import type { PageResult } from "../page-data.ts";
import { button, byId, html, svg } from "./dom.ts";
import type { Page, View } from "./page.ts";
import { KEY_MOVES } from "./table.ts";

const HEIGHT = 220;
const MARGIN = { left: 46, right: 18, top: 8, bottom: 22 };
const PIXELS_PER_LABEL = 70;

const DESCRIPTION = "Tokens in the context after each result. Arrow keys move, and Enter opens.";
const KEY_STEPS: typeof KEY_MOVES = { ...KEY_MOVES, ArrowLeft: -1, ArrowRight: 1 };

interface Series {
  readonly field: keyof Tokens;
  readonly tone: string;
  readonly name: string;
}

const SERIES: readonly Series[] = [
  { field: "tokensBefore", tone: "before", name: "Without Headroom" },
  { field: "tokensLossless", tone: "lossless", name: "After removal without loss" },
  { field: "tokensAfter", tone: "withheld", name: "After withholding too" },
];

/** Turns a result's number and a count of tokens into pixels. */
interface Scales {
  x(call: number): number;
  y(tokens: number): number;
}

/** The selected session's context after each result. It is drawn in pixels, so text keeps its size. */
export function createChart(page: Page): View {
  const holder = byId("chart");
  let selected: PageResult | undefined;
  const draw = (): void => {
    if (selected) holder.replaceChildren(...chartOf(page, selected, holder.clientWidth));
  };
  addEventListener("resize", draw);
  return {
    show({ result }) {
      if (result === selected) return;
      selected = result;
      draw();
    },
  };
}

function chartOf(page: Page, selected: PageResult, width: number): Element[] {
  const results = page.resultsOf(selected.session);
  const withholds = results.some((result) => result.persisted);
  const series = SERIES.filter(({ field }) => withholds || field !== "tokensAfter");
  const most = results.reduce((max, { context }) => Math.max(max, context.tokensBefore), 1);
  const tokenTicks = ticks(most, 4);
  const span = width - MARGIN.left - MARGIN.right;
  const scales: Scales = {
    x: (call) => MARGIN.left + (span * call) / results.length,
    y: (tokens) =>
      MARGIN.top + (HEIGHT - MARGIN.top - MARGIN.bottom) * (1 - tokens / tokenTicks.at(-1)!),
  };
  const callTicks = ticks(results.length, span / PIXELS_PER_LABEL).filter(
    (call) => call > 0 && call <= results.length,
  );
  const cursor = svg("g");
  const legend = html("ul", { class: "legend", "aria-live": "polite" });
  const chart = svg(
    "svg",
    { width, height: HEIGHT, role: "application", tabindex: 0, "aria-label": DESCRIPTION },
    ...axes(scales, tokenTicks, callTicks, results.length),
    ...results
      .filter((result) => result.afterCompaction)
      .map(({ call }) => upright(scales.x(call - 0.5), "compaction")),
    ...series.flatMap((each) => curve(scales, results, each)),
    cursor,
  );

  let pointed = selected;
  const open = button("", () => page.open(pointed), { class: "open" });
  const pointAt = (result: PageResult): void => {
    const { call, tool, label, context, afterCompaction } = result;
    pointed = result;
    open.textContent = `Open result ${call}`;
    const cx = scales.x(call);
    cursor.replaceChildren(
      upright(cx, "cursor"),
      ...series.map(({ field, tone }) =>
        svg("circle", { class: tone, cx, cy: scales.y(context[field]), r: 4 }),
      ),
    );
    const note = afterCompaction ? ", the first since a compaction" : "";
    legend.replaceChildren(
      html("li", { class: "muted" }, `After result ${call}${note}: ${tool} ${label}`),
      ...series.map(({ field, tone, name }) =>
        html(
          "li",
          {},
          html("i", { class: tone }),
          `${name} `,
          html("b", {}, count(context[field])),
        ),
      ),
    );
  };
  const resultAt = (call: number): PageResult =>
    results[Math.min(Math.max(call, 1), results.length) - 1]!;
  const pointAtNearest = ({ clientX }: MouseEvent): void => {
    const share = (clientX - chart.getBoundingClientRect().left - MARGIN.left) / span;
    pointAt(resultAt(Math.round(share * results.length)));
  };
  // A finger cannot hover, so a tap only points, and the button opens.
  let isTouch = false;
  chart.addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType !== "mouse";
    pointAtNearest(event);
  });
  chart.addEventListener("pointermove", pointAtNearest);
  chart.addEventListener("click", () => isTouch || page.open(pointed));
  chart.addEventListener("keydown", (event) => {
    const step = KEY_STEPS[event.key];
    if (event.key === "Enter") page.open(pointed);
    else if (step) pointAt(resultAt(pointed.call + step));
    else return;
    event.preventDefault();
  });
  pointAt(selected);
  return [chart, legend, open];
}

/** Round numbers from 0 to `most` or just past it, in about `wanted` steps. */
function ticks(most: number, wanted: number): number[] {
  const rough = Math.max(most / Math.max(wanted, 1), 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step);
}

function axes(
  { x, y }: Scales,
  tokenTicks: number[],
  callTicks: number[],
  calls: number,
): SVGElement[] {
  const compact = new Intl.NumberFormat("en-US", { notation: "compact" });
  return [
    ...tokenTicks.flatMap((tokens) => [
      svg("line", { class: "grid", x1: x(0), x2: x(calls), y1: y(tokens), y2: y(tokens) }),
      svg("text", { x: x(0) - 6, y: y(tokens) + 4, "text-anchor": "end" }, compact.format(tokens)),
    ]),
    ...callTicks.map((call) =>
      svg("text", { x: x(call), y: HEIGHT - 4, "text-anchor": "middle" }, count(call)),
    ),
  ];
}

function curve(
  { x, y }: Scales,
  results: readonly PageResult[],
  { field, tone }: Series,
): SVGElement[] {
  const points = results.map(
    ({ call, context }) => `L${x(call).toFixed(1)} ${y(context[field]).toFixed(1)}`,
  );
  const line = `M${x(0)} ${y(0)}${points.join("")}`;
  return [
    svg("path", { class: `area ${tone}`, d: `${line}V${y(0)}Z` }),
    svg("path", { class: `line ${tone}`, d: line }),
  ];
}

function upright(x: number, kind: string): SVGElement {
  return svg("line", { class: kind, x1: x, x2: x, y1: MARGIN.top, y2: HEIGHT - MARGIN.bottom });
}
