import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Table } from "./table.ts";
import { CALLS, historyOf } from "./times/inputs.ts";

const STREAMS = 50;
const SECONDS = 5;
const EVENT = `data: ${"x".repeat(4000)}\n\n`;
const EVENT_INTERVAL_MS = 10;

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

/** The proxy's memory while it carries many streams. */
export async function benchProxy(): Promise<Table> {
  const streams: ServerResponse[] = [];
  const upstream = createServer((incoming, response) => {
    incoming.resume().on("end", () => {
      response.flushHeaders();
      streams.push(response);
    });
  });
  await once(upstream.listen(0, "127.0.0.1"), "listening");
  const direct = `http://127.0.0.1:${(upstream.address() as AddressInfo).port}`;
  const child = fork(new URL("proxy-child.js", import.meta.url), [direct], {
    execArgv: ["--expose-gc"],
  });
  try {
    const proxy = await nextMessage<string>(child);
    const rows = [["Measure", "Result"], ...(await memoryRows(proxy, streams, child))];
    return { title: "The proxy on loopback", rows };
  } finally {
    child.kill();
    upstream.close().closeAllConnections();
  }
}

async function nextMessage<Message>(child: ChildProcess): Promise<Message> {
  return (await once(child, "message", { signal: AbortSignal.timeout(30_000) }))[0];
}

async function post(url: string, body: Buffer): Promise<IncomingMessage> {
  const [response] = await once(request(url, { method: "POST" }).end(body), "response");
  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}`);
  return response;
}

async function memoryRows(
  proxy: string,
  streams: readonly ServerResponse[],
  child: ChildProcess,
): Promise<string[][]> {
  const body = Buffer.from(JSON.stringify({ messages: historyOf(CALLS.make(1, 0), "anthropic") }));
  const replies = await Promise.all(
    Array.from({ length: STREAMS }, () => post(`${proxy}/v1/messages`, body)),
  );
  let sent = 0;
  let received = 0;
  for (const reply of replies) {
    reply.on("data", (chunk: Buffer) => {
      received += chunk.length;
    });
  }
  const writer = setInterval(() => {
    for (const stream of streams.filter(({ writableNeedDrain }) => !writableNeedDrain)) {
      stream.write(EVENT);
      sent += EVENT.length;
    }
  }, EVENT_INTERVAL_MS);

  const rows: string[][] = [];
  try {
    for (let second = 1; second <= SECONDS; second++) {
      await sleep(1000);
      child.send("memory");
      const { heapUsed, external, rss } = await nextMessage<NodeJS.MemoryUsage>(child);
      rows.push([
        `${STREAMS} streams after ${second} s, ${megabytes(received)} relayed`,
        `${megabytes(heapUsed + external)} live, ${megabytes(rss)} resident`,
      ]);
    }
  } finally {
    clearInterval(writer);
  }
  for (const stream of streams) stream.end();
  await Promise.all(replies.map((reply) => finished(reply)));
  if (received !== sent) throw new Error(`the proxy relayed ${received} of ${sent} bytes`);
  return rows;
}
