import { byGain } from "../../figures/report.ts";
import type { PageData, PageResult } from "../page-data.ts";
import { createChart } from "./chart.ts";
import { createComparison } from "./comparison.ts";
import { byId } from "./dom.ts";
import { createResultList, createSessionList, listTools } from "./lists.ts";
import type { Page, Selection } from "./page.ts";
import { addressOf, currentPlace, type Place } from "./place.ts";

const data: PageData = JSON.parse(byId("data").textContent ?? "");
const resultsBySession = new Map(data.sessions.map(({ name }) => [name, [] as PageResult[]]));
for (const result of data.results) resultsBySession.get(result.session)?.push(result);

const page: Page = {
  ...data,
  resultsOf: (session) => resultsBySession.get(session) ?? [],
  go(change) {
    const address = addressOf({ ...currentPlace(), ...change });
    if (address !== location.hash) history.pushState(null, "", address);
    show();
    reveal();
  },
  adjust(change) {
    history.replaceState(null, "", addressOf({ ...currentPlace(), ...change }));
    show();
  },
  open({ session, call }) {
    const rank = data.sessions.findIndex(({ name }) => name === session) + 1;
    page.go({ session: String(rank), result: String(call), pointer: undefined });
  },
};

const sessionList = createSessionList(page);
const resultList = createResultList(page);
const comparison = createComparison(page, resultList.reveal);
const views = [sessionList, resultList, createChart(page), comparison];
listTools(page);

/** Where the address does not say: the session that gains most, and its result that gains most. */
function select(place: Place): Selection {
  const session = data.sessions[Number(place.session) - 1] ?? data.sessions[0]!;
  const results = page.resultsOf(session.name);
  const result = results[Number(place.result) - 1] ?? results.toSorted(byGain)[0]!;
  return { place, session, result };
}

function show(): void {
  const selection = select(currentPlace());
  for (const view of views) view.show(selection);
}

function reveal(): void {
  const { session, result } = currentPlace();
  if (result) comparison.reveal();
  else if (session) resultList.reveal();
}

addEventListener("popstate", show);
show();
reveal();
