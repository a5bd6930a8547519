import { count } from "../../wording.ts";
import { button, type Child, html } from "./dom.ts";

const ROWS_AT_ONCE = 250;
export const KEY_MOVES: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

export interface Column<Item> {
  readonly name: string;
  /** What it is sorted by. */
  value(item: Item): string | number;
  cell(item: Item): Child[];
}

export interface TableOptions<Item> {
  /** The first names the item, and the others hold figures. */
  readonly columns: readonly Column<Item>[];
  readonly sortBy: string;
  /** The rows are one stop for Tab, in which the arrows move and Enter opens. */
  readonly onOpen: (item: Item) => void;
}

/** A table that sorts by any column, and shows a long list a page at a time. */
export class Table<Item> {
  readonly #options: TableOptions<Item>;
  readonly #head = html("tr");
  readonly #body = html("tbody");
  readonly #scroller = html(
    "div",
    { class: "scroller" },
    html("table", {}, html("thead", {}, this.#head), this.#body),
  );
  readonly #pager = html("p", { class: "pager muted" });
  #order: { readonly column: string; readonly descending: boolean };
  #items: readonly Item[] = [];
  #start = 0;
  #current: Item | undefined;
  /** The last item that was selected, where the keyboard comes back in. */
  #visited: Item | undefined;

  constructor(parent: HTMLElement, options: TableOptions<Item>) {
    this.#options = options;
    this.#order = { column: options.sortBy, descending: true };
    for (const [index, { name }] of options.columns.entries()) {
      const sort = (): void => {
        const { column, descending } = this.#order;
        this.#order = { column: name, descending: column === name ? !descending : index > 0 };
        this.list(this.#items);
      };
      this.#head.append(html("th", { scope: "col" }, button(name, sort)));
    }
    parent.append(this.#scroller, this.#pager);
  }

  list(items: readonly Item[]): void {
    const { column, descending } = this.#order;
    const index = this.#options.columns.findIndex(({ name }) => name === column);
    const { value } = this.#options.columns[index]!;
    const sign = descending ? -1 : 1;
    this.#items = items.toSorted(
      (a, b) => sign * (Number(value(a) > value(b)) - Number(value(a) < value(b))),
    );
    for (const heading of this.#head.cells) heading.removeAttribute("aria-sort");
    this.#head.cells[index]?.setAttribute("aria-sort", descending ? "descending" : "ascending");
    this.#draw(0);
  }

  /** Marks an item's row, and scrolls the table alone to it. */
  select(item: Item | undefined): void {
    this.#current = item;
    this.#visited = item ?? this.#visited;
    const row = this.#rowAt(item === undefined ? -1 : this.#items.indexOf(item));
    this.#mark();
    if (!row) return;
    const { scrollTop, clientHeight } = this.#scroller;
    const top = row.offsetTop - this.#head.offsetHeight;
    const isHidden = top < scrollTop || row.offsetTop + row.offsetHeight > scrollTop + clientHeight;
    if (isHidden) this.#scroller.scrollTop = top - row.offsetHeight;
  }

  /** The row that was selected last, or else the first. */
  get entrance(): HTMLElement | null {
    return this.#body.querySelector('[tabindex="0"]');
  }

  /** Turns to the row's page if need be. */
  #rowAt(index: number): HTMLElement | undefined {
    const start = index - (index % ROWS_AT_ONCE);
    if (index >= 0 && start !== this.#start) this.#draw(start);
    return this.#body.rows[index - start];
  }

  #draw(start: number): void {
    this.#start = start;
    const items = this.#items.slice(start, start + ROWS_AT_ONCE);
    this.#body.replaceChildren(...items.map((item, index) => this.#row(item, start + index)));
    this.#scroller.scrollTop = 0;
    this.#mark();

    const [end, all] = [start + items.length, this.#items.length];
    const range = all > ROWS_AT_ONCE ? `${count(start + 1)} to ${count(end)} of ` : "";
    this.#pager.replaceChildren(all === 0 ? "Nothing matches." : `${range}${count(all)} listed`);
    if (start > 0)
      this.#pager.append(button("Previous", () => this.#rowAt(start - ROWS_AT_ONCE)?.focus()));
    if (end < all) this.#pager.append(button("Next", () => this.#rowAt(end)?.focus()));
  }

  #row(item: Item, index: number): HTMLElement {
    const { columns, onOpen } = this.#options;
    const row = html("tr", {}, ...columns.map(({ cell }) => html("td", {}, ...cell(item))));
    row.addEventListener("click", () => onOpen(item));
    row.addEventListener("keydown", (event) => {
      const move = KEY_MOVES[event.key];
      if (event.key === "Enter") onOpen(item);
      else if (move)
        this.#rowAt(Math.min(Math.max(index + move, 0), this.#items.length - 1))?.focus();
      else return;
      event.preventDefault();
    });
    return row;
  }

  #mark(): void {
    const rows = [...this.#body.rows];
    const rowOf = (item: Item | undefined): HTMLElement | undefined =>
      rows.find((_, index) => this.#items[this.#start + index] === item);
    const current = rowOf(this.#current);
    const entrance = rowOf(this.#visited) ?? rows[0];
    for (const row of rows) {
      row.tabIndex = row === entrance ? 0 : -1;
      row.ariaCurrent = row === current ? "true" : null;
    }
  }
}
