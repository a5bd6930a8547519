import type { JsonNode } from "@headroom/core";
import { itemsOf, withMembers } from "./json-source.ts";

/** The text of a text block, or of an embedded resource. */
export interface Part {
  readonly text: string;
  /** A resource's address. */
  readonly uri?: string;
}

export function isForModel(block: JsonNode): boolean {
  const audience = itemsOf(block.at(["annotations", "audience"]));
  return audience.length === 0 || audience.some((role) => role.string === "assistant");
}

/** Undefined for a block without text, and for text that no model reads. */
export function partOf(block: JsonNode): Part | undefined {
  const type = block.get("type")?.string;
  if (!isForModel(block) || (type !== "text" && type !== "resource")) return undefined;
  const text = block.at(type === "text" ? ["text"] : ["resource", "text"])?.string;
  if (text === undefined) return undefined;
  if (type === "text") return { text };
  const uri = block.at(["resource", "uri"])?.string ?? "";
  // That is a page for the host to show.
  return uri.startsWith("ui://") ? undefined : { text, uri };
}

/** The path in a resource's address, if that names a file. */
export function filePathOf(uri: string): string | undefined {
  const path = URL.parse(uri)?.pathname ?? uri;
  return uri.startsWith("file:") || /\.\w{1,12}$/.test(path) ? path : undefined;
}

/** The source of a block that has a part, with another text in it. */
export function withText(block: JsonNode, text: string): string {
  const change = { text: JSON.stringify(text) };
  if (block.get("type")?.string === "text") return withMembers(block, change);
  return withMembers(block, { resource: withMembers(block.get("resource") as JsonNode, change) });
}

/** All parts as one text, in which each resource follows its address. */
export function joinParts(parts: readonly Part[]): string {
  const texts = parts.map(({ text, uri }) => (uri ? `Resource ${uri}:\n${text}` : text));
  return texts.join("\n\n");
}
