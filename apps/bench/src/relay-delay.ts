import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { millisecondsOf, percentile } from "./sample-times.ts";
import type { Table } from "./table.ts";

const PEER = fileURLToPath(new URL("relay-peer.js", import.meta.url));
const WARM_UP_CALLS = 5;

const CASES = [
  { name: "Short JSON", tool: "list_jobs", size: 1, calls: 200 },
  { name: "JSON, 100 rows", tool: "list_jobs", size: 100, calls: 60 },
  { name: "File, 500 lines", tool: "read_text_file", size: 500, calls: 60 },
  { name: "JSON, 4,000 rows, saved", tool: "list_jobs", size: 4000, calls: 10 },
  { name: "Image", tool: "screenshot", size: 750_000, calls: 20 },
];

interface Connection {
  /** Resolves to the size of the response, once it is parsed. */
  call(tool: string, size: number): Promise<number>;
  close(): Promise<unknown>;
}

function connect(role: "server" | "relay", resultsDir: string): Connection {
  const child = spawn(process.execPath, [PEER, role], {
    stdio: ["pipe", "pipe", "inherit"],
    env: { ...process.env, HEADROOM_RESULTS_DIR: resultsDir },
  });
  const closed = once(child, "close");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let id = 0;
  return {
    async call(name, size) {
      const params = { name, arguments: { size } };
      const request = { jsonrpc: "2.0", id: ++id, method: "tools/call", params };
      child.stdin.write(`${JSON.stringify(request)}\n`);
      const { value } = await lines.next();
      if (!value || JSON.parse(value).id !== id) throw new Error(`The ${role} did not answer`);
      return Buffer.byteLength(value);
    },
    close() {
      child.stdin.end();
      return closed;
    },
  };
}

async function measure(
  connection: Connection,
  { tool, size, calls }: (typeof CASES)[number],
): Promise<{ bytes: number; median: number }> {
  let bytes = 0;
  for (let call = 0; call < WARM_UP_CALLS; call++) bytes = await connection.call(tool, size);
  const times: number[] = [];
  while (times.length < calls) times.push(await millisecondsOf(() => connection.call(tool, size)));
  return { bytes, median: percentile(times, 0.5) };
}

/** The round trip of a tool call over stdio, straight to a server and through the relay. */
export async function benchRelay(): Promise<Table> {
  const scratch = mkdtempSync(join(tmpdir(), "headroom-bench-"));
  const direct = connect("server", scratch);
  const relayed = connect("relay", join(scratch, "results"));
  const rows = [["Result", "Direct, kB", "Relayed, kB", "Direct, ms", "Relayed, ms", "Added, ms"]];
  try {
    for (const benchCase of CASES) {
      const before = await measure(direct, benchCase);
      const after = await measure(relayed, benchCase);
      const sizes = [before.bytes, after.bytes].map((bytes) => (bytes / 1000).toFixed(1));
      const times = [before.median, after.median, after.median - before.median];
      rows.push([benchCase.name, ...sizes, ...times.map((time) => time.toFixed(2))]);
    }
  } finally {
    await Promise.all([direct.close(), relayed.close()]);
    rmSync(scratch, { recursive: true, force: true });
  }
  return { title: "Delay added by the MCP relay, medians", rows };
}
