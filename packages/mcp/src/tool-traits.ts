import type { JsonNode } from "@headroom/core";
import { itemsOf } from "./protocol/json-source.ts";

/** Where a tool names the page that a host shows for it: in MCP Apps, its draft, and ChatGPT. */
const WIDGET_PATHS = [["ui", "resourceUri"], ["ui/resourceUri"], ["openai/outputTemplate"]];
/** The most that Claude Code lets a tool ask for. */
const MAX_DECLARED_CHARS = 500_000;

/** What a tool's `_meta` says about who reads its results. */
export interface ToolTraits {
  /** A page reads `structuredContent` as data. */
  readonly hasWidget?: boolean;
  /** Only that page calls the tool, so no model reads the result. */
  readonly isForWidgetOnly?: boolean;
  /** The size up to which the tool wants its results shown whole. */
  readonly maxChars?: number | undefined;
}

export function traitsOf(tool: JsonNode): ToolTraits {
  const meta = tool.get("_meta");
  const callers = itemsOf(meta?.at(["ui", "visibility"]));
  const declared = Math.floor(Number(meta?.get("anthropic/maxResultSizeChars")?.source));
  return {
    hasWidget: WIDGET_PATHS.some((path) => meta?.at(path)?.kind === "string"),
    isForWidgetOnly: callers.length > 0 && callers.every((caller) => caller.string !== "model"),
    maxChars: declared >= 1 ? Math.min(declared, MAX_DECLARED_CHARS) : undefined,
  };
}
