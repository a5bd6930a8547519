import { gainOf, type Tokens, type Totals, withheldOf } from "../../figures/report.ts";
import { count, percent } from "../../wording.ts";
import type { PageResult, PageSession } from "../page-data.ts";
import { byId, html, muted } from "./dom.ts";
import type { Destination, Page } from "./page.ts";
import { NOWHERE } from "./place.ts";
import { type Column, Table } from "./table.ts";

const RESULT_COUNT: Column<Totals> = {
  name: "Results",
  value: (totals) => totals.results,
  cell: (totals) => [count(totals.results)],
};

const TOKEN_COLUMNS: readonly Column<Tokens>[] = [
  { name: "Tokens", value: (row) => row.tokensBefore, cell: (row) => [count(row.tokensBefore)] },
  { name: "Removed", value: gainOf, cell: (row) => [toned("lossless", gainOf(row))] },
  {
    name: "Share",
    value: (row) => gainOf(row) / row.tokensBefore || 0,
    cell: (row) => [percent(gainOf(row), row.tokensBefore)],
  },
];

const WITHHELD: Column<Tokens> = {
  name: "Withheld",
  value: withheldOf,
  cell: (row) => [toned("withheld", withheldOf(row))],
};

function tokenColumns({ results }: Page): readonly Column<Tokens>[] {
  return results.some(({ persisted }) => persisted) ? [...TOKEN_COLUMNS, WITHHELD] : TOKEN_COLUMNS;
}

const FILTERS: Readonly<Record<string, readonly [string, (result: PageResult) => boolean]>> = {
  "": ["All results", () => true],
  pointers: ["With pointers", (result) => result.pointers.length > 0],
  unchanged: ["Unchanged", (result) => result.whyUnchanged !== undefined],
  withheld: ["Withheld", (result) => result.persisted],
};

function toned(tone: string, tokens: number): HTMLElement {
  return tokens === 0 ? muted("–") : html("span", { class: tone }, count(tokens));
}

export function createSessionList(page: Page): Destination {
  const isMixed = new Set(page.sessions.map(({ format }) => format)).size > 1;
  const name: Column<PageSession> = {
    name: "Session",
    value: (session) => session.shortName,
    cell: ({ shortName, format, project, startedAt }) => {
      const day =
        startedAt && new Date(startedAt).toLocaleDateString("en-US", { dateStyle: "medium" });
      return [shortName, muted([project, isMixed && format, day].filter(Boolean).join(" · "))];
    },
  };
  const table = new Table<PageSession>(byId("sessions"), {
    columns: [name, RESULT_COUNT, ...tokenColumns(page)],
    sortBy: "Removed",
    onOpen(session) {
      const rank = String(page.sessions.indexOf(session) + 1);
      page.go({ ...NOWHERE, session: rank });
    },
  });
  table.list(page.sessions);
  return {
    show: ({ session }) => table.select(session),
    reveal: () => table.entrance?.focus(),
    focus: () => table.entrance?.focus({ preventScroll: true }),
  };
}

/** The selected session's results, or those of all sessions, costliest first. */
export function createResultList(page: Page): Destination {
  const find = byId<HTMLInputElement>("find");
  const show = byId<HTMLSelectElement>("show");
  const tool = byId<HTMLSelectElement>("tool");
  tool.append(html("option", { value: "" }, "All tools"));
  for (const { name } of page.tools) tool.append(html("option", { value: name }, name));
  tool.addEventListener("change", () => page.adjust({ tool: tool.value }));
  const everywhere = byId<HTMLInputElement>("everywhere");
  for (const [value, [label]] of Object.entries(FILTERS))
    show.append(html("option", { value }, label));
  find.addEventListener("input", () => page.adjust({ find: find.value }));
  show.addEventListener("change", () => page.adjust({ show: show.value }));
  everywhere.addEventListener("change", () =>
    page.adjust({ everywhere: everywhere.checked ? "yes" : "" }),
  );

  const shortNames = new Map(page.sessions.map(({ name, shortName }) => [name, shortName]));
  const name: Column<PageResult> = {
    name: "Result",
    value: (result) => result.call,
    cell: ({ call, tool, label, session }) => [
      `${call}. ${tool}`,
      html("code", { class: "muted", title: label }, label),
      everywhere.checked ? muted(shortNames.get(session) ?? "") : "",
    ],
  };
  const table = new Table<PageResult>(byId("results"), {
    columns: [name, ...tokenColumns(page)],
    sortBy: "Tokens",
    onOpen: page.open,
  });

  let listed = "";
  return {
    show({ place, session, result }) {
      byId("session-title").textContent = session.shortName;
      byId("session-file").textContent = session.name === session.shortName ? "" : session.name;
      find.value = place.find ?? "";
      tool.value = place.tool ?? "";
      show.value = place.show ?? "";
      everywhere.checked = Boolean(place.everywhere);
      const wanted = JSON.stringify([
        everywhere.checked || session.name,
        find.value,
        tool.value,
        show.value,
      ]);
      if (wanted !== listed) {
        listed = wanted;
        const words = find.value.toLowerCase();
        const passes = FILTERS[show.value]?.[1] ?? Boolean;
        const results = everywhere.checked ? page.results : page.resultsOf(session.name);
        table.list(
          results
            .filter((each) => !tool.value || each.tool === tool.value)
            .filter(
              (each) => passes(each) && `${each.tool} ${each.label}`.toLowerCase().includes(words),
            ),
        );
      }
      table.select(place.result ? result : undefined);
    },
    reveal() {
      byId("session").scrollIntoView();
      (table.entrance ?? byId("session-title")).focus();
    },
    focus: () => (table.entrance ?? byId("session-title")).focus({ preventScroll: true }),
  };
}

export function listTools(page: Page): void {
  const { tools } = page;
  type Tool = (typeof tools)[number];
  const name: Column<Tool> = {
    name: "Tool",
    value: (tool) => tool.name,
    cell: (tool) => [tool.name],
  };
  const columns = [name, RESULT_COUNT, ...tokenColumns(page)];
  const onOpen = ({ name: tool }: Tool): void => page.go({ ...NOWHERE, tool, everywhere: "yes" });
  new Table<Tool>(byId("tools"), { columns, sortBy: "Tokens", onOpen }).list(tools);
}
