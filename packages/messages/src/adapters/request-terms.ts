import { fieldsOf, stringOf, valueAt } from "@headroom/core";
import { itemsOf, type JsonObject } from "../json.ts";
import type { RequestTerms } from "../request-terms.ts";
import { providerSettings } from "../shapes/ai-sdk.ts";

/**
 * Settings by which the server holds part of the history, as the APIs and the AI SDK spell them.
 */
const HOLDS_HISTORY = [
  "previous_response_id",
  "previousResponseId",
  "previous_interaction_id",
  "previousInteractionId",
  "conversation",
  "cached_content",
  "cachedContent",
  "compaction",
];
const HAS_SUBAGENTS = ["multi_agent", "multiAgent"];
const EDITS_HISTORY = ["context_management", "contextManagement"];
const ON_SIGNATURE_MISMATCH = [
  ["thinking", "block_binding", "prefix_mismatch_behavior"],
  ["thinking", "blockBinding", "prefixMismatchBehavior"],
];
/** Where a tool's entry holds its definition, and where a group holds its tools. */
const DEFINITION_KEYS = ["function", "custom", "toolSpec", "definition"];
const GROUP_KEYS = ["tools", "functionDeclarations", "function_declarations"];

/**
 * Reads what a request says about how its history may be sent. `settings` are the request itself,
 * or the objects that a framework will merge into it.
 */
export function termsOf(
  settings: readonly unknown[],
  tools: unknown,
  messages: readonly unknown[],
  recallToolName: string,
): RequestTerms {
  const objects = settings.map(fieldsOf);
  const changes = itemsOf(messages).map(fieldsOf).flatMap(toolChangesIn);
  const declared = definitionsOf(tools);
  const defined = [...declared, ...changes.map(({ tool }) => tool)];
  return {
    serverControl: objects.map(findServerControl).find(Boolean),
    hasRecallTool: offersTool(recallToolName, declared, changes),
    allowsSignedEdits: objects.some((object) =>
      ON_SIGNATURE_MISMATCH.some((path) => valueAt(object, ...path) === "drop_block"),
    ),
    jsonTools: namesOf(defined.filter(hasOutputSchema)),
    // The AI SDK's providers take apart the data of the tools that they define, such as a shell.
    providerTools: namesOf(defined.filter(({ type }) => type === "provider")),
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
    HAS_SUBAGENTS.find((name) => request[name] && valueAt(request, name, "enabled") !== false) ??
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

/** A tool that a message of the history puts on offer, or takes off it. */
interface ToolChange {
  readonly tool: JsonObject;
  readonly isOffered: boolean;
}

function toolChangesIn(message: JsonObject): ToolChange[] {
  if (message.type === "additional_tools" || message.type === "tool_search_output") {
    return definitionsOf(message.tools).map((tool) => ({ tool, isOffered: true }));
  }
  const changes: ToolChange[] = [];
  const add = (block: unknown): void => {
    const { type, tool, toolName } = fieldsOf(block);
    if (type !== "tool_addition" && type !== "tool_removal") return;
    for (const definition of definitionsOf([tool ?? { name: toolName }])) {
      changes.push({ tool: definition, isOffered: type === "tool_addition" });
    }
  };
  for (const block of itemsOf(message.content)) {
    add(block);
    itemsOf(fieldsOf(block).tool_changes).forEach(add);
  }
  for (const { toolChanges } of providerSettings(message)) itemsOf(toolChanges).forEach(add);
  return changes;
}

function offersTool(
  name: string,
  declared: readonly JsonObject[],
  changes: readonly ToolChange[],
): boolean {
  // A host may put its server's name before the tool's.
  const isIt = (tool: JsonObject): boolean => String(tool.name).endsWith(name);
  const lastChange = changes.findLast(({ tool }) => isIt(tool));
  if (lastChange) return lastChange.isOffered;
  // A deferred tool is hidden until it is added, or the model finds it with a search tool.
  const canSearch = declared.some(({ name, type }) => /tool_?search/i.test(`${name} ${type}`));
  return declared.some((tool) => isIt(tool) && (canSearch || !tool.defer_loading));
}

/** Every tool's definition, out of the groups and wrappers that the APIs put around them. */
function definitionsOf(tools: unknown): JsonObject[] {
  return itemsOf(tools)
    .map(fieldsOf)
    .flatMap((entry) => {
      const inner = DEFINITION_KEYS.map((key) => entry[key]).find(Boolean);
      const members = GROUP_KEYS.flatMap((key) => itemsOf(entry[key]));
      return [inner ? { ...entry, ...fieldsOf(inner) } : entry, ...members.map(fieldsOf)];
    });
}

function hasOutputSchema(tool: JsonObject): boolean {
  const holders = [tool, ...providerSettings(tool)];
  return holders.some((holder) => holder.output_schema ?? holder.outputSchema);
}

function namesOf(tools: readonly JsonObject[]): string[] {
  return tools.flatMap(({ name }) => stringOf(name) ?? []);
}
