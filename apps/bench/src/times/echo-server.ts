// An MCP server whose one tool prints a file, so that a call's time is not the server's.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

for await (const line of createInterface({ input: process.stdin })) {
  const { id, params } = JSON.parse(line);
  const result = {
    content: [{ type: "text", text: readFileSync(params.arguments.query, "utf8") }],
  };
  console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
}
