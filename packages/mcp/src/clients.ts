import { valueAt } from "@headroom/core";
import type { Message } from "./protocol/json-rpc.ts";

/** What we know of a host that the protocol does not say. An unknown host has none of these. */
export interface ClientTraits {
  /** It shows the model `structuredContent` in place of the text, and no program reads that. */
  readonly showsStructured?: boolean;
  /** Where a result has no `structuredContent`, it may hand a program the first text, parsed. */
  readonly parsesText?: boolean;
  /** Every result goes to a script, which reads it as data. */
  readonly hasOnlyScripts?: boolean;
  /** For a host in which both the model and scripts call tools: whether a script made this call. */
  readonly isScriptCall?: (request: Message) => boolean;
  /** The host cuts the middle out of a longer result. */
  readonly maxBytes?: number;
}

const CODEX: ClientTraits = {
  showsStructured: true,
  // The model's own call carries a call id. A call without one is taken to come from a script.
  isScriptCall({ value }) {
    const callId = valueAt(value, "params", "_meta", "callId");
    return typeof callId !== "string" || callId.startsWith("exec-");
  },
  // Codex cuts at 40,000 bytes, and that includes the lines that it adds itself.
  maxBytes: 36_000,
};

/** OpenCode's releases before 2. A development build calls itself 0.0.0, so it is not counted. */
const OPENCODE_WITHOUT_SCRIPTS = /^v?(1\.|0\.[1-9])/;

function traitsOf(name: string, version: string): ClientTraits {
  if (name === "claude-code" || name.startsWith("Visual Studio Code")) {
    return { showsStructured: true };
  }
  if (name === "codex-mcp-client") return CODEX;
  if (name === "pi") return { hasOnlyScripts: true };
  if (name === "opencode") return { hasOnlyScripts: !OPENCODE_WITHOUT_SCRIPTS.test(version) };
  return { parsesText: name === "ai-sdk-mcp-client" };
}

/** The traits of the client that names itself in this request, if it does. */
export function clientOf({ value: { method, params } }: Message): ClientTraits | undefined {
  const info =
    method === "initialize"
      ? valueAt(params, "clientInfo")
      : valueAt(params, "_meta", "io.modelcontextprotocol/clientInfo");
  const name = valueAt(info, "name");
  return typeof name === "string" ? traitsOf(name, String(valueAt(info, "version"))) : undefined;
}
