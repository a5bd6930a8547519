import { estimateTokens, fieldsOf, parseJson } from "@headroom/core";
import {
  answerRetrieval,
  defineRetrieveTool,
  RECALL_TOOL_NAME,
  type RetrieveArgs,
  type RetrieveTool,
} from "headroom";
import { editsToRedact } from "../compress-messages.ts";
import { mayHoldOwnText, restored } from "../history/originals.ts";
import { readHistory } from "../history/read-history.ts";
import { redacted } from "../history/redact.ts";
import { type JsonObject, withEdits } from "../json.ts";
import { resolveOptions, type Settings } from "../options.ts";
import type { CompactOptions } from "./compact-messages.ts";
import { type Found, RecallIndex } from "./recall-index.ts";
import { counted } from "./stand-ins.ts";

/** An image or a file that was set aside with a result. */
export interface RecalledMedia {
  readonly mediaType: string | undefined;
  /** In base64. */
  readonly data: string | undefined;
  /** Its URL, or the provider's id for the file. */
  readonly url: string | undefined;
  /** The original content part, ready to be put in a tool's answer. */
  readonly part: JsonObject;
}

export interface Recalled {
  readonly text: string;
  /** `text` explains a mistake in the arguments, and holds no content. */
  readonly isError: boolean;
  /** The result's images and files. They come only with its first page. */
  readonly media: readonly RecalledMedia[];
}

/** Without a budget, a page holds a source file of about 400 lines. */
const DEFAULT_PAGE_TOKENS = 5000;
/** A page is cut in characters, and then measured in tokens. */
const FIRST_CHARS_PER_TOKEN = 4;
const MIN_PAGE_CHARS = 400;
/** Leaves room for the estimate's error. */
const PAGE_FILL = 0.85;

const RECALL_TOOL = {
  name: RECALL_TOOL_NAME,
  description:
    'Read what was set aside in this conversation to make room. "[set aside …]" stands where a result, a long input or a run of calls was, and has its id. ' +
    "Read it before you rely on what it said. With an id you get its lines, search hits in it, or part of its JSON. " +
    "With only a search, you get hits in the whole conversation, each with its call and id. " +
    "Line numbers and offset count the lines of that text; a numbered file's own come after them. " +
    "The first line of each answer has the arguments for the next page.",
  idDescription: "The id that starts with aside-. Leave it out to search everything.",
  needsId: false,
};

/** The recall tool's definition, to offer a model. OpenAI's strict mode takes it. */
export const retrieveTool: RetrieveTool = defineRetrieveTool(RECALL_TOOL);

/**
 * `retrieveTool` with optional arguments, for Gemini and for hosts that check calls by the schema.
 */
export const lenientRetrieveTool: RetrieveTool = defineRetrieveTool({
  ...RECALL_TOOL,
  strict: false,
});

/**
 * Answers a call of the recall tool from the uncompacted history. A mistake in `args`, which a model
 * wrote, is answered in words. With `options.budget`, a page is up to a quarter of it.
 *
 * @example
 * await retrieveFromMessages(history, { id: "aside-402719865530218", offset: 40, limit: 20 });
 * await retrieveFromMessages(history, { search: "connection refused" });
 */
export async function retrieveFromMessages(
  messages: readonly unknown[],
  args: Partial<RetrieveArgs> | unknown,
  options?: CompactOptions,
): Promise<string> {
  const { text, media } = await recallFromMessages(messages, args, options);
  if (media.length === 0) return text;
  return `${text}\n[This answer holds only text. For the ${counted(media.length, "attachment")}, run the tool again.]`;
}

/**
 * `retrieveFromMessages` for a tool whose answer can hold images and files.
 *
 * @example
 * const { text, media } = await recallFromMessages(history, input);
 * const content = [{ type: "text", text }, ...media.map(({ part }) => part)];
 */
export async function recallFromMessages(
  messages: readonly unknown[],
  args: Partial<RetrieveArgs> | unknown,
  options?: CompactOptions,
): Promise<Recalled> {
  return recallWith(messages, args, resolveOptions(options, "compact"));
}

export async function recallWith(
  messages: readonly unknown[],
  argsOrJson: unknown,
  { shapes, budget, chain, redact }: Settings,
): Promise<Recalled> {
  // OpenAI gives a call's arguments as JSON text.
  const args = typeof argsOrJson === "string" ? parseJson(argsOrJson) : argsOrJson;
  const read = readHistory(messages, { include: ["tool"], shapes });
  const given = [...messages];
  const whole = mayHoldOwnText(read) ? await restored(read, chain) : read;
  const history = redact ? await redacted(whole, redact) : whole;
  const index = new RecallIndex(
    withEdits(given, history.leftAlone.flatMap(editsToRedact)),
    history,
  );

  let found: Found | undefined;
  const load = async (id: string): Promise<string> => {
    found ??= await index.find(id, redact);
    return found.text;
  };
  const allTexts = () =>
    index.searchable().map(({ id, label, text }) => ({ label: `${label}, id ${id}`, text }));

  const maxTokens = (budget === undefined ? DEFAULT_PAGE_TOKENS : budget / 4) * PAGE_FILL;
  for (let maxChars = Math.floor(maxTokens * FIRST_CHARS_PER_TOKEN); ; ) {
    const { text, isError } = await answerRetrieval(args, load, maxChars, allTexts);
    const tokens = estimateTokens(text);
    if (tokens <= maxTokens || maxChars <= MIN_PAGE_CHARS) {
      const media = isError || !isFirstPage(args) ? [] : (found?.result?.media ?? []);
      const files = media.filter(
        ({ kind, data, url }) => kind !== "search result" && (data ?? url) !== undefined,
      );
      return {
        text,
        isError,
        media: files.map(({ mediaType, data, url, part }) => ({ mediaType, data, url, part })),
      };
    }
    maxChars = Math.floor((0.9 * Math.min(maxChars, text.length) * maxTokens) / tokens);
  }
}

function isFirstPage(args: unknown): boolean {
  const { offset, column, search, jsonPath } = fieldsOf(args);
  return !search && !jsonPath && Number(offset || 1) === 1 && Number(column || 1) === 1;
}
