import { gainOf, withheldOf } from "../../figures/report.ts";
import { count, percent } from "../../wording.ts";
import type { PageResult } from "../page-data.ts";
import { button, byId, html } from "./dom.ts";
import type { Destination, Page, Selection } from "./page.ts";
import { inputBox, NO_ROOM, originalPane, sentPane, targetPane } from "./panes.ts";

/** A result's original beside what the model sees. A pointer's lines open in the original's place. */
export function createComparison(page: Page, leave: () => void): Destination {
  const section = byId("comparison");
  const panes = html("div", { class: "panes" });
  let shown: Selection | undefined;
  let links: HTMLElement[] = [];
  /** Kept, with how far it was scrolled, while a pointer's lines stand in its place. */
  let original = { pane: html("div") as HTMLElement, top: 0 };

  addEventListener("keydown", ({ key, target }) => {
    if (key !== "Escape" || target instanceof HTMLInputElement) return;
    if (shown?.place.pointer) page.closePointer();
    else if (shown?.place.result) leave();
  });

  function showResult(result: PageResult): void {
    const follow = (index: number): void =>
      page.go({ result: String(result.call), pointer: String(index + 1) });
    const sent = sentPane(result, follow);
    links = sent.links;
    original = { pane: originalPane(result), top: 0 };
    panes.replaceChildren(original.pane, sent.pane);
    const header = html(
      "header",
      {},
      html("h2", { tabindex: -1 }, `Result ${result.call}: ${result.tool}`),
      html("code", { class: "muted" }, result.label),
      result.isError ? html("span", { class: "failed" }, "the tool reported an error") : "",
      button("Back to the list", leave, { class: "leave" }),
    );
    const verdict = html("p", { class: "verdict" }, verdictOn(result));
    const input = result.texts?.input ? inputBox(result.texts.input) : "";
    section.replaceChildren(header, verdict, input, result.texts ? panes : html("p", {}, NO_ROOM));
  }

  function showLeftPane({ result, place }: Selection): void {
    const pointer = result.pointers[Number(place.pointer) - 1];
    const base = page.resultsOf(result.session)[(pointer?.call ?? 0) - 1];
    const box = original.pane.querySelector("pre")!;
    if (box.isConnected) original.top = box.scrollTop;
    panes.firstChild?.replaceWith(
      pointer ? targetPane(pointer, base, page.closePointer) : original.pane,
    );
    box.scrollTop = original.top;
    const mark = panes.querySelector("mark");
    mark?.parentElement?.scrollTo({ top: mark.offsetTop - 40 });
  }

  function focus(): void {
    const target = panes.querySelector("mark")?.parentElement ?? section.querySelector("h2");
    target?.focus({ preventScroll: true });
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
    focus,
    reveal() {
      section.scrollIntoView();
      focus();
      panes.querySelector("mark")?.closest("div")?.scrollIntoView({ block: "nearest" });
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
  const why = result.whySoLittle ? ` ${result.whySoLittle}` : "";
  return `${count(gain, "token")} removed without loss, ${percent(gain, result.tokensBefore)} of it.${why}${hint}`;
}
