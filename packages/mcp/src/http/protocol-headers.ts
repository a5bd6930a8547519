import { isRecord, valueAt } from "@headroom/core";
import { isRequest, type Message, modernVersionOf } from "../protocol/json-rpc.ts";

type Headers = Record<string, string>;

/** The parameter that `Mcp-Name` repeats, by method or family of methods. */
const NAMED_BY: readonly (readonly [RegExp, string])[] = [
  [/^(tools\/call|prompts\/get|events\/\w+)$/, "name"],
  [/^resources\/read$/, "uri"],
  [/^tasks\//, "taskId"],
];
const MAX_PARAMETER_DEPTH = 32;

/** The `Mcp-*` headers that an HTTP server expects and a stdio client knows nothing of. */
export class ProtocolHeaders {
  sessionId: string | undefined;
  #version: string | undefined;
  readonly #inputSchemas = new Map<unknown, unknown>();

  /** Takes note of what later requests must repeat. */
  learn(request: Message, { value: { result } }: Message): void {
    const version = valueAt(result, "protocolVersion");
    if (request.value.method === "initialize" && typeof version === "string") {
      this.#version = version;
    }
    const tools = valueAt(result, "tools");
    if (request.value.method !== "tools/list" || !Array.isArray(tools)) return;
    for (const tool of tools) {
      this.#inputSchemas.set(valueAt(tool, "name"), valueAt(tool, "inputSchema"));
    }
  }

  /** Whether this call may have arguments that must go into headers, and we cannot tell which. */
  lacksSchemaFor(message: Message): boolean {
    const { method, params } = message.value;
    if (method !== "tools/call" || !modernVersionOf(message)) return false;
    return !this.#inputSchemas.has(valueAt(params, "name"));
  }

  for(message?: Message): Headers {
    if (message?.value.method === "initialize") return {};
    const modernVersion = message && modernVersionOf(message);
    this.#version = modernVersion ?? this.#version;
    return {
      ...(this.sessionId && { "mcp-session-id": this.sessionId }),
      ...(this.#version && { "mcp-protocol-version": this.#version }),
      ...(modernVersion && isRequest(message) && this.#mirror(message)),
    };
  }

  /** From 2026-07-28, parts of the body are repeated for gateways to route on. */
  #mirror({ value }: Message): Headers {
    const method = String(value.method);
    const nameKey = NAMED_BY.find(([methods]) => methods.test(method))?.[1];
    const name = nameKey && valueAt(value, "params", nameKey);
    const schema = method === "tools/call" ? this.#inputSchemas.get(name) : undefined;
    return {
      "mcp-method": method,
      ...(typeof name === "string" && { "mcp-name": headerValue(name) }),
      ...Object.fromEntries(parameterHeaders(schema, valueAt(value, "params", "arguments"))),
    };
  }
}

function parameterHeaders(schema: unknown, value: unknown, depth = 0): [string, string][] {
  const header = valueAt(schema, "x-mcp-header");
  if (typeof header === "string" && isScalar(value)) {
    return [[`mcp-param-${header}`, headerValue(String(value))]];
  }
  if (!isRecord(value) || depth === MAX_PARAMETER_DEPTH) return [];
  return Object.entries(value).flatMap(([key, member]) =>
    parameterHeaders(valueAt(schema, "properties", key), member, depth + 1),
  );
}

/**
 * Whether a value can go in a header. A rounded integer cannot, as it would contradict the body.
 */
function isScalar(value: unknown): boolean {
  if (typeof value === "number") return Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  return typeof value === "string" || typeof value === "boolean";
}

/** Text that a header cannot carry as it is travels in the protocol's base64 wrapper. */
function headerValue(text: string): string {
  const isPlain = /^[ -~]+$/.test(text) && text === text.trim() && !text.startsWith("=?base64?");
  return isPlain ? text : `=?base64?${Buffer.from(text).toString("base64")}?=`;
}
