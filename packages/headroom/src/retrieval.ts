import {
  answerRetrieval,
  loadResult,
  type ResultStore,
  type RetrieveOutcome,
} from "@headroom/persist";

export {
  type RetrieveArgs,
  type RetrieveOutcome,
  type RetrieveTool,
  retrieveTool,
} from "@headroom/persist";

export function retrieveOutcome(
  store: ResultStore,
  args: unknown,
  maxChars?: number,
): Promise<RetrieveOutcome> {
  return answerRetrieval(args, (id) => loadResult(store, id), maxChars);
}

export async function retrieve(
  store: ResultStore,
  args: unknown,
  maxChars?: number,
): Promise<string> {
  return (await retrieveOutcome(store, args, maxChars)).text;
}
