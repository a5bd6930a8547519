import { once } from "node:events";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";
import { brotliCompressSync, deflateSync, gunzipSync, gzipSync } from "node:zlib";
import { compressMessages } from "@headroom/messages";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { history, prose, shapes, table } from "../../messages/test/support/histories.ts";
import { recordingServer } from "../../messages/test/support/server.ts";
import { startProxy } from "../src/proxy/start-proxy.ts";

const MIB = 1024 * 1024;
const messages = history(shapes.anthropic, [prose("log"), table("data"), prose("log")]);
const bodyOf = (list) => `{ "seed": 1234567890123456789,\n "messages": ${JSON.stringify(list)} }`;
const BODY = bodyOf(messages);
const compressed = async (options) => bodyOf((await compressMessages(messages, options)).messages);

async function setUp(answer, { base = "", ...options } = {}) {
  const upstream = await recordingServer(answer);
  const figures = [];
  const onResult = (stats) => figures.push(stats);
  const proxy = await startProxy({ upstream: upstream.url + base, onResult, ...options });
  onTestFinished(proxy.close);

  /** `node:http`, because fetch would decode replies and will not send every header. */
  const open = ({ body = BODY, ...init } = {}) =>
    request(proxy.url, { method: "POST", path: "/v1/messages", agent: false, ...init }).end(body);
  const reply = async (init) => (await once(open(init), "response"))[0];
  const exchange = async (init) => {
    const response = await reply(init);
    const bytes = await buffer(response);
    return { status: response.statusCode, headers: response.headers, bytes, text: String(bytes) };
  };
  return { upstream, received: upstream.received, proxy, figures, open, reply, exchange };
}

describe("requests", () => {
  test("rewrites the results, and passes on the path, the headers and all other bytes", async () => {
    const { exchange, received, figures, upstream } = await setUp(undefined, { base: "/api/" });
    const headers = {
      "X-Api-Key": "secret-key",
      "anthropic-beta": ["one", "two"],
      connection: "close, x-hop",
      "x-hop": "1",
    };
    await exchange({ path: "/v1/messages?beta=true&key=secret-key", headers });
    const body = await compressed();
    expect(body.length).toBeLessThan(BODY.length * 0.7);
    expect(received).toMatchObject([{ url: "/api/v1/messages?beta=true&key=secret-key", body }]);
    expect(received[0].rawHeaders).toEqual(
      [
        ["Host", new URL(upstream.url).host],
        ["X-Api-Key", "secret-key"],
        ["anthropic-beta", "one"],
        ["anthropic-beta", "two"],
        ["Content-Length", String(Buffer.byteLength(body))],
        ["Connection", "close"],
      ].flat(),
    );
    expect(figures).toMatchObject([{ results: 3, compressed: 2, references: 1 }]);
    expect(JSON.stringify(figures)).not.toContain("secret-key");
  });

  test.each([
    ["/v1/messages/", "anthropic", (messages) => ({ messages })],
    ["/model/anthropic.claude%3A0/invoke", "anthropic", (messages) => ({ messages })],
    [
      "/v1internal:streamGenerateContent?alt=sse",
      "gemini",
      (contents) => ({ request: { contents } }),
    ],
  ])("rewrites a call to %s", async (path, shape, wrap) => {
    const { exchange, received } = await setUp();
    const sent = history(shapes[shape], [table("data")]);
    await exchange({
      path,
      body: JSON.stringify(wrap(sent)),
      headers: { authorization: "Bearer k" },
    });
    const { messages: rewritten, stats } = await compressMessages(sent);
    expect(stats.compressed).toBe(1);
    expect(received).toMatchObject([{ url: path, body: JSON.stringify(wrap(rewritten)) }]);
  });

  test("takes the options of a history", async () => {
    const { exchange, received } = await setUp(undefined, { references: false });
    await exchange();
    expect(received[0].body).toBe(await compressed({ references: false }));
    expect(received[0].body).not.toBe(await compressed());
  });

  test.each([
    { method: "POST", path: "/v1/files" },
    { method: "DELETE", path: "/v1/messages", headers: { "transfer-encoding": "chunked" } },
    { method: "GET", path: "/v1/models", body: "" },
    { method: "POST", path: "/v1/messages", body: "not JSON" },
    { method: "POST", path: "/v1/files", headers: { expect: "100-continue" } },
    { method: "POST", path: "/v1/files", headers: { connection: "upgrade", upgrade: "h2c" } },
  ])("%j passes as it came", async (init) => {
    const { exchange, received } = await setUp();
    await exchange(init);
    expect(received).toMatchObject([
      { method: init.method, url: init.path, body: init.body ?? BODY },
    ]);
  });

  test.each([
    ["gzip", gzipSync],
    ["x-gzip", gzipSync],
    ["deflate", deflateSync],
    ["br", brotliCompressSync],
  ])("a %s body gives the same bytes as a plain one", async (encoding, encode) => {
    const { exchange, received } = await setUp();
    await exchange({ body: encode(BODY), headers: { "content-encoding": encoding } });
    expect(received[0].body).toBe(await compressed());
    expect(received[0].headers["content-encoding"]).toBeUndefined();
  });

  test("a Repr-Digest goes with the body that it was for, and stays with one that is kept", async () => {
    const { exchange, received } = await setUp();
    const headers = { "repr-digest": "sha-256=:AAAA:" };
    await exchange({ headers });
    await exchange({ headers, body: '{"messages":[]}' });
    expect(received[0].body).toBe(await compressed());
    expect(received.map((it) => it.headers["repr-digest"])).toEqual([undefined, "sha-256=:AAAA:"]);
  });

  test.each(["zstd", "gzip"])("a %s body that cannot be decoded is relayed", async (encoding) => {
    const { exchange, received, figures } = await setUp();
    const body = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0xff]);
    await exchange({ body, headers: { "content-encoding": encoding } });
    expect(received).toMatchObject([{ bytes: body, headers: { "content-encoding": encoding } }]);
    expect(figures[0].reasons).toEqual([expect.stringContaining(encoding)]);
  });

  test.each([
    ["declared", () => ({ body: "", headers: { "content-length": 64 * MIB + 1 } })],
    [
      "streamed",
      () => ({ body: Buffer.alloc(65 * MIB), headers: { "transfer-encoding": "chunked" } }),
    ],
    [
      "decoded",
      () => ({ body: gzipSync(Buffer.alloc(65 * MIB)), headers: { "content-encoding": "gzip" } }),
    ],
  ])("refuses a body whose %s size is over the limit", async (_kind, init) => {
    const { exchange, received } = await setUp();
    const { body, headers } = init();
    const { status, text } = await exchange({
      body,
      headers: { ...headers, connection: "keep-alive" },
    });
    expect([status, received]).toEqual([413, []]);
    expect(JSON.parse(text).error.message).toContain("64 MiB");
  });
});

test("a call to a model is known by its body at any path, and other large JSON is streamed", async () => {
  const { exchange, received } = await setUp();
  const headers = { "content-type": "application/json", "transfer-encoding": "chunked" };
  const body = JSON.stringify({ max_tokens: 9, messages });
  await exchange({ path: "/serving-endpoints/x/invocations", headers, body });
  expect(received[0].body.length).toBeLessThan(body.length * 0.7);
  const large = Buffer.alloc(65 * MIB, "0123456");
  await exchange({ path: "/v1/uploads", headers, body: large });
  expect(received[1].bytes.equals(large)).toBe(true);
});

test("a request whose redact fails is not sent", async () => {
  const { exchange, received } = await setUp(undefined, { redact: () => JSON.parse("secret") });
  const { status, text } = await exchange();
  expect([status, received]).toEqual([400, []]);
  expect(text).toMatch(/^(?!.*secret).*could not be redacted/);
});

describe("a refusal of a request with signed thinking", () => {
  const thinking = { type: "thinking", thinking: "Hm.", signature: "c2ln" };
  const turns = [
    ...history(shapes.anthropic, [table("data")]),
    { role: "assistant", content: [thinking, { type: "text", text: "Done." }] },
    { role: "user", content: "Go on." },
  ];
  const refusing = (message) => (received, response) => {
    if (!received.body.includes("c2ln")) return response.end("{}");
    const error = JSON.stringify({
      type: "error",
      error: { type: "invalid_request_error", message },
    });
    response.writeHead(400, { "content-encoding": "gzip" }).end(gzipSync(error));
  };

  test("is met by sending it once more without, and later turns go without at once", async () => {
    const { exchange, received, figures } = await setUp(
      refusing("messages.3.content.0: Invalid `signature` in `thinking` block"),
    );
    const body = JSON.stringify({ messages: turns });
    expect([(await exchange({ body })).status, received.length]).toEqual([200, 2]);
    expect(received[1].body).toContain("Done.");
    expect([(await exchange({ body })).status, received.length]).toEqual([200, 3]);
    expect(figures.at(-1).reasons.join()).toMatch(/reasoning|thinking/);
  });

  test("is passed on as it came if it is about anything else", async () => {
    const { exchange, received } = await setUp(refusing("max_tokens is missing"));
    const { status, bytes } = await exchange({ body: JSON.stringify({ messages: turns }) });
    expect([status, received.length]).toEqual([400, 1]);
    expect(String(gunzipSync(bytes))).toContain("max_tokens is missing");
  });
});

describe("responses", () => {
  test.each([429, 529, 307])(
    "status %i arrives with its headers and encoded body",
    async (status) => {
      const bytes = gzipSync('{"type":"error"}');
      const headers = {
        "retry-after": "7",
        "x-should-retry": "true",
        "content-encoding": "gzip",
        "set-cookie": ["a=1", "b=2"],
        location: "/elsewhere",
      };
      const { exchange, received } = await setUp((_, out) =>
        out.writeHead(status, headers).end(bytes),
      );
      expect(await exchange()).toMatchObject({ status, headers, bytes });
      expect(received).toHaveLength(1);
    },
  );

  test("the headers and each event of a stream arrive before the next is written", async () => {
    let source = null;
    const { reply } = await setUp((_, response) => {
      source = response;
      response.flushHeaders();
    });
    const chunks = (await reply())[Symbol.asyncIterator]();
    for (const event of [": ping\n\n", 'data: {"text":"🙂"}\r\n\r\n']) {
      source.write(event);
      expect(String((await chunks.next()).value)).toBe(event);
    }
    source.end();
    expect((await chunks.next()).done).toBe(true);
  });

  test("fifty streams at once each get their own reply", async () => {
    const waiting = [];
    const { exchange } = await setUp(({ headers }, response) => {
      response.write(headers["x-stream"]);
      if (waiting.push(response) === 50) for (const open of waiting) open.end(" done");
    });
    const ids = Array.from({ length: 50 }, (_, id) => String(id));
    const replies = await Promise.all(ids.map((id) => exchange({ headers: { "x-stream": id } })));
    expect(replies.map(({ text }) => text)).toEqual(ids.map((id) => `${id} done`));
  });

  test.each(["before the reply", "in mid-stream"])(
    "a client leaving %s ends the call",
    async (when) => {
      let source = null;
      const { open } = await setUp((_, response) => {
        source = response;
        if (when === "in mid-stream") response.write("data: 1\n\n");
      });
      const client = open().on("error", () => {});
      if (when === "in mid-stream") await once(client, "response");
      else await vi.waitUntil(() => source, { timeout: 20_000 });
      client.destroy();
      await once(source, "close");
      expect(source.writableEnded).toBe(false);
    },
  );

  test.each(["upstream", "proxy"])("a stream cut by the %s closing is an error", async (side) => {
    const context = await setUp((_, response) => response.write("data: 1\n\n"));
    const rest = buffer(await context.reply());
    context[side].close();
    await expect(rest).rejects.toThrow("aborted");
  });

  test("an upstream that hangs up gives a 502 that holds no key", async () => {
    const { exchange, upstream } = await setUp((_, response) => response.destroy());
    const { status, text } = await exchange({ path: "/v1/messages?key=secret-key" });
    expect(status).toBe(502);
    expect(JSON.parse(text).error.message).toBe(
      `headroom proxy: no answer from ${upstream.url} (ECONNRESET)`,
    );
  });
});

describe("guards", () => {
  test.each([
    [{ origin: "https://site.example" }, 403, "web pages"],
    [{ origin: "null" }, 403, "web pages"],
    [{ origin: "http://localhost:3000" }, 403, "web pages"],
    [{ "sec-fetch-site": "cross-site" }, 403, "web pages"],
    [{ host: "site.example" }, 403, "Host"],
    [{ host: "localhost.site.example" }, 403, "Host"],
    [{ connection: "upgrade", upgrade: "websocket" }, 426, "WebSocket"],
  ])("refuses %j", async (headers, status, words) => {
    const { exchange, received } = await setUp();
    const refusal = await exchange({ method: "GET", body: "", headers });
    expect(refusal).toMatchObject({ status, text: expect.stringContaining(words) });
    expect(received).toEqual([]);
  });

  test("takes the names that it was told to allow, on the address that it was given", async () => {
    const options = { host: "127.0.0.2", allowedHosts: ["Headroom", "fixed:8787"] };
    const { exchange, proxy } = await setUp(undefined, options);
    expect(proxy.url).toContain("//127.0.0.2:");
    const statusOf = async (headers) => (await exchange({ headers })).status;
    const allowed = [{}, { host: "headroom:8787" }, { host: "fixed:8787" }];
    const refused = [
      { host: "fixed:1" },
      { host: "headroom.example" },
      { host: "headroom", origin: "null" },
    ];
    expect(await Promise.all(allowed.map(statusOf))).toEqual([200, 200, 200]);
    expect(await Promise.all(refused.map(statusOf))).toEqual([403, 403, 403]);
  });

  test("no path leads to another server", async () => {
    const other = await recordingServer();
    const { exchange, received } = await setUp();
    expect((await exchange({ path: `${other.url}/v1/messages` })).status).toBe(400);
    const path = `//${new URL(other.url).host}/v1/models`;
    await exchange({ path });
    expect(received).toMatchObject([{ url: path }]);
    expect(other.received).toEqual([]);
  });

  test("listens on loopback, and says when its port is taken", async () => {
    const { proxy, upstream } = await setUp();
    const { hostname, port } = new URL(proxy.url);
    expect(hostname).toBe("127.0.0.1");
    await expect(startProxy({ upstream: upstream.url, port: Number(port) })).rejects.toThrow(
      /cannot listen.*EADDRINUSE/,
    );
  });

  test.each([
    [{ upstream: "api.example" }, "upstream"],
    [{ upstream: "ftp://api.example" }, "upstream"],
    [{ upstream: "https://user:secret-key@api.example" }, "credentials"],
    [{ upstream: "https://api.example/?key=secret-key" }, "query"],
    [{ upstream: "http://localhost:8787", port: 8787 }, "own address"],
    [{ upstream: "https://api.example", port: 70_000 }, "port"],
    [{ upstream: "https://api.example", host: "" }, "host"],
    [{ upstream: "https://api.example", allowedHosts: ["http://headroom"] }, "names"],
    [{ upstream: "https://api.example", maxChars: 9 }, "maxChars"],
  ])("does not start with %j", async (options, words) => {
    const error = await startProxy(options).catch((thrown) => thrown);
    expect(error).toMatchObject({
      code: "INVALID_OPTIONS",
      message: expect.stringContaining(words),
    });
    expect(error.message).not.toContain("secret-key");
  });
});
