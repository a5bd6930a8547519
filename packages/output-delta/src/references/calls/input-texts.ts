import { SeenText } from "../seen-text.ts";

const MAX_DEPTH = 4;
const MAX_VALUES = 2000;
const PLAIN_KEY = /^[\w-]{1,60}$/;

/** The strings of several lines in a call's input, by their dotted path. */
export function inputTexts(input: unknown): Map<string, SeenText> {
  const found = new Map<string, SeenText>();
  let budget = MAX_VALUES;

  function visit(fields: Record<string, unknown>, prefix: string, depth: number): void {
    for (const key of Object.keys(fields).sort()) {
      if (budget-- <= 0) return;
      if (!PLAIN_KEY.test(key)) continue;
      const value = fields[key];
      if (hasLines(value)) found.set(prefix + key, new SeenText(value));
      else if (isContainer(value) && depth < MAX_DEPTH) visit(value, `${prefix}${key}.`, depth + 1);
    }
  }

  if (hasLines(input)) found.set("input", new SeenText(input));
  else if (isContainer(input)) visit(input, "", 1);
  return found;
}

function hasLines(value: unknown): value is string {
  return typeof value === "string" && value.includes("\n");
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
