import { checkOptions, HeadroomError } from "@headroom/core";
import { buildFrame } from "./frame.ts";
import { validateWithholdOptions } from "./generated/validators.ts";
import { DEFAULT_MAX_RESULT_SIZE_CHARS } from "./persist-tool-result.ts";
import { buildFirstPage, buildPreview } from "./preview/preview.ts";
import { resultIdOf } from "./result-id.ts";
import { checkedToolName, RETRIEVE_TOOL_NAME } from "./retrieve/tool.ts";
import { type ResultStore, saveResult } from "./stores/result-store.ts";

export interface WithholdOptions {
  /** The longest text that the host lets through. The preview stays well inside it. */
  readonly maxChars?: number;
  /** The means that the agent has to get more. Default: the path if there is one, else the tool. */
  readonly recover?: readonly ("path" | "tool")[] | undefined;
  /** The tool failed, which the preview then says. */
  readonly isError?: boolean | undefined;
  /** The name under which the model is offered the retrieve tool. Default: `headroom_retrieve`. */
  readonly tool?: string | undefined;
  /** The model asked for saved content, so it gets the first page and not a preview again. */
  readonly asPage?: boolean | undefined;
}

export interface Withheld {
  /** What to send in place of the content. */
  readonly text: string;
  readonly id: string;
  readonly path?: string;
}

/** Content that fits: nothing was saved. */
export interface SentWhole {
  readonly text: string;
  readonly id?: undefined;
  readonly path?: undefined;
}

/**
 * Gives back content that fits `maxChars` as it is. Saves any other, and returns its preview and
 * id. If this throws, send the content whole.
 *
 * @example
 * const { text } = await withholdResult(store, log, { maxChars: 20_000 });
 */
export async function withholdResult(
  store: ResultStore,
  content: string,
  options: WithholdOptions = {},
): Promise<Withheld | SentWhole> {
  checkOptions(validateWithholdOptions, options, "withholdResult");
  const fits = content.length <= (options.maxChars ?? DEFAULT_MAX_RESULT_SIZE_CHARS);
  return fits ? { text: content } : saveAndPreview(store, content, options);
}

/**
 * Like `withholdResult`, for a caller that has already decided: it saves content of any length.
 *
 * @example
 * const { text, id } = await saveAndPreview(store, log);
 */
export async function saveAndPreview(
  store: ResultStore,
  content: string,
  options: WithholdOptions = {},
): Promise<Withheld> {
  const { maxChars = DEFAULT_MAX_RESULT_SIZE_CHARS, recover, isError, asPage } = options;
  const id = resultIdOf(content);
  const path = store.pathOf?.(id);
  const offeredPath = recover?.includes("path") === false ? undefined : path;
  const offersTool = recover?.includes("tool") ?? path === undefined;
  if (offeredPath === undefined && !offersTool) {
    throw new HeadroomError("INVALID_OPTIONS", '"recover" names no means that this store has.');
  }

  const tool = offersTool ? checkedToolName(options.tool ?? RETRIEVE_TOOL_NAME) : undefined;
  const build = asPage ? buildFirstPage : buildPreview;
  const text = build(content, { id, tool, path: offeredPath, maxChars, isError }, (body) =>
    buildFrame({ id, totalChars: content.length, path: offeredPath, body }),
  );
  if (text.length >= content.length) {
    throw new HeadroomError("INVALID_INPUT", "A preview would be no shorter than the result.");
  }
  await saveResult(store, id, content);
  return path === undefined ? { text, id } : { text, id, path };
}
