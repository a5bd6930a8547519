import { once } from "node:events";
import { createServer as createHttpServer, request } from "node:http";
import { createServer } from "node:net";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { history, shapes, table } from "../../messages/test/support/histories.ts";
import { recordingServer } from "../../messages/test/support/server.ts";
import { readBody } from "../src/proxy/bodies.ts";
import { BodyMemory } from "../src/proxy/body-memory.ts";
import { startProxy } from "../src/proxy/start-proxy.ts";

const MIB = 1024 * 1024;
const BODY = JSON.stringify({ messages: history(shapes.anthropic, [table("data")]) });

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

async function proxyTo(upstream) {
  const proxy = await startProxy({ upstream });
  onTestFinished(proxy.close);
  return async (path = "/v1/messages", body = BODY, headers = {}) => {
    const sent = request(proxy.url, { method: "POST", path, headers, agent: false }).end(body);
    // An upload may outlast its answer, and is then cut when the test closes the proxy.
    sent.on("error", () => {});
    const [reply] = await once(sent, "response");
    return { status: reply.statusCode, text: await text(reply) };
  };
}

function useEnvironment(variables) {
  for (const name of ["http_proxy", "https_proxy", "all_proxy", "no_proxy"]) {
    vi.stubEnv(name, undefined);
    vi.stubEnv(name.toUpperCase(), variables[name.toUpperCase()]);
  }
  onTestFinished(() => void vi.unstubAllEnvs());
}

describe("an upstream that misbehaves", () => {
  test("by closing a used connection as the next request arrives, loses no request", async () => {
    const used = new WeakSet();
    const upstream = await recordingServer((_, response) => {
      if (used.has(response.socket)) return response.destroy();
      used.add(response.socket);
      response.end("{}");
    });
    const post = await proxyTo(upstream.url);
    for (const path of ["/v1/messages", "/v1/messages", "/v1/files"]) {
      expect((await post(path)).status).toBe(200);
    }
    expect(upstream.received).toHaveLength(3);
  });

  test.each([
    "HTTP/1.1 200 O\x01K\r\nContent-Length: 0\r\n\r\n",
    "HTTP/1.1 200 O\x7fK\r\nContent-Length: 0\r\n\r\n",
    "HTTP/1.1 099 Low\r\nContent-Length: 0\r\n\r\n",
    "HTTP/1.1 200 OK\r\nX-Bad: a\x01b\r\n\r\n",
    "HTTP/1.1 101 Switching Protocols\r\n\r\n",
    "HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: other\r\n\r\n",
    "HTTP/1.1 103 Early Hints\r\n\r\n",
    "not HTTP\r\n\r\n",
  ])("by answering %j gives a 502", async (answer) => {
    const server = createServer((socket) => {
      socket.on("error", () => {}).once("data", () => socket.end(answer));
    });
    const post = await proxyTo(`http://${await listen(server)}`);
    const cause = /200 O.K|099/s.test(answer) ? "status line" : "no answer";
    expect(await post()).toMatchObject({ status: 502, text: expect.stringContaining(cause) });
  });
});

describe("the user's own proxy", () => {
  test("gets plain requests, compressed and for the upstream alone, unless NO_PROXY names it", async () => {
    const [upstream, corporate, other] = await Promise.all([1, 2, 3].map(() => recordingServer()));
    useEnvironment({ HTTP_PROXY: corporate.url.replace("//", "//user:pass@") });
    const post = await proxyTo(upstream.url);
    const stray = `//${new URL(other.url).host}/v1/files`;
    await post("/v1/messages?beta=true", BODY, { "x-api-key": "k" });
    await post(stray);
    expect(corporate.received).toMatchObject([
      {
        url: `${upstream.url}/v1/messages?beta=true`,
        headers: { "x-api-key": "k", "proxy-authorization": `Basic ${btoa("user:pass")}` },
      },
      { url: upstream.url + stray, body: BODY },
    ]);
    expect(corporate.received[0].body.length).toBeLessThan(BODY.length);
    vi.stubEnv("NO_PROXY", "127.0.0.1");
    await post();
    expect([corporate.received.length, upstream.received.length]).toEqual([2, 1]);
  });

  test("is asked for a tunnel to an https upstream, and sees no key", async () => {
    const asked = [];
    const corporate = createHttpServer().on("connect", ({ url, headers }, socket) => {
      asked.push([url, headers["x-api-key"]]);
      socket.end("HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n");
    });
    useEnvironment({ HTTPS_PROXY: `http://${await listen(corporate)}` });
    const { host } = new URL((await recordingServer()).url);
    const post = await proxyTo(`https://${host}`);
    expect((await post("/v1/messages", BODY, { "x-api-key": "k" })).status).toBe(407);
    expect(asked).toEqual([[host, undefined]]);
  });

  test("is named as the cause when its address is of no use", async () => {
    const upstream = await recordingServer();
    useEnvironment({ HTTP_PROXY: upstream.url.replace("http", "socks5") });
    const post = await proxyTo(upstream.url);
    expect(await post()).toMatchObject({
      status: 502,
      text: expect.stringContaining("HTTP_PROXY"),
    });
  });
});

describe("large bodies", () => {
  const LARGE = Buffer.alloc(2 * MIB, " ");

  test.each([
    ["gzip", gzipSync(LARGE)],
    ["identity", LARGE],
  ])("in %s wait for memory, while a small one goes ahead", async (encoding, bytes) => {
    const memory = new BodyMemory(64 * MIB);
    const other = memory.share();
    await other.growTo(65 * MIB);
    const read = [];
    const send = async (body, coding) => {
      const request = { headers: { "content-encoding": coding }, iterator: () => [body] };
      read.push((await readBody(request, memory.share())).decoded.length);
    };
    const large = send(bytes, encoding);
    // Together these take many times as long to decode as the large one.
    const small = gzipSync(LARGE.subarray(0, MIB / 2));
    for (let turn = 0; turn < 30; turn++) await send(small, "gzip");
    expect(read).not.toContain(LARGE.length);
    other.shrinkTo(0);
    await large;
    expect(read).toContain(LARGE.length);
  });

  test("give their memory back once sent, or refused", async () => {
    const waiting = [];
    const upstream = await recordingServer((_, response) => {
      if (waiting.push(response) === 4) for (const open of waiting) open.end("{}");
    });
    const post = await proxyTo(upstream.url);
    const postGzip = async (body) =>
      (await post("/v1/messages", gzipSync(body, { level: 1 }), { "content-encoding": "gzip" }))
        .status;
    expect(await postGzip(Buffer.alloc(65 * MIB))).toBe(413);
    expect(await Promise.all([LARGE, LARGE, LARGE, LARGE].map(postGzip))).toEqual([
      200, 200, 200, 200,
    ]);
  });
});

describe("an upload", () => {
  test.each(["/v1/messages", "/v1/files"])(
    "to %s gets a 429 that came before its end",
    async (path) => {
      const server = createServer((socket) => {
        socket
          .on("error", () => {})
          .once("data", () => {
            const answer = "HTTP/1.1 429 Too Many Requests\r\nContent-Length: 4\r\n\r\nwait";
            socket.pause().write(answer, () => socket.destroy());
          });
      });
      const post = await proxyTo(`http://${await listen(server)}`);
      for (let turn = 0; turn < 3; turn++) {
        expect(await post(path, Buffer.alloc(8 * MIB, " "))).toEqual({ status: 429, text: "wait" });
      }
    },
  );

  test("that stalls holds only what has arrived", async () => {
    const upstream = await recordingServer();
    const proxy = await startProxy({ upstream: upstream.url });
    const stalledUploads = [];
    onTestFinished(() => Promise.all([...stalledUploads.map((it) => it.destroy()), proxy.close()]));
    const open = () => request(`${proxy.url}/v1/messages`, { method: "POST", agent: false });
    for (let count = 0; count < 3; count++) {
      const stalled = open().on("error", () => {});
      stalledUploads.push(stalled);
      await new Promise((done) => stalled.write(Buffer.alloc(8 * MIB, " "), done));
    }
    const whole = open();
    whole.write(Buffer.alloc(2 * MIB, " "));
    const [reply] = await once(whole.end(), "response");
    await text(reply);
    expect(reply.statusCode).toBe(200);
  });

  test("goes on when half-read bodies have filled the memory", async () => {
    const memory = new BodyMemory(10);
    const shares = [memory.share(), memory.share()];
    for (const share of shares) await share.growTo(5);
    const finished = shares.map((share) => share.growTo(9).then(() => share.shrinkTo(0)));
    expect(await Promise.all(finished)).toHaveLength(2);
  });
});
