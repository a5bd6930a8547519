import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { createHeadroom, expand } from "headroom";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createServer, listing } from "./peers/modern-server.mjs";
import { listen, officialServer, peer, pretty, relayed, savedIdIn, textOf } from "./support.ts";

const http = await listen(toNodeHandler(createMcpHandler(createServer)));
afterAll(http.close);

function newClient(mode) {
  const client = new Client(
    { name: "test", version: "1.0.0" },
    { capabilities: { elicitation: { form: {} } }, versionNegotiation: { mode } },
  );
  client.setRequestHandler("elicitation/create", () => ({
    action: "accept",
    content: { sure: true },
  }));
  return client;
}

describe.each([
  { era: "modern", transport: "stdio", server: peer("modern-server", "stdio") },
  { era: "modern", transport: "HTTP", server: { url: http.url } },
  { era: "legacy", transport: "stdio", server: peer("modern-server", "stdio") },
])("a $era conversation over $transport", ({ era, server }) => {
  const client = newClient(era === "modern" ? "auto" : "legacy");
  const call = (name, input = {}, options = {}) =>
    client.callTool({ name, arguments: input }, options);
  beforeAll(async () => {
    await client.connect(
      new StdioClientTransport(relayed({ ...server, maxChars: 10_000, keepStructured: false })),
    );
    expect(client.getProtocolEra()).toBe(era);
    await client.listTools();
  });
  afterAll(() => client.close());

  test("a structured result becomes shorter text", async () => {
    const result = await call("orders", { count: 50 });
    expect(result.structuredContent).toBeUndefined();
    expect(textOf(result).length).toBeLessThan(pretty(listing(50)).length);
    expect(JSON.parse(expand(textOf(result)))).toEqual(listing(50));
  });

  test("the client accepts the relay's own answer to the retrieve tool", async () => {
    const id = savedIdIn(textOf(await call("orders", { count: 5000 })));
    const found = await call(createHeadroom().retrieveTool.name, { id, search: "17500" });
    expect(found.isError).toBeFalsy();
    expect(textOf(found)).toContain('"total": 17500');
  });

  test("a call that needs the user's input completes", async () => {
    expect(textOf(await call("refund"))).toBe("refunded");
  });

  test.each(["eu-west", " Zürich\r\nx: y"])(
    "a parameter marked as a header: %j",
    async (region) => {
      expect(textOf(await call("route", { region }))).toBe(region);
    },
  );

  test("a cancellation reaches the server", async () => {
    const waits = async () => JSON.parse(textOf(await call("waits")));
    const abort = new AbortController();
    const waiting = call("wait", {}, { signal: abort.signal });
    await expect.poll(waits, { timeout: 10_000 }).toEqual({ started: 1, cancelled: 0 });
    abort.abort();
    await expect(waiting).rejects.toThrow();
    await expect.poll(waits, { timeout: 10_000 }).toEqual({ started: 1, cancelled: 1 });
  });
});

test.each([
  ["modern client, legacy server", "auto", officialServer("everything")],
  ["legacy client, stateless HTTP server", "legacy", { url: http.url }],
])("%s: they settle on the legacy protocol", async (_, mode, server) => {
  const client = newClient(mode);
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport(relayed(server)));
  expect(client.getProtocolEra()).toBe("legacy");
  expect((await client.listTools()).tools.length).toBeGreaterThan(1);
});
