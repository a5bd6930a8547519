import { valueAt } from "@headroom/core";
import type { Message } from "./json-rpc.ts";

/** What we know of a host that the protocol does not say. */
export interface ClientTraits {
  /** Whether a script made this call, and will read the result as data. Absent if none ever does. */
  readonly isScriptCall?: (request: Message) => boolean;
  /** The host cuts the middle out of a longer result. */
  readonly maxBytes?: number;
}

const CLIENTS = new Map<string, ClientTraits>([
  [
    "codex-mcp-client",
    {
      // A call of the model's own carries the model's id for it. In doubt it is a script's.
      isScriptCall({ value }) {
        const callId = valueAt(value, "params", "_meta", "callId");
        return typeof callId !== "string" || callId.startsWith("exec-");
      },
      // Its limit is 40,000, with lines of its own.
      maxBytes: 36_000,
    },
  ],
]);

/** The traits of the client that names itself in this request, if it does. */
export function clientOf({ value: { method, params } }: Message): ClientTraits | undefined {
  const name =
    method === "initialize"
      ? valueAt(params, "clientInfo", "name")
      : valueAt(params, "_meta", "io.modelcontextprotocol/clientInfo", "name");
  return typeof name === "string" ? (CLIENTS.get(name) ?? {}) : undefined;
}
