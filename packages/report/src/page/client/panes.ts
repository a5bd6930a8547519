import type { Pointer } from "../../figures/report.ts";
import { count } from "../../wording.ts";
import type { PageResult } from "../page-data.ts";
import { button, type Child, html, muted } from "./dom.ts";
import { findOriginalLines } from "./original-lines.ts";

/** Laying out megabytes takes seconds, so a long text is shown a part at a time. */
const CHARS_AT_ONCE = 200_000;
/** A higher code point takes two UTF-16 units, which a cut must not part. */
const LAST_SINGLE_UNIT = 0xffff;

export const NO_ROOM = "The page had no room for this text. Report on fewer files to see it.";

export function originalPane({ tokensBefore, texts }: PageResult): HTMLElement {
  return pane("Original", count(tokensBefore, "token"), longText(texts?.original ?? ""));
}

export function inputBox(input: string): HTMLElement {
  const box = html("pre", { tabindex: 0 }, ...longText(input));
  return html("details", { class: "input" }, html("summary", {}, "The call's whole input"), box);
}

/** `links` has a button for each pointer, in the order of `result.pointers`. */
export function sentPane(
  result: PageResult,
  follow: (index: number) => void,
): { pane: HTMLElement; links: HTMLElement[] } {
  const lines = linesOf(sentOf(result));
  const links = result.pointers.map(({ line }, index) =>
    button(lines[line - 1]?.replace(/\n$/, "") ?? "", () => follow(index), { class: "pointer" }),
  );
  const content: Child[] = [];
  let done = 0;
  for (const [index, { line }] of result.pointers.entries()) {
    if (line <= done) continue;
    content.push(...longText(lines.slice(done, line - 1).join("")), links[index]!);
    if (line < lines.length) content.push("\n");
    done = line;
  }
  content.push(...longText(lines.slice(done).join("")));
  return { pane: pane("What the model sees", count(result.tokensAfter, "token"), content), links };
}

/** The text that a pointer leads into, with its lines marked. */
export function targetPane(
  pointer: Pointer,
  base: PageResult | undefined,
  close: () => void,
): HTMLElement {
  const isInput = pointer.source === "input";
  const source = isInput ? base?.texts?.inputs[pointer.field ?? ""] : base && sentOf(base);
  const isRewritten = !isInput && base?.texts?.sent !== undefined;
  const originalLines = linesOf(base?.texts?.original ?? "");
  const sourceLines = linesOf(source ?? "");
  const found = isRewritten
    ? findOriginalLines(sourceLines.slice(pointer.from - 1, pointer.to), originalLines)
    : undefined;
  const [lines, { from, to }] = found ? [originalLines, found] : [sourceLines, pointer];
  const form = isRewritten && !found ? ", in the compressed form that was sent" : "";
  const missing = base
    ? NO_ROOM
    : "These lines are in a result that was counted elsewhere, or came before the period of this report.";
  const made = pane(
    "Lines pointed at",
    base
      ? `${isInput ? "the input of result" : "result"} ${base.call}, ${base.tool} ${base.label}${form}`
      : "",
    [
      ...longText(lines.slice(0, from - 1).join("")),
      html("mark", {}, source ? lines.slice(from - 1, to).join("") : missing),
      ...longText(lines.slice(to).join("")),
    ],
  );
  made.querySelector("h3")?.prepend(button("Back to the original", close));
  return made;
}

function pane(title: string, note: string, content: readonly Child[]): HTMLElement {
  const box = html("pre", { tabindex: 0, role: "region", "aria-label": title });
  for (const child of content) box.append(child);
  return html("div", {}, html("h3", {}, `${title} `, muted(note)), box);
}

function longText(text: string): Child[] {
  const cut = CHARS_AT_ONCE + Number((text.codePointAt(CHARS_AT_ONCE - 1) ?? 0) > LAST_SINGLE_UNIT);
  const rest = text.slice(cut);
  if (!rest) return [text];
  const more = button(`Show more (${count(rest.length, "character")} left)`, () => {
    const part = html("span", { tabindex: -1 }, ...longText(rest));
    more.replaceWith(part);
    part.focus({ preventScroll: true });
  });
  return [text.slice(0, cut), more];
}

function sentOf({ texts }: PageResult): string {
  return texts?.sent ?? texts?.original ?? "";
}

function linesOf(text: string): string[] {
  return text.split(/(?<=\n)/);
}
