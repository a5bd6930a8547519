import { Passage } from "./passage.ts";

const MAX_DEPTH = 4;
const MAX_VALUES = 2000;
const PLAIN_KEY = /^[\w-]{1,60}$/;

interface Search {
  readonly found: Map<string, Passage>;
  budget: number;
}

/** The strings of several lines in a call's input, by their dotted path. */
export function inputPassages(input: unknown): Map<string, Passage> {
  const search: Search = { found: new Map(), budget: MAX_VALUES };
  if (hasLines(input)) search.found.set("input", new Passage(input));
  else if (isContainer(input)) visit(input, "", 1, search);
  return search.found;
}

function visit(
  fields: Record<string, unknown>,
  prefix: string,
  depth: number,
  search: Search,
): void {
  for (const key of Object.keys(fields).sort()) {
    if (search.budget-- <= 0) return;
    const value = fields[key];
    if (hasLines(value) && PLAIN_KEY.test(key)) search.found.set(prefix + key, new Passage(value));
    else if (isContainer(value) && depth < MAX_DEPTH && PLAIN_KEY.test(key)) {
      visit(value, `${prefix}${key}.`, depth + 1, search);
    }
  }
}

function hasLines(value: unknown): value is string {
  return typeof value === "string" && value.includes("\n");
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
