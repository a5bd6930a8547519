import { fieldsOf, itemsOf, type JsonObject } from "./json.ts";

/** As the APIs spell them, and as the AI SDK's provider options do. */
const HOLDS_HISTORY = [
  "previous_response_id",
  "previousResponseId",
  "conversation",
  "cached_content",
  "cachedContent",
];
const EDITS_HISTORY = ["context_management", "contextManagement"];

/** The setting, if any, that lets the server hold or edit the history where we cannot see it. */
export function findServerControl(request: JsonObject): string | undefined {
  if (request.truncation === "auto") return "truncation";
  return (
    HOLDS_HISTORY.find((name) => request[name]) ??
    EDITS_HISTORY.find((name) => mayDropResults(request[name]))
  );
}

/** Anthropic lists its edits under `edits`, OpenAI directly. Only clearing thinking is harmless. */
function mayDropResults(management: unknown): boolean {
  const edits = itemsOf(fieldsOf(management).edits ?? management);
  return edits.some((edit) => !String(fieldsOf(edit).type).startsWith("clear_thinking"));
}
