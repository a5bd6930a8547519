import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { expand } from "headroom";
import { expect, it, onTestFinished } from "vitest";
import { claudeCall, environmentAt, folderWith, headroom, PRODUCTS, start } from "./support.ts";

async function listen(handler) {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const statsIn = async (home) =>
  JSON.parse((await headroom(["stats", "--json"], { env: environmentAt(home) })).stdout);

function startForTest(args, home = folderWith()) {
  const child = start(args, home, environmentAt(home));
  onTestFinished(() => void child.kill());
  return child;
}

async function callTool(relay, name) {
  const request = { jsonrpc: "2.0", id: name, method: "tools/call", params: { name } };
  relay.stdin.write(`${JSON.stringify(request)}\n`);
  const lines = createInterface(relay.stdout);
  const [line] = await once(lines, "line");
  lines.close();
  return JSON.parse(line).result.content[0].text;
}

const RESULT = { content: [{ type: "text", text: PRODUCTS }] };

it("mcp relays a stdio server with the given options, and keeps its status", async () => {
  const server = `readline.createInterface(process.stdin)
    .on("line", (line) => console.log(JSON.stringify({ jsonrpc: "2.0", id: JSON.parse(line).id, result: require("./result.json") })))
    .on("close", () => { process.exitCode = 3; })`;
  const args = ["mcp", "--exclude", "other,raw", "--", process.execPath, "-e", server];
  const home = folderWith({ "result.json": RESULT });
  const relay = startForTest(args, home);
  const compressed = await callTool(relay, "list");
  expect(compressed.length).toBeLessThan(PRODUCTS.length / 2);
  expect(JSON.parse(expand(compressed))).toEqual(JSON.parse(PRODUCTS));
  expect(await callTool(relay, "raw")).toBe(PRODUCTS);
  relay.stdin.end();
  expect((await once(relay, "exit"))[0]).toBe(3);
  expect((await statsIn(home)).byTool[0]).toMatchObject({ tool: "list", results: 1 });
});

it("mcp sends its headers to a server at a URL", async () => {
  const seen = [];
  const url = await listen(async (request, response) => {
    seen.push(request.headers["x-team"]);
    const { id } = JSON.parse(await text(request));
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ jsonrpc: "2.0", id, result: RESULT }));
  });
  const relay = startForTest(["mcp", "--url", url, "--header", "X-Team: a:b"]);
  expect((await callTool(relay, "list")).length).toBeLessThan(PRODUCTS.length / 2);
  expect(seen).toEqual(["a:b"]);
});

it("proxy says where it listens, compresses a request and stops on a signal", async () => {
  const upstream = await listen((request, response) => request.pipe(response));
  const home = folderWith();
  const proxy = startForTest(["proxy", "--upstream", upstream, "--port", "0"], home);
  const [url] = /http:\S+/.exec(String(await once(proxy.stderr, "data")));
  const messages = claudeCall("a", PRODUCTS).map((line) => line.message);
  messages[0].content[0].name = "list";
  const response = await fetch(`${url}/v1/messages`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ model: "m", messages }),
  });
  const received = (await response.json()).messages[1].content[0].content;
  expect(received.length).toBeLessThan(PRODUCTS.length / 2);
  proxy.kill("SIGTERM");
  expect(await once(proxy, "exit")).toEqual([0, null]);
  expect((await statsIn(home)).byAgent).toMatchObject([{ agent: "proxy", results: 1 }]);
});
