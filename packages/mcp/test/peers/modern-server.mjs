// A server on the SDK line that speaks revision 2026-07-28 as well as the earlier ones.
import { acceptedContent, inputRequired, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

export function listing(count) {
  const orders = Array.from({ length: count }, (_, id) => ({ id, total: id * 7, state: "paid" }));
  return { orders };
}

const textResult = (text) => ({ content: [{ type: "text", text }] });
const waits = { started: 0, cancelled: 0 };

export function createServer() {
  const server = new McpServer({ name: "shop", version: "1.0.0" });
  server.registerTool(
    "orders",
    {
      inputSchema: z.object({ count: z.number() }),
      outputSchema: z.object({ orders: z.array(z.looseObject({})) }),
    },
    ({ count }) => ({
      ...textResult(JSON.stringify(listing(count), null, 2)),
      structuredContent: listing(count),
    }),
  );
  server.registerTool(
    "orders_as_text",
    { inputSchema: z.object({ count: z.number() }) },
    ({ count }) => textResult(JSON.stringify(listing(count), null, 2)),
  );
  server.registerTool(
    "route",
    { inputSchema: z.object({ region: z.string().meta({ "x-mcp-header": "Region" }) }) },
    ({ region }) => textResult(region),
  );
  server.registerTool("refund", { inputSchema: z.object({}) }, (_, { mcpReq }) => {
    const requestedSchema = z.object({ sure: z.boolean() });
    if (acceptedContent(mcpReq.inputResponses, "ask", requestedSchema)?.sure) {
      return textResult("refunded");
    }
    const ask = inputRequired.elicit({ message: "Sure?", requestedSchema });
    return inputRequired({ inputRequests: { ask } });
  });
  server.registerTool("wait", { inputSchema: z.object({}) }, async (_, { mcpReq }) => {
    waits.started++;
    await new Promise((resolve) => mcpReq.signal.addEventListener("abort", resolve));
    waits.cancelled++;
    return textResult("too late");
  });
  server.registerTool("waits", { inputSchema: z.object({}) }, () =>
    textResult(JSON.stringify(waits)),
  );
  return server;
}

if (process.argv[2] === "stdio") serveStdio(createServer);
