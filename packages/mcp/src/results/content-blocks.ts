import type { JsonNode } from "@headroom/core";
import { itemsOf, withMembers } from "../protocol/json-source.ts";

/** The text of a text block, or of an embedded resource. */
export interface Part {
  readonly text: string;
  /** A resource's address. */
  readonly uri?: string;
}

/** Media types of text that is written for a reader. A program parses JSON, CSV, XML or HTML. */
const READ_AS_TEXT = /^text\/(plain|markdown|x-)/i;
const PLAIN_TEXT = /^text\/plain\b/i;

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
  const mimeType = block.at(["resource", "mimeType"])?.string ?? "text/plain";
  const isPageForHost = uri.startsWith("ui://");
  return isPageForHost || !READ_AS_TEXT.test(mimeType) ? undefined : { text, uri };
}

/** The path in a resource's address, if that names a file. */
export function filePathOf(uri: string): string | undefined {
  const path = URL.parse(uri)?.pathname ?? uri;
  return uri.startsWith("file:") || /\.\w{1,12}$/.test(path) ? path : undefined;
}

/** The JSON of a text or resource block, with `text` in place of its own. */
export function withText(block: JsonNode, text: string): string {
  const change = { text: JSON.stringify(text) };
  if (block.get("type")?.string === "text") return withMembers(block, change);
  const resource = block.get("resource") as JsonNode;
  if (resource.get("text")?.string === text) return block.source;
  // What we wrote is no longer Markdown or source code.
  const isPlain = PLAIN_TEXT.test(resource.get("mimeType")?.string ?? "text/plain");
  const members = isPlain ? change : { ...change, mimeType: '"text/plain"' };
  return withMembers(block, { resource: withMembers(resource, members) });
}

/** All parts as one text, in which each resource follows its address. */
export function joinParts(parts: readonly Part[]): string {
  const texts = parts.map(({ text, uri }) => (uri ? `Resource ${uri}:\n${text}` : text));
  return texts.join("\n\n");
}
