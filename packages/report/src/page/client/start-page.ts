import type { PageResult } from "../page-data.ts";
import type { Dom } from "./dom.ts";

/** What the parts of the page share. */
export interface Page {
  readonly results: readonly PageResult[];
  /** Each session's results, in call order. */
  readonly sessions: ReadonlyMap<string, readonly PageResult[]>;
  select(result: PageResult): void;
}

/** Sets one part of the page up, and returns the function that shows a result in it. */
export type Part = (dom: Dom, page: Page) => (selected: PageResult) => void;

export function startPage(dom: Dom, ...parts: Part[]): void {
  const results: PageResult[] = JSON.parse(dom.byId("data").textContent ?? "[]");
  const sessions = new Map<string, PageResult[]>();
  for (const result of results) {
    if (!sessions.has(result.session)) sessions.set(result.session, []);
    sessions.get(result.session)?.push(result);
  }
  const select = (result: PageResult): void => {
    for (const show of views) show(result);
  };
  const views = parts.map((part) => part(dom, { results, sessions, select }));

  // The page opens on the best example of a reference, if it has one.
  const saved = (result: PageResult): number => result.tokensBefore - result.tokensLossless;
  const pointing = results.filter((result) =>
    result.texts?.references.some((reference) => reference.callsBack > 0),
  );
  const [first] = (pointing.length > 0 ? pointing : results).toSorted(
    (a, b) => saved(b) - saved(a),
  );
  if (first) select(first);
}
