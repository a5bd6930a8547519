import { HeadroomError, type JsonNode } from "@headroom/core";
import { buildFrame } from "./frame.ts";
import { parseJsonTree } from "./json-paths.ts";
import { DEFAULT_MAX_RESULT_SIZE_CHARS } from "./persist-tool-result.ts";
import { previewJson } from "./preview/json-preview.ts";
import { previewText } from "./preview/text-preview.ts";
import { resultIdOf } from "./result-id.ts";
import { RETRIEVE_TOOL_NAME } from "./retrieve/query.ts";
import { type ResultStore, saveResult } from "./stores/result-store.ts";

const MAX_FRAME_CHARS = 4000;
/** Below this, a frame's fixed wording would leave no room for a preview. */
const SMALL_FRAME_CHARS = 1000;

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

  const tree = parseJsonTree(content);
  const json = tree?.children.length ? tree : undefined;
  const means = [
    offeredPath && `read or search the file ${offeredPath}`,
    offersTool && toolAdvice(id, json),
  ];
  const frameAround = (preview: string): string => {
    const rows = [
      isError && "The tool reported an error.",
      preview,
      `To get more, ${means.filter(Boolean).join(" or ")}`,
    ];
    const body = rows.filter(Boolean).join("\n");
    return buildFrame({ id, totalChars: content.length, path: offeredPath, body });
  };

  const room = frameBudget(Math.min(maxChars, content.length)) - frameAround("").length - 1;
  const text = frameAround(json ? previewJson(json, room) : previewText(content, room));
  if (text.length >= content.length) {
    throw new HeadroomError("INVALID_INPUT", "A preview would be no shorter than the result.");
  }
  await saveResult(store, id, content);
  return path === undefined ? { text, id } : { text, id, path };
}

function frameBudget(maxChars: number): number {
  const share = Math.max(maxChars / 2, Math.min(SMALL_FRAME_CHARS, maxChars * 0.8));
  return Math.floor(Math.min(MAX_FRAME_CHARS, share));
}

function toolAdvice(id: string, json: JsonNode | undefined): string {
  const how = json
    ? '"jsonPath" (a path as above) or "search" (text)'
    : '"offset" (a line number) and "limit" (lines), or "search" (text)';
  return `call ${RETRIEVE_TOOL_NAME} with {"id":"${id}"} plus ${how}.`;
}
