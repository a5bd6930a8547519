import { brotliCompressSync, createGzip, deflateSync, gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { listen, request, wire } from "./support.ts";

const INITIALIZE = request(0, "initialize", {});
const INITIALIZED = { jsonrpc: "2.0", method: "notifications/initialized" };
const JSON_TYPE = { "content-type": "application/json" };
const STREAM_TYPE = { "content-type": "text/event-stream" };

/** A relay, past the handshake, to a server whose other answers the test writes. */
async function session(respond, options = {}) {
  const seen = [];
  const server = await listen(async (incoming, response) => {
    const body = Buffer.concat(await incoming.toArray()).toString();
    const { method, url, headers } = incoming;
    const exchange = { method, url, headers, body };
    seen.push(exchange);
    if (body.includes('"initialize"')) {
      response.writeHead(200, { ...JSON_TYPE, "mcp-session-id": "s1" });
      const id = JSON.stringify(JSON.parse(body).id);
      response.end(`{\r\n  "id": ${id},\r\n  "result": {"protocolVersion": "2025-06-18"}\r\n}`);
    } else if (method === "DELETE" || body.includes("notifications/")) {
      response.writeHead(202).end();
    } else respond(response, exchange);
  });
  const relay = wire({ url: `${server.url}?key=secret`, ...options });
  onTestFinished(() => relay.close().then(server.close));
  relay.send(INITIALIZE);
  expect(await relay.next()).toMatchObject({ id: 0, result: {} });
  return { relay, seen, server };
}

test("sends the user's headers, the session and the version, and ends the session", async () => {
  const { relay, seen } = await session(
    (response) => response.writeHead(200, JSON_TYPE).end('{"id":1,"result":{"n":1e400}}'),
    { headers: { Authorization: "Bearer secret" } },
  );
  const line = '{"id":1,"method":"ping","params":{"n":9007199254740993}}';
  relay.send(line);
  expect(await relay.close()).toBe(0);
  expect((await relay.nextBytes()).toString()).toBe('{"id":1,"result":{"n":1e400}}\n');
  const headers = {
    authorization: "Bearer secret",
    "mcp-session-id": "s1",
    "mcp-protocol-version": "2025-06-18",
  };
  expect(seen.slice(1)).toMatchObject([
    { method: "POST", url: "/mcp?key=secret", headers, body: line },
    { method: "DELETE", headers },
  ]);
});

test("passes events on as they come, and resumes a stream that broke", async () => {
  const { relay, server } = await session((response, { method, headers }) => {
    response.writeHead(200, STREAM_TYPE);
    if (method === "POST")
      response.write('retry: 10\n: hi\nid: e7\ndata: {"method":\ndata: "a"}\n\n');
    else response.end(`data: {"id":1,"result":"after ${headers["last-event-id"]}"}\n\n`);
  });
  relay.send(request(1, "ping"));
  expect(await relay.next()).toEqual({ method: "a" });
  server.dropConnections();
  expect(await relay.next()).toEqual({ id: 1, result: "after e7" });
});

test("reopens the standing stream where it ended", async () => {
  const { relay } = await session((response, { headers }) => {
    const id = Number(headers["last-event-id"] ?? 0) + 1;
    if (id > 2) return response.writeHead(405).end();
    response.writeHead(200, STREAM_TYPE).end(`retry: 10\nid: ${id}\ndata: {"method":"n${id}"}\n\n`);
  });
  relay.send(INITIALIZED);
  expect([await relay.next(), await relay.next()]).toEqual([{ method: "n1" }, { method: "n2" }]);
});

test.each([
  ["a refusal", (response) => response.writeHead(401).end("<html>"), "HTTP 401 Unauthorized"],
  ["a page", (response) => response.end("<html>"), "without an answer"],
  [
    "an empty stream",
    (response) => response.writeHead(200, STREAM_TYPE).end(),
    "without an answer",
  ],
  ["a dropped connection", (response) => response.destroy(), "socket hang up"],
  ["a redirect loop", (response) => response.writeHead(307, { location: "/mcp" }).end(), "307"],
])("%s fails the call at once, and shows no secret", async (_, respond, cause) => {
  const { relay } = await session(respond, { headers: { "x-key": "secret" } });
  relay.send(request(1, "ping"));
  const reply = await relay.next();
  expect(reply).toMatchObject({ id: 1, error: { message: expect.stringContaining(cause) } });
  expect(JSON.stringify([reply, relay.logged])).not.toContain("secret");
  expect(await relay.close()).toBe(1);
});

test("the server's own error reaches the call that caused it", async () => {
  const error = { code: -32000, message: "Bad request", data: { supported: ["x"] } };
  const { relay } = await session((response) =>
    response.writeHead(400, JSON_TYPE).end(JSON.stringify({ id: null, error })),
  );
  relay.send(request("a", "ping"));
  expect(await relay.next()).toEqual({ jsonrpc: "2.0", id: "a", error });
});

test("follows a redirect within the origin, and no other", async () => {
  let visits = 0;
  const other = await listen((_, response) => response.end(String(++visits)));
  onTestFinished(other.close);
  const { relay } = await session((response, { url, body }) => {
    if (url === "/mcp/") return response.writeHead(200, JSON_TYPE).end('{"id":1,"result":{}}');
    response.writeHead(307, { location: body.includes("near") ? "/mcp/" : other.url }).end();
  });
  relay.send(request(1, "near"));
  expect(await relay.next()).toEqual({ id: 1, result: {} });
  relay.send(request(2, "far"));
  expect((await relay.next()).error.message).toContain("307");
  expect(visits).toBe(0);
});

test("a cancellation is posted, and the call's connection is let go", async () => {
  let state = "unsent";
  const { relay, seen } = await session((response) => {
    state = "open";
    response.on("close", () => {
      state = "closed";
    });
  });
  relay.send(request(1, "ping"));
  await expect.poll(() => state, { timeout: 5000 }).toBe("open");
  relay.send({ method: "notifications/cancelled", params: { requestId: 1 } });
  await expect.poll(() => state, { timeout: 5000 }).toBe("closed");
  expect(seen.at(-1).body).toContain("notifications/cancelled");
});

describe("as the official client does", () => {
  const ANSWER = '{"id":1,"result":{"word":"é"}}';
  async function ping(respond, options?) {
    const started = await session(respond, options);
    started.relay.send(request(1, "ping"));
    return { ...started, reply: await started.relay.next() };
  }

  test.each([
    [{}, "headroom-mcp"],
    [{ "User-Agent": "mine/1" }, "mine/1"],
  ])("sends a User-Agent (%j)", async (headers, agent) => {
    const { seen } = await session(() => {}, { headers });
    expect(seen[0].headers["user-agent"]).toBe(agent);
  });

  test.each([
    ["gzip", gzipSync],
    ["deflate", deflateSync],
    ["br", brotliCompressSync],
  ])("reads an answer in %s", async (encoding, encode) => {
    const { reply } = await ping((response) =>
      response.writeHead(200, { ...JSON_TYPE, "content-encoding": encoding }).end(encode(ANSWER)),
    );
    expect(reply).toEqual(JSON.parse(ANSWER));
  });

  test("reads the events of a gzip stream that is still open", async () => {
    const { reply } = await ping((response) => {
      const gzip = createGzip();
      gzip.pipe(response.writeHead(200, { ...STREAM_TYPE, "content-encoding": "gzip" }));
      gzip.write(`data: ${ANSWER}\n\n`);
      gzip.flush();
    });
    expect(reply).toEqual(JSON.parse(ANSWER));
  });

  test.each([
    ["gzip", "without an answer"],
    ["lzw", "lzw, is not supported"],
  ])("fails a call whose %s cannot be decoded", async (encoding, cause) => {
    const { reply } = await ping((response) =>
      response.writeHead(200, { ...JSON_TYPE, "content-encoding": encoding }).end(ANSWER),
    );
    expect(reply.error.message).toContain(cause);
  });

  test.each([
    '{"error":{"code":-32000,"message":"Bad Request: No valid session ID provided"}}',
    '{"error":{"code":-32000,"message":"Bad Request: Server not initialized"}}',
    "Invalid or missing Mcp-Session-Id",
  ])("takes 400 with %s for a lost session", async (body) => {
    const { reply, seen } = await ping((response) => response.writeHead(400).end(body));
    expect(reply.error.message).toMatch(/session|not initialized/i);
    expect(seen.filter(({ body }) => body.includes('"initialize"'))).toHaveLength(2);
  });

  test("goes on after a 400 about a call's own arguments", async () => {
    const error = { code: -32602, message: "session must be a string" };
    const { reply, relay } = await ping((response) =>
      response.writeHead(400).end(JSON.stringify({ error })),
    );
    relay.send(request(2, "ping"));
    expect([reply.error, (await relay.next()).error]).toEqual([error, error]);
  });

  test("gives the reason for a 401, without the keys that it quotes", async () => {
    const { reply, relay } = await ping(
      (response, { url, headers }) =>
        response
          .writeHead(401, { "www-authenticate": 'Bearer error="invalid_token"' })
          .end(`{"error":"token expired: ${headers.authorization} at ${url}"}${"x".repeat(9000)}`),
      { headers: { Authorization: "Bearer hunter22" } },
    );
    expect(reply.error.message).toMatch(/401.*token expired.*invalid_token/);
    expect(reply.error.message.length).toBeLessThan(800);
    expect(JSON.stringify([reply, relay.logged])).not.toMatch(/hunter22|secret/);
  });
});
