import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { agentHistory } from "./agent-history.ts";
import { millisecondsOf, percentile } from "./sample-times.ts";
import type { Table } from "./table.ts";

const STREAMS = 50;
const SECONDS = 5;
const EVENT = `data: ${"x".repeat(4000)}\n\n`;
const EVENT_INTERVAL_MS = 10;
const TURNS = 30;

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

/** The delay that the proxy adds to a call, and its memory while it carries many streams. */
export async function benchProxy(): Promise<Table> {
  const streams: ServerResponse[] = [];
  const upstream = createServer((incoming, response) => {
    incoming.resume().on("end", () => {
      if (!incoming.url?.endsWith("?stream")) return void response.end("{}");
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
    const rows = [
      ["Measure", "Result"],
      await delayRow(1, direct, proxy),
      await delayRow(20, direct, proxy),
      await delayRow(200, direct, proxy),
      ...(await memoryRows(proxy, streams, child)),
    ];
    return { title: "The proxy on loopback", rows };
  } finally {
    child.kill();
    upstream.close().closeAllConnections();
  }
}

async function nextMessage<Message>(child: ChildProcess): Promise<Message> {
  return (await once(child, "message", { signal: AbortSignal.timeout(30_000) }))[0];
}

function bodyOf(results: number): Buffer {
  return Buffer.from(JSON.stringify({ messages: agentHistory("anthropic", results) }));
}

async function post(url: string, body: Buffer): Promise<IncomingMessage> {
  const [response] = await once(request(url, { method: "POST" }).end(body), "response");
  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}`);
  return response;
}

/** Each request is one turn longer than the last, so the proxy always has a result to compress. */
async function delayRow(results: number, direct: string, proxy: string): Promise<string[]> {
  const time = (base: string, body: Buffer): Promise<number> =>
    millisecondsOf(async () => finished((await post(`${base}/v1/messages`, body)).resume()));
  const added: number[] = [];
  for (let turn = 0; turn <= TURNS; turn++) {
    const body = bodyOf(results + turn);
    const delay = (await time(proxy, body)) - (await time(direct, body));
    if (turn > 0) added.push(delay);
  }
  const [median, high] = [0.5, 0.95].map((share) => percentile(added, share).toFixed(1));
  return [
    `Delay added to a turn, from ${results + 1} to ${results + TURNS} results`,
    `${median} ms median, ${high} ms at the 95th percentile`,
  ];
}

async function memoryRows(
  proxy: string,
  streams: readonly ServerResponse[],
  child: ChildProcess,
): Promise<string[][]> {
  const body = bodyOf(20);
  const replies = await Promise.all(
    Array.from({ length: STREAMS }, () => post(`${proxy}/v1/messages?stream`, body)),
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
