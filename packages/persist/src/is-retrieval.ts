import type { ToolCall } from "@headroom/types";
import { ID_PATTERN } from "./result-id.ts";
import { RETRIEVE_TOOL_NAME } from "./retrieve/query.ts";
import { isAnswer } from "./retrieve/retrieve-result.ts";

const SAVED_FILE = new RegExp(`\\w-${ID_PATTERN}\\.txt\\b`);
/** In a command line, or in the JSON of an argument list. */
const RETRIEVE_COMMAND = /\bheadroom(?:\.\w+)?[\\"', ]+retrieve\b/;
const ANY_ID = new RegExp(`\\b${ID_PATTERN}\\b`);

/**
 * Whether a call fetched saved content, which must not be compressed or saved a second time. It
 * goes by the call alone, never by a folder or a store, so every process gives the same answer.
 */
export function isRetrieval(call: ToolCall): boolean {
  if (call.tool.endsWith(RETRIEVE_TOOL_NAME) || isAnswer(call.output)) return true;
  const input = textOf(call.input);
  return SAVED_FILE.test(input) || (RETRIEVE_COMMAND.test(input) && ANY_ID.test(input));
}

function textOf(input: unknown): string {
  try {
    return JSON.stringify(input) ?? "";
  } catch {
    // No model wrote an input that is not JSON.
    return "";
  }
}
