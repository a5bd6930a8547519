import { byGain } from "../../figures/report.ts";
import type { PageData, PageResult } from "../page-data.ts";
import { createChart } from "./chart.ts";
import { createComparison } from "./comparison.ts";
import { byId } from "./dom.ts";
import { createResultList, createSessionList, listTools } from "./lists.ts";
import type { Destination, Page, Selection } from "./page.ts";
import { addressOf, currentPlace, type Place } from "./place.ts";

const data: PageData = JSON.parse(byId("data").textContent ?? "");
const resultsBySession = new Map(data.sessions.map(({ name }) => [name, [] as PageResult[]]));
for (const result of data.results) resultsBySession.get(result.session)?.push(result);

const page: Page = {
  ...data,
  resultsOf: (session) => resultsBySession.get(session) ?? [],
  go(change) {
    const from = currentPlace();
    const address = addressOf({ ...from, ...change });
    // Moving between pointers adds no history entry, so Back always leads to the original.
    if (from.pointer && change.pointer) history.replaceState(history.state, "", address);
    else if (address !== location.hash) history.pushState({ isStep: true }, "", address);
    show();
    reveal();
  },
  adjust(change) {
    history.replaceState(history.state, "", addressOf({ ...currentPlace(), ...change }));
    show();
  },
  closePointer() {
    if (history.state?.isStep) history.back();
    else page.adjust({ pointer: undefined });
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

/** The part of the page that the address is about. */
function destination(): Destination {
  const { session, result, tool } = currentPlace();
  if (result) return comparison;
  return session || tool ? resultList : sessionList;
}

function reveal(): void {
  if (destination() !== sessionList) destination().reveal();
}

addEventListener("popstate", () => {
  const focused = document.activeElement;
  show();
  // The comparison itself hands the focus to a pointer that was closed.
  const isOnPointer = document.activeElement?.matches(".pointer");
  if (!isOnPointer || document.activeElement === focused) destination().focus();
});
show();
reveal();
