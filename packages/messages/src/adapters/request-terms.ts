import { valueAt } from "@headroom/core";
import { RECALL_TOOL_NAME } from "headroom";
import { fieldsOf, itemsOf, type JsonObject, stringOf } from "../json.ts";

/** What the rest of a request says about how its history may be sent. */
export interface RequestTerms {
  /** The setting, if any, that lets the server hold or edit the history where we cannot see it. */
  readonly serverControl: string | undefined;
  readonly hasRetrieveTool: boolean;
  /** The provider will drop signed thinking that an edit voids, and not refuse the request. */
  readonly allowsSignedEdits: boolean;
}

/** Where there is no request to look at, the caller vouches for the retrieve tool. */
export const VOUCHED: RequestTerms = {
  serverControl: undefined,
  hasRetrieveTool: true,
  allowsSignedEdits: false,
};

/** As the APIs spell them, and as the AI SDK's provider options do. */
const HOLDS_HISTORY = [
  "previous_response_id",
  "previousResponseId",
  "conversation",
  "cached_content",
  "cachedContent",
];
const EDITS_HISTORY = ["context_management", "contextManagement"];
const ON_SIGNATURE_MISMATCH = [
  ["thinking", "block_binding", "prefix_mismatch_behavior"],
  ["thinking", "blockBinding", "prefixMismatchBehavior"],
];
/** Where a tool's definition holds its name, and where a group holds its tools. */
const DEFINITION_KEYS = ["function", "custom", "toolSpec"];
const GROUP_KEYS = ["tools", "functionDeclarations", "function_declarations"];

/** `settings` are the request itself, or the objects that a framework will merge into it. */
export function termsOf(settings: readonly unknown[], tools: unknown): RequestTerms {
  const objects = settings.map(fieldsOf);
  return {
    serverControl: objects.map(findServerControl).find(Boolean),
    hasRetrieveTool: namesOf(tools).some((name) => name.endsWith(RECALL_TOOL_NAME)),
    allowsSignedEdits: objects.some((object) =>
      ON_SIGNATURE_MISMATCH.some((path) => valueAt(object, ...path) === "drop_block"),
    ),
  };
}

function findServerControl(request: JsonObject): string | undefined {
  if (request.truncation === "auto") return "truncation";
  // OpenRouter's two ways to drop the middle of a long history.
  if (itemsOf(request.transforms).includes("middle-out")) return "the middle-out transform";
  if (itemsOf(request.plugins).map(fieldsOf).some(compressesContext)) {
    return "the context-compression plugin";
  }
  return (
    HOLDS_HISTORY.find((name) => request[name]) ??
    EDITS_HISTORY.find((name) => mayDropResults(request[name]))
  );
}

function compressesContext({ id, enabled }: JsonObject): boolean {
  return id === "context-compression" && enabled !== false;
}

/** Anthropic lists its edits under `edits`, OpenAI directly. Only clearing thinking is harmless. */
function mayDropResults(management: unknown): boolean {
  const edits = itemsOf(fieldsOf(management).edits ?? management);
  return edits.some((edit) => !String(fieldsOf(edit).type).startsWith("clear_thinking"));
}

function namesOf(tools: unknown): string[] {
  return itemsOf(tools)
    .map(fieldsOf)
    .flatMap((tool) => [
      tool,
      ...DEFINITION_KEYS.map((key) => tool[key]),
      ...GROUP_KEYS.flatMap((key) => itemsOf(tool[key])),
    ])
    .flatMap((definition) => stringOf(fieldsOf(definition).name) ?? []);
}
