import { isRecord, type JsonNode, parseJson, valueAt } from "@headroom/core";
import { nodeOf } from "./json-source.ts";

/** One JSON-RPC message. Nothing in `value` is trusted to have the shape that MCP gives it. */
export interface Message {
  readonly source: string;
  readonly value: Readonly<Record<string, unknown>>;
}

/** What one line holds. A line that is not JSON-RPC holds no messages. */
export interface Packet {
  readonly messages: readonly Message[];
  readonly isBatch: boolean;
}

export function readPacket(line: string): Packet {
  const parsed = parseJson(line);
  if (isRecord(parsed)) return { messages: [{ source: line, value: parsed }], isBatch: false };
  if (!Array.isArray(parsed) || !parsed.every(isRecord)) return { messages: [], isBatch: false };
  const messages = nodeOf(line, Infinity).children.map((item, index) => ({
    source: item.source,
    value: parsed[index] as Message["value"],
  }));
  return { messages, isBatch: true };
}

export function isRequest({ value }: Message): boolean {
  return "method" in value && "id" in value;
}

export function isResponse({ value }: Message): boolean {
  return !("method" in value) && "id" in value;
}

/** An id as JSON, which keeps `1` and `"1"` apart and fits into a response. */
export function idOf(message: Message): string {
  return idAt(message, ["id"]);
}

/** The request that a message cancels, if it is a cancellation. */
export function cancelledIdOf(message: Message): string | undefined {
  if (message.value.method !== "notifications/cancelled") return undefined;
  return idAt(message, ["params", "requestId"]);
}

function idAt({ source, value }: Message, path: readonly string[]): string {
  const id = valueAt(value, ...path) ?? null;
  if (typeof id !== "number" || Number.isSafeInteger(id)) return JSON.stringify(id);
  return path.reduce((parent, key) => parent.get(key) as JsonNode, nodeOf(source, Infinity)).source;
}

/** The protocol version that a request carries itself, as from revision 2026-07-28 on. */
export function modernVersionOf({ value }: Message): string | undefined {
  const version = valueAt(value, "params", "_meta", "io.modelcontextprotocol/protocolVersion");
  return typeof version === "string" ? version : undefined;
}

export function responseTo(request: Message, field: "result" | "error", body: unknown): string {
  return `{"jsonrpc":"2.0","id":${idOf(request)},"${field}":${JSON.stringify(body)}}`;
}
