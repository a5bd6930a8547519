import { gainOf, withheldOf } from "../../figures/report.ts";
import { count, percent } from "../../wording.ts";
import type { PageResult } from "../page-data.ts";
import { button, byId, html } from "./dom.ts";
import type { Destination, Page, Selection } from "./page.ts";
import { NO_ROOM, originalPane, sentPane, targetPane } from "./panes.ts";

/** A result's original beside what the model sees. A pointer's lines open in the original's place. */
export function createComparison(page: Page, leave: () => void): Destination {
  const section = byId("comparison");
  const panes = html("div", { class: "panes" });
  let shown: Selection | undefined;
  let links: HTMLElement[] = [];

  const closePointer = (): void => page.adjust({ pointer: undefined });
  addEventListener("keydown", ({ key, target }) => {
    if (key !== "Escape" || target instanceof HTMLInputElement) return;
    if (shown?.place.pointer) closePointer();
    else if (shown?.place.result) leave();
  });

  function showResult(result: PageResult): void {
    const follow = (index: number): void =>
      page.go({ result: String(result.call), pointer: String(index + 1) });
    const sent = sentPane(result, follow);
    links = sent.links;
    panes.replaceChildren(html("div"), sent.pane);
    const header = html(
      "header",
      {},
      html("h2", { tabindex: -1 }, `Result ${result.call}: ${result.tool}`),
      html("code", { class: "muted" }, result.label),
      result.isError ? html("span", { class: "failed" }, "the tool reported an error") : "",
      button("Back to the list", leave, { class: "leave" }),
    );
    const verdict = html("p", { class: "verdict" }, verdictOn(result));
    section.replaceChildren(header, verdict, result.texts ? panes : html("p", {}, NO_ROOM));
  }

  function showLeftPane({ result, place }: Selection): void {
    const pointer = result.pointers[Number(place.pointer) - 1];
    const base = page.resultsOf(result.session)[(pointer?.call ?? 0) - 1];
    panes.firstChild?.replaceWith(
      pointer ? targetPane(pointer, base, closePointer) : originalPane(result),
    );
    const mark = panes.querySelector("mark");
    mark?.parentElement?.scrollTo({ top: mark.offsetTop - 40 });
  }

  return {
    show(selection) {
      const before = shown;
      shown = selection;
      const isNew = selection.result !== before?.result;
      if (!isNew && selection.place.pointer === before.place.pointer) return;
      if (isNew) showResult(selection.result);
      showLeftPane(selection);
      if (!isNew && !selection.place.pointer) links[Number(before.place.pointer) - 1]?.focus();
    },
    reveal() {
      section.scrollIntoView();
      const target = panes.querySelector("mark")?.parentElement;
      (target ?? section.querySelector("h2"))?.focus({ preventScroll: true });
      target?.parentElement?.scrollIntoView({ block: "nearest" });
    },
  };
}

function verdictOn(result: PageResult): string {
  if (result.whyUnchanged) return `Sent as it came. ${result.whyUnchanged}`;
  if (result.persisted) {
    return `Too large to send, so it was saved whole. The model gets a preview, and can retrieve the rest. The ${count(withheldOf(result), "token")} count as withheld, not as removed.`;
  }
  const gain = gainOf(result);
  if (gain <= 0) return `Rewritten without loss, and ${count(-gain, "token")} longer for it.`;
  const hint =
    result.pointers.length > 0
      ? " Choose a pointer, in blue, to see the lines that it stands for."
      : "";
  return `${count(gain, "token")} removed without loss, ${percent(gain, result.tokensBefore)} of it.${hint}`;
}
