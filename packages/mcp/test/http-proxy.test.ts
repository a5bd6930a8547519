import { once } from "node:events";
import { createServer } from "node:http";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { listen, request, wire } from "./support.ts";

beforeEach(() => {
  for (const name of ["http_proxy", "https_proxy", "all_proxy", "no_proxy"]) {
    vi.stubEnv(name, "");
    vi.stubEnv(name.toUpperCase(), "");
  }
});
afterEach(() => vi.unstubAllEnvs());

/** A server, and a proxy that answers in its place and refuses tunnels. */
async function setUp() {
  const server = await listen((_, response) => response.end('{"id":1,"result":"direct"}'));
  const asked = [];
  const note = ({ method, url, headers }) =>
    asked.push([method, url, headers["proxy-authorization"]]);
  const proxy = createServer((incoming, response) => {
    note(incoming);
    response.end('{"id":1,"result":"proxied"}');
  }).on("connect", (incoming, socket) => {
    note(incoming);
    socket.end("HTTP/1.1 403 Not on the list\r\ncontent-length: 0\r\n\r\n");
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    proxy.close().closeAllConnections();
  });
  return { url: server.url, asked, proxyUrl: `http://me:word@127.0.0.1:${proxy.address().port}` };
}

async function ping(url) {
  const relay = wire({ url });
  onTestFinished(() => relay.close());
  relay.send(request(1, "ping"));
  return relay.next();
}

const CREDENTIALS = `Basic ${btoa("me:word")}`;

test.each(["HTTP_PROXY", "http_proxy"])(
  "%s is used, unless NO_PROXY names the host",
  async (name) => {
    const { url, asked, proxyUrl } = await setUp();
    vi.stubEnv(name, proxyUrl);
    expect((await ping(url)).result).toBe("proxied");
    vi.stubEnv("NO_PROXY", "localhost,127.0.0.1");
    expect((await ping(url)).result).toBe("direct");
    expect(asked).toEqual([["POST", url, CREDENTIALS]]);
  },
);

test("HTTPS_PROXY is asked for a tunnel, and its refusal is passed on", async () => {
  const { url, asked, proxyUrl } = await setUp();
  vi.stubEnv("HTTPS_PROXY", proxyUrl);
  expect((await ping(url.replace("http:", "https:"))).error.message).toContain("Not on the list");
  expect(asked).toEqual([["CONNECT", new URL(url).host, CREDENTIALS]]);
});

test("a proxy of another kind is refused at the start, without its password", async () => {
  const { url, proxyUrl } = await setUp();
  vi.stubEnv("HTTP_PROXY", proxyUrl.replace("http:", "socks5:"));
  await expect(wire({ url }).status).rejects.toThrow(/^HTTP_PROXY (?!.*word)/);
});
