import { matchesIn } from "@headroom/core";
import type { ToolCall } from "@headroom/types";
import { ID_PATTERN, resultIdOf } from "./result-id.ts";
import { hasAnswerSize, isAnswer } from "./retrieve/page.ts";
import { RECALL_TOOL_NAME, RETRIEVE_TOOL_NAME } from "./retrieve/tool.ts";
import { DEFAULT_FOLDER_PREFIX, DEFAULT_PREFIX } from "./stores/file-names.ts";
import { holdsResult, type ResultStore } from "./stores/result-store.ts";

/** The name of a result's file in the file store. */
const STORE_FILE = new RegExp(`(?<![\\w.-])${DEFAULT_PREFIX}-(${ID_PATTERN})\\.txt\\b`, "g");
/**
 * The name of a file from `persistToolResult`. Its prefix is free, so its folder must match too.
 */
const PREFIXED_FILE = new RegExp(`\\w-${ID_PATTERN}\\.txt\\b`);
/** `headroom retrieve`, in a command line or a list of arguments. */
const RETRIEVE_COMMAND = /\bheadroom(?:\.\w{1,8})?[\\"', ]{1,16}retrieve\b/;
const ANY_ID = new RegExp(`\\b(${ID_PATTERN})\\b`, "g");
const MAX_LOOKUPS = 4;
/** A call that names a saved result is short, so no more of an input than this is looked at. */
const MAX_INPUT_CHARS = 1_000_000;
const MAX_INPUT_VALUES = 10_000;

/**
 * Whether a call fetched withheld content, which must not be compressed or saved a second time. It
 * never asks what a store holds, so the answer stays the same for as long as a conversation lasts.
 *
 * @example
 * isRetrieval({ tool: "Read", input: { file_path: path }, output }); // true for a saved file
 */
export function isRetrieval(call: ToolCall): boolean {
  const input = textOf(call.input);
  if (isAnswered(call, input) || readsResultsFolder(input)) return true;
  return idsFetched(input).length > 0;
}

/**
 * Like `isRetrieval`, where there is a store to ask. A result longer than `maxChars` passes only if
 * it does come from there: a file may have such a name by chance.
 *
 * @example
 * await isRetrievalFrom(store, { tool: "Bash", input: `cat ${path}`, output }, 50_000); // true
 */
export async function isRetrievalFrom(
  store: ResultStore,
  call: ToolCall,
  maxChars: number,
): Promise<boolean> {
  const input = textOf(call.input);
  if (isAnswered(call, input) || readsResultsFolder(input, () => folderOf(store))) return true;
  for (const id of idsFetched(input).slice(0, MAX_LOOKUPS)) {
    if (call.output.length <= maxChars || (await holdsResult(store, id))) return true;
  }
  return false;
}

/**
 * Whether a retrieve tool or command answered the call. Such an answer is one bounded page, unlike
 * a read of a saved file.
 *
 * @example
 * isRetrievalAnswer({ tool: "headroom_retrieve", output: page }); // true
 */
export function isRetrievalAnswer(call: ToolCall): boolean {
  return isAnswered(call, textOf(call.input));
}

/** Whether the output came from a retrieve tool or command, whichever store that reads. */
function isAnswered({ tool, output }: ToolCall, input: string): boolean {
  if (tool.endsWith(RETRIEVE_TOOL_NAME) || tool.endsWith(RECALL_TOOL_NAME)) return true;
  if (isAnswer(output)) return true;
  return hasAnswerSize(output) && RETRIEVE_COMMAND.test(input) && input.search(ANY_ID) >= 0;
}

/**
 * Whether the input names a file in the default results folder, or in the folder that `another`
 * gives.
 */
function readsResultsFolder(input: string, another?: () => string): boolean {
  if (!PREFIXED_FILE.test(input)) return false;
  if (input.includes(DEFAULT_FOLDER_PREFIX)) return true;
  try {
    const folders = [globalThis.process?.env.HEADROOM_RESULTS_DIR, another?.()];
    return folders.some((folder) => folder && input.includes(folder));
  } catch {
    // A sandbox without an environment or without files has no such folder.
    return false;
  }
}

/** A store's folder with its trailing separator, or an empty string for a store without files. */
function folderOf(store: ResultStore): string {
  const path = store.pathOf?.(resultIdOf("")) ?? "";
  return path.slice(0, Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

function idsFetched(input: string): string[] {
  const names = matchesIn(input, RETRIEVE_COMMAND.test(input) ? ANY_ID : STORE_FILE);
  return names.map(([, id]) => id as string);
}

/** The strings in an input, at any depth. */
function textOf(input: unknown): string {
  let text = "";
  const values = [input];
  for (const value of values) {
    if (typeof value === "string") text += `${value.slice(0, MAX_INPUT_CHARS)} `;
    if (text.length > MAX_INPUT_CHARS) break;
    if (typeof value !== "object" || !value || ArrayBuffer.isView(value)) continue;
    const room = MAX_INPUT_VALUES - values.length;
    if (room > 0)
      values.push(...(Array.isArray(value) ? value : Object.values(value)).slice(0, room));
  }
  return text;
}
