import type { Tokens } from "../../figures/report.ts";
import type { PageResult } from "../page-data.ts";
import type { Dom } from "./dom.ts";
import type { Page } from "./start-page.ts";

/** The selected result's session: its context after each call, with and without Headroom. */
export function createChart(dom: Dom, page: Page): (selected: PageResult) => void {
  const { html, svg, count } = dom;
  const box = { width: 720, height: 250, left: 48, right: 708, top: 10, bottom: 226 };
  const series: ReadonlyArray<[keyof Tokens, string, string]> = [
    ["tokensBefore", "before", "Without Headroom"],
    ["tokensAfter", "withheld", "With withholding too"],
    ["tokensLossless", "lossless", "With Headroom, nothing lost"],
  ];
  const compact = new Intl.NumberFormat("en-US", { notation: "compact" });

  const picker = dom.byId<HTMLSelectElement>("session");
  const names = [...page.sessions.keys()];
  for (const name of names) picker.append(html("option", {}, name));
  picker.addEventListener("change", () => {
    const last = page.sessions.get(names[picker.selectedIndex] ?? "")?.at(-1);
    if (last) page.select(last);
  });

  /** Round numbers from 0 to at least `max`. */
  function ticks(max: number, wanted: number): number[] {
    const rough = Math.max(max / wanted, 1);
    const unit = 10 ** Math.floor(Math.log10(rough));
    const step = unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
    return Array.from({ length: Math.ceil(Math.max(max, 1) / step) + 1 }, (_, at) => at * step);
  }

  return (selected) => {
    const calls = page.sessions.get(selected.session) ?? [];
    picker.selectedIndex = names.indexOf(selected.session);
    const peak = calls.reduce((max, { context }) => Math.max(max, context.tokensBefore), 0);
    const levels = ticks(peak, 5);
    const x = (call: number): number => box.left + ((box.right - box.left) * call) / calls.length;
    const y = (tokens: number): number =>
      box.bottom - ((box.bottom - box.top) * tokens) / (levels.at(-1) ?? 1);
    const upright = (call: number, name: string): SVGElement =>
      svg("line", { class: name, x1: x(call), x2: x(call), y1: box.top, y2: box.bottom });

    const label = `Tokens in the context over ${calls.length} calls, up to ${count(peak)} without Headroom`;
    const chart = svg("svg", {
      viewBox: `0 0 ${box.width} ${box.height}`,
      role: "img",
      "aria-label": label,
    });
    for (const level of levels) {
      chart.append(
        svg("line", { class: "grid", x1: box.left, x2: box.right, y1: y(level), y2: y(level) }),
        svg(
          "text",
          { x: box.left - 8, y: y(level) + 4, "text-anchor": "end" },
          compact.format(level),
        ),
      );
    }
    for (const call of ticks(calls.length, 8).filter((tick) => tick <= calls.length)) {
      const text = call === 0 ? "call" : count(call);
      chart.append(svg("text", { x: x(call), y: box.height - 6, "text-anchor": "middle" }, text));
    }
    for (const { call, afterCompaction } of calls) {
      if (afterCompaction) chart.append(upright(call - 1, "compaction"));
    }
    chart.append(upright(selected.call, "cursor"));

    const withholds = calls.some((result) => result.tokensAfter !== result.tokensLossless);
    const legend = html(
      "ul",
      { class: "legend" },
      html("li", { class: "muted" }, `After call ${selected.call}`),
    );
    for (const [key, tone, name] of series.filter(([key]) => withholds || key !== "tokensAfter")) {
      const steps = calls.map(
        ({ call, context, afterCompaction }) =>
          `${afterCompaction ? `V${y(0)}` : ""}L${x(call)},${y(context[key])}`,
      );
      const line = `M${x(0)},${y(0)}${steps.join("")}`;
      const tokens = selected.context[key];
      chart.append(
        svg("path", { class: `area ${tone}`, d: `${line}V${y(0)}Z` }),
        svg("path", { class: `line ${tone}`, d: line }),
        svg("circle", { class: tone, cx: x(selected.call), cy: y(tokens), r: 4 }),
      );
      legend.append(
        html("li", {}, html("i", { class: tone }), `${name} `, html("b", {}, count(tokens))),
      );
    }
    if (calls.some((result) => result.afterCompaction)) {
      legend.append(html("li", { class: "muted" }, "Dashed: compaction"));
    }

    chart.addEventListener("click", (event) => {
      const { left, width } = chart.getBoundingClientRect();
      const share =
        (((event.clientX - left) * box.width) / width - box.left) / (box.right - box.left);
      const nearest = calls[Math.max(Math.round(share * calls.length) - 1, 0)];
      page.select(nearest ?? selected);
    });
    dom.byId("chart").replaceChildren(chart, legend);
  };
}
