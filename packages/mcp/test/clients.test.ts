import { createMCPClient } from "@ai-sdk/mcp";
import { Experimental_StdioMCPTransport } from "@ai-sdk/mcp/mcp-stdio";
import { Client as ModernClient } from "@modelcontextprotocol/client";
import { StdioClientTransport as ModernTransport } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { listing } from "./peers/modern-server.mjs";
import { noise, peer, pretty, puppet, relayed, rows, text, textOf } from "./support.ts";

const shop = relayed(peer("modern-server", "stdio"));
const ORDERS = listing(50);

describe("a real client gets the server's structured values", () => {
  test.each([
    ["sdk 1", Client, StdioClientTransport],
    ["client 2", ModernClient, ModernTransport],
  ])("the official %s", async (_, ClientClass, Transport) => {
    const client = new ClientClass({ name: "my-agent", version: "1.0.0" });
    onTestFinished(() => client.close());
    await client.connect(new Transport(shop));
    expect((await client.listTools()).tools[0].outputSchema).toMatchObject({ type: "object" });
    const result = await client.callTool({ name: "orders", arguments: { count: 50 } });
    expect(result.structuredContent).toEqual(ORDERS);
    expect(textOf(result).length).toBeLessThan(pretty(ORDERS).length / 2);
  });

  test("@ai-sdk/mcp, also where it parses the text of a server that sends none", async () => {
    const client = await createMCPClient({ transport: new Experimental_StdioMCPTransport(shop) });
    onTestFinished(() => client.close());
    const schema = {
      inputSchema: z.object({ count: z.number() }),
      outputSchema: z.object({ orders: z.array(z.looseObject({})) }),
    };
    const typed = await client.tools({ schemas: { orders: schema, orders_as_text: schema } });
    for (const tool of [typed.orders, typed.orders_as_text]) {
      expect(await tool.execute({ count: 50 }, {})).toEqual(ORDERS);
    }
    const untyped = (await client.tools()).orders_as_text;
    const forModel = untyped.toModelOutput({ output: await untyped.execute({ count: 50 }, {}) });
    expect(JSON.stringify(forModel).length).toBeLessThan(pretty(ORDERS).length / 2);
  });
});

describe("by the client's name", () => {
  const tool = { name: "query", inputSchema: {}, outputSchema: { type: "object" } };
  const result = { content: [text(pretty(rows(60)))], structuredContent: { rows: rows(60) } };
  async function connect(name, version, options?) {
    const relay = puppet(options);
    onTestFinished(() => relay.close());
    await relay.exchange("initialize", { clientInfo: { name, version } }, {});
    return { ...relay, ...(await relay.exchange("tools/list", {}, { tools: [tool] })) };
  }

  test.each([
    ["claude-code", "2.1.0", {}, false],
    ["Visual Studio Code - Insiders", "1.99", {}, false],
    ["claude-code", "2.1.0", { keepStructured: true }, true],
    ["opencode", "1.19.5", {}, true],
    ["my-agent", "1", { keepStructured: false }, false],
  ])("%s %s with %j gets shorter text; data kept: %s", async (name, version, options, isKept) => {
    const relay = await connect(name, version, options);
    const sent = await relay.call(result);
    expect(textOf(sent).length).toBeLessThan(textOf(result).length);
    expect(["outputSchema" in relay.tools[0], "structuredContent" in sent]).toEqual([
      isKept,
      isKept,
    ]);
  });

  test.each([
    ["pi", "1.11.0"],
    ["opencode", "2.2.5"],
    ["opencode", "0.0.0-dev"],
  ])("the scripts of %s %s get everything untouched", async (name, version) => {
    const relay = await connect(name, version);
    expect(relay.tools).toEqual([tool]);
    for (const given of [result, { content: [text(noise(2000))] }]) {
      expect(await relay.call(given)).toEqual(given);
    }
  });
});
