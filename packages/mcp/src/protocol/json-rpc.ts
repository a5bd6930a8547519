import { isRecord, type JsonNode, parseJson, valueAt } from "@headroom/core";
import { HeadroomError } from "headroom";
import { nodeOf } from "./json-source.ts";
import { toLine, withoutLineEnd } from "./lines.ts";
import { outlineOf } from "./outline.ts";

export const INTERNAL_ERROR = -32603;

const MIB = 1024 * 1024;
/** A larger message is not parsed whole: its `value` holds only the envelope. */
const MAX_PARSED_BYTES = 8 * MIB;
/** With `MAX_VALUES`, this keeps the rewriting of any result inside a heap of 512 MB. */
const MAX_REWRITTEN_BYTES = 64 * MIB;
export const MAX_VALUES = 500_000;

/** One JSON-RPC message. Nothing in `value` is trusted to have the shape that MCP gives it. */
export interface Message {
  readonly bytes: Buffer;
  /** The message parsed. In a very large one, `null` stands for each large part. */
  readonly value: Readonly<Record<string, unknown>>;
  /** The text from which `value` was parsed. */
  readonly json: string;
  readonly isAbridged: boolean;
}

/** What one line holds. A line that is not JSON-RPC holds no messages. */
export interface Packet {
  readonly messages: readonly Message[];
  readonly isBatch: boolean;
}

/** Reads the messages in one line. Throws if not even their envelope is small enough to parse. */
export function readPacket(line: Buffer): Packet {
  const isAbridged = !isSmall(line);
  const readable = isAbridged ? outlineOf(line).envelope : line;
  if (isAbridged && !isSmall(readable)) throw tooLarge();
  const json = readable.toString();
  const parsed = parseJson(json);
  if (isRecord(parsed)) {
    return { messages: [{ bytes: line, value: parsed, json, isAbridged }], isBatch: false };
  }
  if (!Array.isArray(parsed) || !parsed.every(isRecord)) return { messages: [], isBatch: false };
  const items = isAbridged ? wholeOf(line) : nodeOf(json, Infinity);
  const messages = items.children.flatMap(({ source }) => readPacket(Buffer.from(source)).messages);
  return { messages, isBatch: true };
}

/** The line for what is left of a packet. */
export function lineOf({ isBatch }: Packet, messages: readonly Buffer[]): Buffer {
  if (!isBatch) return toLine(messages[0] as Buffer);
  return toLine(Buffer.from(`[${messages.map(withoutLineEnd).join(",")}]`));
}

/** A message of the relay's own. */
export function newMessage(fields: Readonly<Record<string, unknown>>): Message {
  const value = { jsonrpc: "2.0", ...fields };
  const json = JSON.stringify(value);
  return { bytes: Buffer.from(json), value, json, isAbridged: false };
}

/** All of a message, with the place of each value. Throws if it is past the limits. */
export function documentOf({ bytes, json, isAbridged }: Message): JsonNode {
  return isAbridged ? wholeOf(bytes) : nodeOf(json);
}

function wholeOf(bytes: Buffer): JsonNode {
  if (bytes.length > MAX_REWRITTEN_BYTES || outlineOf(bytes).values > MAX_VALUES) throw tooLarge();
  return nodeOf(bytes.toString());
}

function isSmall(json: Buffer): boolean {
  if (json.length <= MAX_VALUES) return true;
  return json.length <= MAX_PARSED_BYTES && outlineOf(json).values <= MAX_VALUES;
}

function tooLarge(): HeadroomError {
  const limits = `${MAX_REWRITTEN_BYTES / MIB} MiB or ${MAX_VALUES.toLocaleString("en")} values`;
  return new HeadroomError("LIMIT_EXCEEDED", `it is past the limit of ${limits}`);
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

function idAt({ json, value }: Message, path: readonly string[]): string {
  const id = valueAt(value, ...path) ?? null;
  if (typeof id !== "number" || Number.isSafeInteger(id)) return JSON.stringify(id);
  // Parsing has rounded this number, so its digits are read from the source.
  return (nodeOf(json, Infinity).at(path) as JsonNode).source;
}

/** The protocol version that a request carries itself, as from revision 2026-07-28 on. */
export function modernVersionOf({ value }: Message): string | undefined {
  const version = valueAt(value, "params", "_meta", "io.modelcontextprotocol/protocolVersion");
  return typeof version === "string" ? version : undefined;
}

/** A response with the id of `message`. */
export function responseTo(message: Message, field: "result" | "error", body: unknown): Buffer {
  return Buffer.from(`{"jsonrpc":"2.0","id":${idOf(message)},"${field}":${JSON.stringify(body)}}`);
}
