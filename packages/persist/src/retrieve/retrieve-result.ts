import { Lines } from "../lines.ts";
import { ID_PATTERN } from "../result-id.ts";
import { loadResult, type ResultStore } from "../stores/result-store.ts";
import { mistake, type RetrieveArgs } from "./query.ts";
import { readRange } from "./read-range.ts";
import { search } from "./search.ts";
import { selectJson } from "./select-json.ts";

const MAX_ANSWER_CHARS = 20_000;
/** Room for the first line's own words, apart from the arguments that it repeats. */
const HEADER_CHARS = 220;
const MIN_BODY_CHARS = 200;
const ANSWER_START = new RegExp(`^\\[Saved result ${ID_PATTERN}[:,] `);

/** One bounded answer about a saved result. Throws for a mistake in `args`. */
export async function retrieveResult(
  store: ResultStore,
  args: RetrieveArgs,
  maxChars?: number,
): Promise<string> {
  for (const name of ["offset", "column", "limit"] as const) {
    const value = args[name] ?? 1;
    if (!Number.isInteger(value) || value < 1) throw mistake(`"${name}" must be 1 or more.`);
  }
  return readPage(await loadResult(store, args.id), args, maxChars);
}

/**
 * The first line says what follows and gives the arguments for the next page; the rest of a range
 * is an exact slice of the content.
 */
export function readPage(content: string, args: RetrieveArgs, maxChars = MAX_ANSWER_CHARS): string {
  const part = args.jsonPath === undefined ? undefined : selectJson(content, args.jsonPath);
  const lines = new Lines(part?.text ?? content);

  const overhead = HEADER_CHARS + JSON.stringify(args).length;
  const budget = Math.max(MIN_BODY_CHARS, Math.min(maxChars, MAX_ANSWER_CHARS) - overhead);
  const { summary, body, next } = args.search
    ? search(lines, args, args.search, budget)
    : readRange(lines, args, budget);

  const subject = part ? `${args.id}, selected part (${part.note})` : args.id;
  const onward = next === undefined ? "No more." : `Next: ${argsFrom(next, lines, args)}`;
  return `[Saved result ${subject}: ${summary}. ${onward}]\n${body}`;
}

export function isAnswer(text: string): boolean {
  return hasAnswerSize(text) && ANSWER_START.test(text);
}

/** A host may append a little to an answer, but a long text that only begins like one is not one. */
export function hasAnswerSize(text: string): boolean {
  return text.length <= 2 * MAX_ANSWER_CHARS;
}

function argsFrom(position: number, lines: Lines, { id, ...args }: RetrieveArgs): string {
  const column = lines.columnAt(position);
  const offset = lines.lineAt(position);
  return JSON.stringify({ id, ...args, offset, column: column > 1 ? column : undefined });
}
