import { randomUUID } from "node:crypto";
import { json } from "node:stream/consumers";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { ToolListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test } from "vitest";
import { createServer } from "./peers/modern-server.mjs";
import { listen, relayed, request, text, textOf, wire } from "./support.ts";

const JSON_TYPE = { "content-type": "application/json" };
const STREAM_TYPE = { "content-type": "text/event-stream" };
const INITIALIZED = { jsonrpc: "2.0", method: "notifications/initialized" };
const SOON = { timeout: 20_000 };

async function relayTo(handler, options = {}) {
  const server = await listen(handler);
  const relay = wire({ url: server.url, ...options });
  onTestFinished(() => relay.close().then(server.close));
  return relay;
}

const answer = (response, { id }, result = {}, headers = {}) =>
  response.writeHead(200, { ...JSON_TYPE, ...headers }).end(JSON.stringify({ id, result }));

test("an official server that forgets its session gets a new one, and each call runs once", async () => {
  const sessions = new Map();
  const servers = [];
  let runs = 0;
  let streams = 0;
  const http = await listen(async (incoming, response) => {
    const id = incoming.headers["mcp-session-id"];
    if (id && !sessions.has(id)) return void response.writeHead(404).end();
    if (incoming.method === "GET") streams++;
    if (id) return sessions.get(id).handleRequest(incoming, response);
    const server = new McpServer({ name: "counter", version: "1.0.0" });
    server.registerTool("count", {}, () => ({ content: [text(String(++runs))] }));
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (newId) => void sessions.set(newId, transport),
    });
    servers.push(server);
    await server.connect(transport);
    await transport.handleRequest(incoming, response);
  });
  const client = new Client({ name: "test", version: "1.0.0" });
  onTestFinished(() => client.close().then(http.close));
  let changes = 0;
  client.setNotificationHandler(ToolListChangedNotificationSchema, () => void changes++);
  await client.connect(new StdioClientTransport(relayed({ url: http.url })));
  const count = async () => textOf(await client.callTool({ name: "count" }));

  expect(await count()).toBe("1");
  await expect.poll(() => streams, SOON).toBe(1);
  sessions.clear();
  expect((await Promise.all([count(), count(), count()])).sort()).toEqual(["2", "3", "4"]);
  expect(servers).toHaveLength(2);
  const announce = () => {
    servers[1].sendToolListChanged();
    return changes;
  };
  await expect.poll(announce, SOON).toBeGreaterThan(0);
});

test("a new session gets the subscriptions again, and is tried again after it was refused", async () => {
  const heard = [];
  let session = "a";
  let isDown = false;
  const relay = await relayTo(async (incoming, response) => {
    if (incoming.method !== "POST") return void response.writeHead(405).end();
    const message = await json(incoming);
    if (message.method === "initialize" && isDown) return void response.writeHead(503).end();
    if (message.method !== "initialize" && incoming.headers["mcp-session-id"] !== session) {
      return void response.writeHead(404).end();
    }
    heard.push(`${session} ${message.method}`);
    answer(response, message, {}, { "mcp-session-id": session });
  });
  const ask = (id, method, params?) => {
    relay.send(request(id, method, params));
    return relay.next();
  };
  await ask(0, "initialize", {});
  await ask(1, "resources/subscribe", { uri: "db://a" });
  [session, isDown] = ["b", true];
  expect((await ask(2, "ping")).error.message).toContain("503");
  isDown = false;
  expect(await ask(3, "ping")).toEqual({ id: 3, result: {} });
  expect(heard.slice(2)).toEqual([
    "b initialize",
    "b notifications/initialized",
    "b resources/subscribe",
    "b ping",
  ]);
});

test("the listening stream is opened again after 429, 503 and a dropped connection", async () => {
  const replies = [
    (response) => response.writeHead(200, STREAM_TYPE).end("retry: 1\n\n"),
    (response) => response.writeHead(429, { "retry-after": "0" }).end(),
    (response) => response.writeHead(503).end(),
    (response) => response.destroy(),
    (response) => response.writeHead(200, STREAM_TYPE).write('data: {"method":"changed"}\n\n'),
  ];
  const relay = await relayTo(({ method }, response) =>
    method === "GET" ? replies.shift()(response) : response.writeHead(202).end(),
  );
  relay.send(INITIALIZED);
  expect(await relay.next()).toEqual({ method: "changed" });
});

test("a call's stream is resumed again after failed tries, and closed after its answer", async () => {
  let isClosed = false;
  const replies = [
    (response) => response.writeHead(200, STREAM_TYPE).end("retry: 1\nid: e1\ndata: \n\n"),
    (response) => response.destroy(),
    (response) => response.writeHead(502).end(),
    (response) => {
      response.on("close", () => (isClosed = true));
      response.writeHead(200, STREAM_TYPE).write('data: {"id":1,"result":"é"}\n\n');
    },
  ];
  const relay = await relayTo((_, response) => replies.shift()(response));
  relay.send(request(1, "ping"));
  expect(await relay.next()).toEqual({ id: 1, result: "é" });
  await expect.poll(() => isClosed, SOON).toBe(true);
});

test("calls go on when the server never answers a notification", async () => {
  const relay = await relayTo(async (incoming, response) => {
    if (incoming.method !== "POST") return void response.writeHead(405).end();
    const message = await json(incoming);
    if ("id" in message) answer(response, message);
  });
  for (const message of [INITIALIZED, { method: "notifications/x" }, request(1, "ping")]) {
    relay.send(message);
  }
  expect(await relay.next()).toEqual({ id: 1, result: {} });
  relay.input.destroy(new Error("the client has gone"));
});

test("a 403 with a JSON-RPC error keeps its code and challenge, and loses the keys", async () => {
  const challenge = 'Bearer error="insufficient_scope", scope="files:write"';
  const error = { code: -32001, message: "no: hunter/22", data: { seen: ["Bearer hunter/22"] } };
  const relay = await relayTo(
    (_, response) =>
      response
        .writeHead(403, { ...JSON_TYPE, "www-authenticate": challenge })
        .end(JSON.stringify({ id: 1, error }).replaceAll("/", "\\/")),
    { headers: { Authorization: "Bearer hunter/22" } },
  );
  relay.send(request(1, "ping"));
  expect((await relay.next()).error).toEqual({
    code: -32001,
    message: `no: *** (HTTP 403 Forbidden; WWW-Authenticate: ${challenge})`,
    data: { seen: ["Bearer ***"] },
  });
});

test("a JSON-RPC error with the status 200 loses the keys too", async () => {
  const error = { code: -32001, message: "no: hunter/22" };
  const relay = await relayTo(
    (_, response) => response.writeHead(200, JSON_TYPE).end(JSON.stringify({ id: 1, error })),
    { headers: { Authorization: "Bearer hunter/22" } },
  );
  relay.send(request(1, "ping"));
  expect((await relay.next()).error).toEqual({ code: -32001, message: "no: ***" });
});

test("an argument marked as a header is sent as one before any tools/list", async () => {
  const handler = toNodeHandler(createMcpHandler(createServer));
  const regions = [];
  const relay = await relayTo((incoming, response) => {
    const { headers } = incoming;
    if (headers["mcp-method"] === "tools/call") regions.push(headers["mcp-param-region"]);
    handler(incoming, response);
  });
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientInfo": { name: "test", version: "1" },
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  relay.send(request(1, "tools/call", { name: "route", arguments: { region: "eu" }, _meta }));
  expect(await relay.next()).toMatchObject({ id: 1, result: { content: [text("eu")] } });
  expect(regions).toEqual(["eu"]);
});
