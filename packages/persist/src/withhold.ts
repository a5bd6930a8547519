import { HeadroomError } from "@headroom/core";
import { buildFrame } from "./frame.ts";
import { DEFAULT_MAX_RESULT_SIZE_CHARS } from "./persist-tool-result.ts";
import { buildPreview } from "./preview/preview.ts";
import { resultIdOf } from "./result-id.ts";
import { RETRIEVE_TOOL_NAME } from "./retrieve/tool.ts";
import { type ResultStore, saveResult } from "./stores/result-store.ts";

export interface WithholdOptions {
  /** The longest text that the host lets through. The preview stays well inside it. */
  readonly maxChars?: number;
  /** The means that the agent has to get more. Default: the path if there is one, else the tool. */
  readonly recover?: readonly ("path" | "tool")[] | undefined;
  /** The tool failed, which the preview then says. */
  readonly isError?: boolean | undefined;
}

export interface Withheld {
  /** What to send in place of the content. */
  readonly text: string;
  readonly id: string;
  readonly path?: string;
}

/** Saves `content` and returns a preview. If this throws, send the content whole. */
export async function withholdResult(
  store: ResultStore,
  content: string,
  { maxChars = DEFAULT_MAX_RESULT_SIZE_CHARS, recover, isError }: WithholdOptions = {},
): Promise<Withheld> {
  const id = resultIdOf(content);
  const path = store.pathOf?.(id);
  const offeredPath = recover?.includes("path") === false ? undefined : path;
  const offersTool = recover?.includes("tool") ?? path === undefined;
  if (offeredPath === undefined && !offersTool) {
    throw new HeadroomError("INVALID_OPTIONS", '"recover" names no means that this store has.');
  }

  const tool = offersTool ? RETRIEVE_TOOL_NAME : undefined;
  const text = buildPreview(content, { id, tool, path: offeredPath, maxChars, isError }, (body) =>
    buildFrame({ id, totalChars: content.length, path: offeredPath, body }),
  );
  if (text.length >= content.length) {
    throw new HeadroomError("INVALID_INPUT", "A preview would be no shorter than the result.");
  }
  await saveResult(store, id, content);
  return path === undefined ? { text, id } : { text, id, path };
}
