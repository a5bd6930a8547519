import type { Reference } from "headroom";
import type { PageResult } from "../page-data.ts";
import type { Dom } from "./dom.ts";
import type { Page } from "./start-page.ts";

/** A result's original beside what the model sees, where each reference opens its lines. */
export function createComparison(dom: Dom, page: Page): (selected: PageResult) => void {
  const { html, count } = dom;
  const section = dom.byId("comparison");
  const charsAtOnce = 200_000;
  let shown: PageResult | undefined;

  const sentOf = ({ texts }: PageResult): string => texts?.sent ?? texts?.original ?? "";

  /** Laying out megabytes takes seconds, so a long text is shown a part at a time. */
  function appendText(parent: HTMLElement, text: string): void {
    const cut = charsAtOnce + Number((text.codePointAt(charsAtOnce - 1) ?? 0) > 0xffff);
    const rest = text.slice(cut);
    parent.append(text.slice(0, cut));
    if (!rest) return;
    const more = dom.button(`Show more (${count(rest.length)} characters left)`, () => {
      const part = html("span", { tabindex: -1 });
      appendText(part, rest);
      more.replaceWith(part);
      part.focus({ preventScroll: true });
    });
    parent.append(more);
  }

  function pane(title: string, note: string, text: HTMLElement): HTMLElement {
    const heading = html("h3", {}, `${title} `, html("span", { class: "muted" }, note));
    return html("div", {}, heading, text);
  }

  function textBox(label: string, text = ""): HTMLElement {
    const box = html("pre", { tabindex: 0, role: "region", "aria-label": label });
    appendText(box, text);
    return box;
  }

  /** Shows the text that a reference points into, with its lines marked, in place of the original. */
  function follow(result: PageResult, reference: Reference, link: HTMLElement): void {
    const base = page.sessions.get(result.session)?.[result.call - 1 - reference.callsBack];
    if (!base) return;
    const isInput = reference.source === "input";
    const text = isInput ? base.texts?.inputs[reference.field ?? ""] : sentOf(base);
    const lines = (text ?? "").split(/(?<=\n)/);
    const box = textBox("Lines referred to", lines.slice(0, reference.from - 1).join(""));
    const mark = html("mark", {}, lines.slice(reference.from - 1, reference.to).join(""));
    box.append(base.texts ? mark : "The page had no room for this text.");
    appendText(box, lines.slice(reference.to).join(""));

    const close = (): void => {
      section.querySelector(".panes > :first-child")?.replaceWith(originalPane(result));
      link.focus();
    };
    const title = `${isInput ? "Input" : "Result"} of call ${base.call}`;
    const target = pane(title, `${base.tool} ${base.label}`, box);
    target.querySelector("h3")?.prepend(dom.button("Back to the original", close));
    target.addEventListener("keydown", (event) => {
      if (event.key === "Escape") close();
    });
    section.querySelector(".panes > :first-child")?.replaceWith(target);
    box.focus({ preventScroll: true });
    box.scrollTop = mark.offsetTop - 40;
  }

  function originalPane({ tokensBefore, texts }: PageResult): HTMLElement {
    return pane("Original", `${count(tokensBefore)} tokens`, textBox("Original", texts?.original));
  }

  function sentPane(result: PageResult): HTMLElement {
    const box = textBox("What the model sees");
    const lines = sentOf(result).split("\n");
    const references = result.texts?.references ?? [];
    let done = 0;
    for (const reference of references.toSorted((a, b) => a.line - b.line)) {
      if (reference.line <= done) continue;
      appendText(
        box,
        lines
          .slice(done, reference.line - 1)
          .map((line) => `${line}\n`)
          .join(""),
      );
      const open = (): void => follow(result, reference, link);
      const link = dom.button(lines[reference.line - 1] ?? "", open, { class: "reference" });
      box.append(link, reference.line < lines.length ? "\n" : "");
      done = reference.line;
    }
    appendText(box, lines.slice(done).join("\n"));
    const notes = [
      `${count(result.tokensAfter)} tokens`,
      result.texts?.sent === undefined && "unchanged",
      result.tokensAfter !== result.tokensLossless && "the rest is withheld",
      references.length > 0 && "choose a reference to see its lines",
    ];
    return pane("What the model sees", notes.filter(Boolean).join(" · "), box);
  }

  return (result) => {
    if (result === shown) return;
    shown = result;
    const title = html("h2", { tabindex: -1 }, `Call ${result.call}: ${result.tool}`);
    const header = html("header", {}, title, html("code", { class: "muted" }, result.label));
    if (result.isError)
      header.append(html("span", { class: "failed" }, "the tool reported an error"));
    section.replaceChildren(
      header,
      result.texts
        ? html("div", { class: "panes" }, originalPane(result), sentPane(result))
        : html(
            "p",
            {},
            "The page had no room for this result's text. Report on fewer files to see it.",
          ),
    );
  };
}
