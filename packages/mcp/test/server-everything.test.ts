import { randomUUID } from "node:crypto";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import {
  CreateMessageRequestSchema,
  ElicitRequestSchema,
  EmptyResultSchema,
  ListRootsRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { createServer } from "@modelcontextprotocol/server-everything/dist/server/index.js";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { listen, officialServer, relayed, text, textOf } from "./support.ts";

function newClient() {
  const capabilities = { sampling: {}, elicitation: {}, roots: {} };
  const client = new Client({ name: "test", version: "1.0.0" }, { capabilities });
  client.setRequestHandler(CreateMessageRequestSchema, () => ({
    model: "none",
    role: "assistant",
    content: text("sampled-reply"),
  }));
  client.setRequestHandler(ElicitRequestSchema, () => ({
    action: "accept",
    content: { name: "elicited-name" },
  }));
  client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: [{ uri: "file:///a-root" }] }));
  return client;
}

async function overHttp() {
  const { server, cleanup } = createServer();
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
  await server.connect(transport);
  const { url, close } = await listen((request, response) =>
    transport.handleRequest(request, response),
  );
  return { server: { url }, close: () => [close(), cleanup()] };
}

const overStdio = async () => ({ server: officialServer("everything", "stdio"), close() {} });

const direct = newClient();
beforeAll(() =>
  direct.connect(new StdioClientTransport({ ...officialServer("everything"), stderr: "ignore" })),
);
afterAll(() => direct.close());

describe.each([
  ["stdio", overStdio],
  ["Streamable HTTP", overHttp],
])("server-everything over %s", (_, start) => {
  const client = newClient();
  const call = (name, input = {}, options = {}) =>
    client.callTool({ name, arguments: input }, undefined, options);
  let upstream: Awaited<ReturnType<typeof start>>;
  beforeAll(async () => {
    upstream = await start();
    await client.connect(new StdioClientTransport(relayed(upstream.server)));
    await client.listTools();
  });
  afterAll(async () => {
    await client.close();
    upstream.close();
  });

  test.each([
    ["the handshake", (peer) => [peer.getServerCapabilities(), peer.getInstructions()]],
    ["an image", (peer) => peer.callTool({ name: "get-tiny-image" })],
    ["links", (peer) => peer.callTool({ name: "get-resource-links", arguments: { count: 3 } })],
    ["a tool's error", (peer) => peer.callTool({ name: "get-sum", arguments: { a: "x" } })],
    [
      "annotations",
      (peer) =>
        peer.callTool({
          name: "get-annotated-message",
          arguments: { messageType: "error", includeImage: true },
        }),
    ],
    ["the resource list", (peer) => peer.listResources()],
    [
      "a resource",
      async (peer) => peer.readResource({ uri: (await peer.listResources()).resources[0].uri }),
    ],
    ["the prompt list", (peer) => peer.listPrompts()],
    ["a prompt", (peer) => peer.getPrompt({ name: "args-prompt", arguments: { city: "Oslo" } })],
  ])("%s is the same as without the relay", async (_, ask) => {
    expect(await ask(client)).toEqual(await ask(direct));
  });

  test("an unknown method gets the server's own error", async () => {
    const unknown = client.request({ method: "no/such" }, EmptyResultSchema);
    await expect(unknown).rejects.toMatchObject({ code: -32601 });
  });

  test("a tool with an output schema gives the same data", async () => {
    const params = { name: "get-structured-content", arguments: { location: "Chicago" } };
    const result = await client.callTool(params);
    expect(result.structuredContent).toEqual(JSON.parse(textOf(result)));
    expect(result).toEqual(await direct.callTool(params));
  });

  test("progress arrives while a call runs, and the call can be cancelled", async () => {
    const abort = new AbortController();
    const progress = [];
    const onprogress = (update) => progress.push(update.progress) === 2 && abort.abort("enough");
    const input = { duration: 1, steps: 10 };
    const running = call("trigger-long-running-operation", input, {
      onprogress,
      signal: abort.signal,
    });
    await expect(running).rejects.toThrow("enough");
    expect(progress.slice(0, 2)).toEqual([1, 2]);
    expect(textOf(await call("echo", { message: "still here" }))).toContain("still here");
  });

  test.each([
    ["trigger-sampling-request", { prompt: "hello" }, "sampled-reply"],
    ["trigger-elicitation-request", {}, "elicited-name"],
    ["get-roots-list", {}, "file:///a-root"],
  ])("the server's request in %s reaches the client", async (name, input, answer) => {
    // These go out on the standing HTTP stream, which opens a moment after the handshake.
    await vi.waitFor(
      async () =>
        expect(JSON.stringify(await call(name, input, { timeout: 5000 }))).toContain(answer),
      20_000,
    );
  });
});
