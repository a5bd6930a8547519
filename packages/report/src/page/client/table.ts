import type { PageResult } from "../page-data.ts";
import type { Dom } from "./dom.ts";
import type { Page } from "./start-page.ts";

interface Column {
  readonly name: string;
  /** What it is sorted by. */
  value(result: PageResult): string | number;
  text?(result: PageResult): string;
}

/** Every result, sortable by any column. The rows are one stop for Tab, and arrows move in them. */
export function createTable(dom: Dom, page: Page): (selected: PageResult) => void {
  const { html, count } = dom;
  const rowsAtOnce = 2500;
  const share = (result: PageResult): number =>
    1 - result.tokensLossless / result.tokensBefore || 0;
  const withheld = (result: PageResult): number => result.tokensLossless - result.tokensAfter;
  const columns: Column[] = [
    { name: "Session", value: (r) => r.session, text: (r) => r.session.replace(/.*[/\\]/, "") },
    { name: "Call", value: (r) => r.call },
    { name: "Tool", value: (r) => r.tool },
    { name: "Input", value: (r) => r.label },
    { name: "Before", value: (r) => r.tokensBefore },
    { name: "Lossless", value: (r) => r.tokensLossless },
    { name: "Saved", value: share, text: (r) => `${Math.round(100 * share(r))}%` },
    { name: "Withheld", value: withheld, text: (r) => (withheld(r) ? count(withheld(r)) : "–") },
  ];
  const filter = dom.byId<HTMLInputElement>("filter");
  const rows = new Map<PageResult, HTMLTableRowElement>();
  const body = html("tbody");
  let sorted = page.results;
  let listed = sorted;
  let start = 0;
  let selected: PageResult | undefined;
  let marked: HTMLTableRowElement | undefined;

  const headings = columns.map((column) => {
    const heading = html(
      "th",
      { scope: "col" },
      dom.button(column.name, () => sort(column, heading)),
    );
    return heading;
  });
  const head = html("thead", {}, html("tr", {}, ...headings));
  const scroller = html("div", { class: "scroller" }, html("table", {}, head, body));
  const pager = html("p", { class: "pager muted" });
  const range = html("span", { role: "status" });
  const turn = (pages: number): void => draw(start + pages * rowsAtOnce);
  const turners = [dom.button("Previous", () => turn(-1)), dom.button("Next", () => turn(1))];
  pager.append(range, ...turners);
  dom.byId("results").append(scroller, pager);

  function sort(column: Column, heading: HTMLElement): void {
    const isNumeric = typeof (sorted[0] && column.value(sorted[0])) === "number";
    const was = heading.getAttribute("aria-sort");
    const descending = was ? was === "ascending" : isNumeric;
    for (const other of headings) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
    sorted = page.results.toSorted((a, b) => {
      const [first, second] = [column.value(a), column.value(b)];
      return (Number(first > second) - Number(first < second)) * (descending ? -1 : 1);
    });
    relist();
  }

  function relist(): void {
    const wanted = filter.value.toLowerCase();
    listed = sorted.filter((r) =>
      `${r.session} ${r.tool} ${r.label}`.toLowerCase().includes(wanted),
    );
    draw(0);
  }

  function draw(from: number): void {
    if (from < 0 || (from > 0 && from >= listed.length)) return;
    start = from;
    rows.clear();
    for (const result of listed.slice(start, start + rowsAtOnce)) rows.set(result, rowOf(result));
    body.replaceChildren(...rows.values());
    scroller.scrollTop = 0;
    const isPaged = listed.length > rowsAtOnce;
    for (const turner of turners) turner.hidden = !isPaged;
    const span = isPaged ? `${count(start + 1)} to ${count(start + rows.size)} of ` : "";
    range.textContent = `${span}${count(listed.length)} listed`;
    mark();
  }

  function rowOf(result: PageResult): HTMLTableRowElement {
    const row = html("tr", { tabindex: -1 });
    for (const column of columns) {
      const value = column.value(result);
      const text = column.text?.(result) ?? (typeof value === "number" ? count(value) : value);
      row.append(html("td", typeof value === "string" ? { title: value } : {}, text));
    }
    row.style.setProperty("--saved", `${100 * share(result)}%`);
    row.addEventListener("focus", () => page.select(result));
    return row;
  }

  function mark(): void {
    marked?.removeAttribute("aria-current");
    marked?.setAttribute("tabindex", "-1");
    const row = selected && rows.get(selected);
    row?.setAttribute("aria-current", "true");
    marked = row ?? body.rows[0];
    marked?.setAttribute("tabindex", "0");
  }

  body.addEventListener("keydown", (event) => {
    const all = listed.length;
    const moves: Record<string, number> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -10,
      PageDown: 10,
      Home: -all,
      End: all,
    };
    const move = moves[event.key];
    if (event.key === "Enter") dom.byId("comparison").querySelector("h2")?.focus();
    if (move === undefined || !selected) return;
    event.preventDefault();
    const next = listed[Math.min(Math.max(listed.indexOf(selected) + move, 0), all - 1)];
    if (!next) return;
    page.select(next);
    rows.get(next)?.focus();
  });
  filter.addEventListener("input", relist);
  draw(0);

  return (result) => {
    selected = result;
    const at = listed.indexOf(result);
    if (at >= 0 && !rows.has(result)) draw(at - (at % rowsAtOnce));
    mark();
    // Scrolls the table alone: scrollIntoView would move the page as well.
    const row = rows.get(result);
    if (!row || row === document.activeElement) return;
    const below = row.offsetTop - scroller.scrollTop;
    if (below < head.offsetHeight || below + row.offsetHeight > scroller.clientHeight) {
      scroller.scrollTop = row.offsetTop - head.offsetHeight - 3 * row.offsetHeight;
    }
  };
}
