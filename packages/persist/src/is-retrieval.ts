import type { ToolCall } from "@headroom/types";
import { ID_PATTERN } from "./result-id.ts";
import { RETRIEVE_TOOL_NAME } from "./retrieve/query.ts";
import { isAnswer } from "./retrieve/retrieve-result.ts";

const SAVED_FILE = new RegExp(`\\w-${ID_PATTERN}\\.txt\\b`);
/** In a command line or an argument list. */
const RETRIEVE_COMMAND = /\bheadroom(?:\.\w+)?[\\"', ]+retrieve\b/;
const ANY_ID = new RegExp(`\\b${ID_PATTERN}\\b`);
const MAX_ARGUMENT_CHARS = 4000;
const MAX_INPUT_DEPTH = 4;

/**
 * Whether a call fetched saved content, which must not be compressed or saved a second time. It
 * goes by the call alone, never by a folder or a store, so every process gives the same answer.
 */
export function isRetrieval(call: ToolCall): boolean {
  if (call.tool.endsWith(RETRIEVE_TOOL_NAME) || isAnswer(call.output)) return true;
  const input = textOf(call.input, 0);
  return SAVED_FILE.test(input) || (RETRIEVE_COMMAND.test(input) && ANY_ID.test(input));
}

/** The strings in an input. One too long to be a path or a command is a file being written. */
function textOf(input: unknown, depth: number): string {
  if (typeof input === "string") return input.length <= MAX_ARGUMENT_CHARS ? input : "";
  if (typeof input !== "object" || input === null || depth === MAX_INPUT_DEPTH) return "";
  return Object.values(input)
    .map((value) => textOf(value, depth + 1))
    .join(" ");
}
