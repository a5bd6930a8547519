import { HeadroomError } from "@headroom/core";
import { LOAD_FAILED, loadResult, type ResultStore } from "../stores/result-store.ts";
import { mistake, type RetrieveArgs, readArguments } from "./arguments.ts";
import { readPage, type SearchedText, searchTexts } from "./page.ts";

export interface RetrieveOutcome {
  readonly text: string;
  /** `text` explains a mistake or a failure, and holds no content. */
  readonly isError: boolean;
  /** What the store threw. It is for the program's log: it may name hosts or passwords. */
  readonly cause?: unknown;
}

type Load = (id: string) => string | Promise<string>;

/**
 * One bounded page of a saved result. Throws for a mistake in `args`, and if the result is gone or
 * the store fails. The error's message is always safe to give to a model.
 *
 * @example
 * await retrieveResult(store, { id, search: "timeout|refused" });
 * await retrieveResult(store, { id, offset: 4000, limit: 50 });
 */
export function retrieveResult(
  store: ResultStore,
  args: RetrieveArgs,
  maxChars?: number,
): Promise<string> {
  return answer(args, (id) => loadResult(store, id), maxChars);
}

/**
 * Answers a model's call of a retrieve tool, within `maxChars`, and never throws. `load` gives the
 * content for an id. To tell the model that there is none, it throws a `HeadroomError` with the code
 * `RESULT_NOT_FOUND` or `INVALID_INPUT`; any other error is kept from the model. With `allTexts`, a
 * search without an id looks through those.
 *
 * @example
 * const { text, isError } = await answerRetrieval(input, (id) => loadResult(store, id));
 */
export async function answerRetrieval(
  args: unknown,
  load: Load,
  maxChars?: number,
  allTexts?: () => readonly SearchedText[],
): Promise<RetrieveOutcome> {
  try {
    return { text: await answer(args, load, maxChars, allTexts), isError: false };
  } catch (thrown) {
    const ours = thrown instanceof HeadroomError ? thrown : undefined;
    if (ours?.code === "INVALID_INPUT" || ours?.code === "RESULT_NOT_FOUND") {
      return { text: ours.message, isError: true };
    }
    return { text: LOAD_FAILED, isError: true, cause: ours?.cause ?? thrown };
  }
}

async function answer(
  args: unknown,
  load: Load,
  maxChars: number | undefined,
  allTexts?: () => readonly SearchedText[],
): Promise<string> {
  const { id, ...rest } = readArguments(args);
  if (id !== undefined) return readPage(await load(id), { id, ...rest }, maxChars);
  if (!allTexts) throw mistake('Argument "id" is missing. Copy the result id from the preview.');
  const { search, offset, limit, context } = rest;
  if (search === undefined) throw mistake('Give an "id", a "search", or both.');
  return searchTexts(allTexts(), { search, offset, limit, context }, maxChars);
}
