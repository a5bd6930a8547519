// The client, and the proxy's upstream, share the measured process with the relay or the proxy.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { createInterface } from "node:readline";
import { PassThrough, type Readable, type Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { ToolCall } from "headroom";
import { CALLS, historyOf, JSON_REPLY } from "./inputs.ts";
import { expectWork, type Job, jobsOn, kept, type Work } from "./job.ts";

const SERVER = fileURLToPath(new URL("echo-server.js", import.meta.url));

function mcpClient(
  toServer: Writable,
  fromServer: Readable,
): (reply: string) => () => Promise<string> {
  const lines = createInterface({ input: fromServer })[Symbol.asyncIterator]();
  let id = 0;
  return (reply) => {
    writeFileSync("reply", reply);
    const params = { name: "list_shipments", arguments: { query: "reply", page: ++id } };
    return async () => {
      toServer.write(`${JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params })}\n`);
      return JSON.parse((await lines.next()).value).result.content[0].text;
    };
  };
}

const direct = kept(async () => {
  const server = spawn(process.execPath, [SERVER]);
  return mcpClient(server.stdin, server.stdout);
});

const relayed = kept(async () => {
  const { runRelay } = await import("@headroom/mcp");
  const [input, output] = [new PassThrough(), new PassThrough()];
  void runRelay({ command: process.execPath, args: [SERVER], input, output });
  return mcpClient(input, output);
});

/** Answers with the number of characters that it got. */
const upstream = kept(async () => {
  const server = createServer(async (incoming, response) => {
    response.end(String((await text(incoming)).length));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});

const proxy = kept(async () => {
  const { startProxy } = await import("@headroom/cli");
  return (await startProxy({ upstream: await upstream() })).url;
});

/** The work gives the number of characters that were saved on the way. */
function post(base: string, calls: readonly ToolCall[]): () => Promise<number> {
  const body = JSON.stringify({ messages: historyOf(calls, "anthropic") });
  return async () => {
    const sent = request(`${base}/v1/messages`, { method: "POST" }).end(body);
    const [response] = await once(sent, "response");
    return body.length - Number(await text(response));
  };
}

async function throughProxy(calls: readonly ToolCall[]): Promise<Work> {
  const send = post(await proxy(), calls);
  return async () => expectWork((await send()) > 0);
}

export const jobs: Job[] = [
  ...jobsOn(
    JSON_REPLY,
    { name: "Call the server directly", prepare: async (reply) => (await direct())(reply) },
    {
      async "The MCP relay"(reply) {
        const call = (await relayed())(reply);
        return async () => expectWork((await call()) !== reply);
      },
    },
  ),
  ...jobsOn(
    CALLS,
    { name: "Post it directly", prepare: async (calls) => post(await upstream(), calls) },
    {
      "The proxy": throughProxy,
      async "The proxy, one more turn"(calls) {
        await post(await proxy(), calls.slice(0, -1))();
        return throughProxy(calls);
      },
    },
  ),
];
