import { estimateTokens } from "@headroom/core";
import {
  answerRetrieval,
  RECALL_TOOL_NAME,
  type RetrieveArgs,
  type RetrieveOutcome,
  type RetrieveTool,
  retrieveTool as storeTool,
} from "headroom";
import { readHistory } from "../history/read-history.ts";
import { type MessagesOptions, resolveOptions, type Settings } from "../options.ts";
import { idOf } from "./stand-ins.ts";

/** Where the budget is not given, a page suits any budget from four times this. */
const DEFAULT_PAGE_TOKENS = 2000;
/** A page is cut in characters, and then measured in tokens. */
const FIRST_CHARS_PER_TOKEN = 4;
const MIN_PAGE_CHARS = 400;
/** Leaves room for the estimate's error. */
const PAGE_FILL = 0.85;

/** The definition to offer a model, so that it can read what a budget has set aside. */
export const retrieveTool: RetrieveTool = {
  name: RECALL_TOOL_NAME,
  description:
    "Read an earlier tool result that was set aside to make room, by the id that stands in its place. " +
    "Gives a range of lines, search hits with context, or part of a JSON result. " +
    "The first line of each answer has the arguments for the next page.",
  inputSchema: {
    ...storeTool.inputSchema,
    properties: {
      ...storeTool.inputSchema.properties,
      id: { type: "string", description: "The id that starts with aside-." },
    },
  },
};

/**
 * Answers a call of the retrieve tool from the original history. A mistake in `args`, which a model
 * wrote, is answered in words. With `options.budget`, a page is up to a quarter of it.
 */
export async function retrieveFromMessages(
  messages: readonly unknown[],
  args: RetrieveArgs | unknown,
  options?: MessagesOptions,
): Promise<string> {
  return (await retrieveWith(messages, args, resolveOptions(options))).text;
}

export function retrieveWith(
  messages: readonly unknown[],
  args: unknown,
  { shapes, budget }: Settings,
): Promise<RetrieveOutcome> {
  const { entries } = readHistory(messages, { include: ["tool"], shapes });
  const find = (id: string): string | undefined => {
    const entry = entries.find((entry) => idOf(entry) === id);
    return entry?.content ?? entry?.output;
  };
  return retrievePage(args, find, budget);
}

export async function retrievePage(
  args: unknown,
  find: (id: string) => string | undefined,
  budget: number | undefined,
): Promise<RetrieveOutcome> {
  let content: string | undefined;
  const load = (id: string): string => {
    content ??= find(id);
    if (content !== undefined) return content;
    throw new Error(
      'No result in this conversation has that id. Copy the whole id, from "aside-" on; if it is still not found, run the tool again.',
    );
  };

  const maxTokens = (budget === undefined ? DEFAULT_PAGE_TOKENS : budget / 4) * PAGE_FILL;
  for (let maxChars = Math.floor(maxTokens * FIRST_CHARS_PER_TOKEN); ; ) {
    const page = await answerRetrieval(args, load, maxChars);
    const tokens = estimateTokens(page.text);
    if (tokens <= maxTokens || maxChars <= MIN_PAGE_CHARS) return page;
    maxChars = Math.floor((0.9 * Math.min(maxChars, page.text.length) * maxTokens) / tokens);
  }
}
