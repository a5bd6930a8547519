// The two processes of the relay benchmark: `server`, and `relay` in front of one.
import { createInterface } from "node:readline";
import { runRelay } from "@headroom/mcp";

const [, script = "", role] = process.argv;

function jobs(count: number): object {
  const items = Array.from({ length: count }, (_, id) => ({
    id,
    name: `job-${(Math.imul(id, 2_654_435_761) >>> 0).toString(36)}`,
    state: id % 11 ? "ready" : "failed",
    owner: { team: `team-${id % 7}`, region: "eu-west-1" },
  }));
  return { items };
}

function resultOf(tool: string, size: number): object {
  if (tool === "screenshot") {
    const data = Buffer.alloc(size, "pixels").toString("base64");
    return { content: [{ type: "image", data, mimeType: "image/png" }] };
  }
  if (tool === "read_text_file") {
    const line = (_: unknown, n: number): string => `const value${n} = lookUp("key ${n * 31}");`;
    const text = Array.from({ length: size }, line).join("\n");
    return { content: [{ type: "text", text }], structuredContent: { content: text } };
  }
  const text = JSON.stringify(jobs(size), null, 2);
  return { content: [{ type: "text", text }], structuredContent: jobs(size) };
}

if (role === "relay") {
  process.exitCode = await runRelay({ command: process.execPath, args: [script, "server"] });
} else {
  // Each result is made once, so that the time measured is not the server's.
  const results = new Map<string, string>();
  for await (const line of createInterface({ input: process.stdin })) {
    const { id, params } = JSON.parse(line);
    const key = JSON.stringify(params);
    const result = results.get(key) ?? JSON.stringify(resultOf(params.name, params.arguments.size));
    results.set(key, result);
    process.stdout.write(`{"jsonrpc":"2.0","id":${id},"result":${result}}\n`);
  }
}
