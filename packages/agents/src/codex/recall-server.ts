// The recall tool that a budget needs, as an MCP server on loopback that lives as long as `wrap`.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { messageOf, valueAt } from "@headroom/core";
import { lenientRetrieveTool, recallFromMessages } from "@headroom/messages";
import type { Launch } from "../agent.ts";
import type { Environment } from "../config/index.ts";
import { homeOf } from "./settings.ts";

interface Request {
  readonly id?: unknown;
  readonly method?: string;
  readonly params?: {
    protocolVersion?: string;
    arguments?: unknown;
    _meta?: { threadId?: string };
  };
}

const TOKEN_VARIABLE = "HEADROOM_RECALL_TOKEN";
const METHOD_NOT_FOUND = { code: -32601, message: "Method not found" };
/** Each subagent has a thread. One that drops out is back with its next request. */
const MAX_THREADS = 32;

export class RecallServer {
  readonly #launch: Launch;
  /** Other users of this machine can reach the port too. */
  readonly #token = randomUUID();
  /** By thread, the history in its last request. */
  readonly #histories = new Map<string | null | undefined, readonly unknown[]>();

  constructor(launch: Launch) {
    this.#launch = launch;
  }

  remember(thread: string | null, history: readonly unknown[]): void {
    this.#histories.delete(thread);
    this.#histories.set(thread, history);
    const [oldest] = this.#histories.keys();
    if (this.#histories.size > MAX_THREADS) this.#histories.delete(oldest);
  }

  /** Gives the `-c` setting and the variable that make Codex offer the tool to the model itself. */
  async listen(): Promise<{ setting: string; env: Environment }> {
    const server = createServer((request, response) =>
      this.#serve(request, response).catch(() => response.writeHead(400).end()),
    );
    await once(server.listen(0, "127.0.0.1").unref(), "listening");
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    return {
      setting: `mcp_servers.headroom={url="${url}",bearer_token_env_var="${TOKEN_VARIABLE}",required=true,omit_tools_from=["deferred","code_mode"]}`,
      env: { [TOKEN_VARIABLE]: this.#token },
    };
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const isCodex = request.headers.authorization === `Bearer ${this.#token}`;
    if (!isCodex || request.method !== "POST") return response.writeHead(isCodex ? 405 : 403).end();
    const message = (await json(request)) as Request;
    if (message.id === undefined) return response.writeHead(202).end();
    const result = await this.#answer(message);
    const outcome = result ? { result } : { error: METHOD_NOT_FOUND };
    response.writeHead(200, { "content-type": "application/json" });
    return response.end(JSON.stringify({ jsonrpc: "2.0", id: message.id, ...outcome }));
  }

  async #answer({ method, params = {} }: Request): Promise<object | undefined> {
    const { name, description, inputSchema } = lenientRetrieveTool;
    switch (method) {
      case "initialize": {
        const serverInfo = { name: "headroom", version: "1" };
        return { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo };
      }
      case "ping":
        return {};
      // Codex asks no permission for a tool that only reads.
      case "tools/list":
        return { tools: [{ name, description, inputSchema, annotations: { readOnlyHint: true } }] };
      case "tools/call":
        return this.#recall(params._meta?.threadId, params.arguments).catch((error) => ({
          content: [{ type: "text", text: messageOf(error) }],
          isError: true,
        }));
      default:
        return undefined;
    }
  }

  async #recall(thread: string | undefined, args: unknown): Promise<object> {
    const current = this.#histories.get(thread) ?? [];
    // The request has each result as it was set aside. The file adds those that a summary replaced.
    const callIds = new Set(current.map((item) => valueAt(item, "call_id")));
    const stored = thread ? await readRollout(homeOf(this.#launch), thread) : [];
    const earlier = stored.filter(
      (item) => valueAt(item, "call_id") && !callIds.has(valueAt(item, "call_id")),
    );
    const { budget } = this.#launch.config;
    const { text, isError, media } = await recallFromMessages([...earlier, ...current], args, {
      budget,
    });
    const images = media
      .filter(({ mediaType, data }) => data && mediaType?.startsWith("image/"))
      .map(({ mediaType: mimeType, data }) => ({ type: "image", mimeType, data }));
    return { content: [{ type: "text", text }, ...images], isError };
  }
}

/** The items that Codex has stored of a thread. None if it keeps no file, as with `--ephemeral`. */
async function readRollout(home: string, thread: string): Promise<unknown[]> {
  const folder = join(home, "sessions");
  const names = existsSync(folder) ? await readdir(folder, { recursive: true }) : [];
  const name = names.find((path) => path.endsWith(`-${thread}.jsonl`));
  if (name === undefined) return [];
  // Codex may be writing the last line.
  const lines = (await readFile(join(folder, name), "utf8")).split("\n").slice(0, -1);
  return lines.flatMap((line) => {
    try {
      const { type, payload } = JSON.parse(line);
      return type === "response_item" ? [payload] : [];
    } catch {
      // A crash leaves half a line, and the rest of the file is still good.
      return [];
    }
  });
}
