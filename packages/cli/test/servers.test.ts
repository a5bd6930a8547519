import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { json, text } from "node:stream/consumers";
import { headroomFetch, restoreMessages } from "@headroom/messages";
import { createHeadroom, expand } from "headroom";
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

function startForTest(args, home = folderWith(), env = {}) {
  const child = start(args, home, environmentAt(home, env));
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

const answeringWith = (result) =>
  listen(async (request, response) => {
    const { id } = await json(request);
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ jsonrpc: "2.0", id, result }));
  });

it("with HEADROOM=off, mcp leaves results as they are", async () => {
  const args = ["mcp", "--url", await answeringWith(RESULT)];
  expect(await callTool(startForTest(args, folderWith(), { HEADROOM: "off" }), "list")).toBe(
    PRODUCTS,
  );
});

/** A model API that checks each signature against the messages before it, as Anthropic's does. */
async function proxyBeforeSigningApi() {
  const sign = (messages) => createHash("sha1").update(JSON.stringify(messages)).digest("hex");
  const received = [];
  const upstream = await listen(async (request, response) => {
    const { messages } = await json(request);
    received.push(messages);
    const at = messages.findIndex(
      ({ content: [{ signature }] }, index) =>
        signature && signature !== sign(messages.slice(0, index)),
    );
    const message = `messages.${at}.content.0: Invalid \`signature\` in \`thinking\` block`;
    response.writeHead(at < 0 ? 200 : 400, { "content-type": "application/json" });
    response.end(JSON.stringify(at < 0 ? { signature: sign(messages) } : { error: { message } }));
  });
  const proxy = startForTest(["proxy", "--upstream", upstream, "--port", "0"]);
  const [url] = /http:\S+/.exec(String(await once(proxy.stderr, "data")));
  const history = [{ role: "user", content: "List the products." }];
  /** Asks the model, which answers with a call, and adds that call's result to the history. */
  async function turn(base, result, send = fetch) {
    const response = await send(`${base}/v1/messages`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ model: "claude-fable-5-2", messages: history }),
    });
    expect(response.status).toBe(200);
    const { signature } = await response.json();
    const id = `call-${history.length}`;
    const use = { type: "tool_use", id, name: "list", input: { page: history.length } };
    history.push(
      { role: "assistant", content: [{ type: "thinking", thinking: "", signature }, use] },
      {
        role: "user",
        content: [{ type: "tool_result", tool_use_id: id, content: await result(use) }],
      },
    );
  }
  return { upstream, url, received, history, turn };
}

it("a signed conversation that was begun without the proxy is sent again only once", async () => {
  const { upstream, url, received, turn } = await proxyBeforeSigningApi();
  for (const base of [upstream, upstream, url, url, url]) await turn(base, () => PRODUCTS);
  expect(received.map(({ length }) => length)).toEqual([1, 3, 5, 5, 7, 9]);
});

it("a result restores after the relay, a session, an adapter and the proxy, one behind another", async () => {
  const { url, received, history, turn } = await proxyBeforeSigningApi();
  const relay = startForTest(["mcp", "--url", await answeringWith(RESULT)]);
  const session = createHeadroom().session();
  const result = async ({ name: tool, input }) =>
    (await session.process({ tool, input, output: await callTool(relay, tool) })).text;
  for (let turns = 0; turns < 4; turns++) await turn(url, result, headroomFetch());
  expect(received).toEqual([1, 3, 5, 7].map((length) => history.slice(0, length)));
  const restored = (await restoreMessages(received[3])).flatMap(({ content: [{ content }] }) =>
    content ? [JSON.parse(content)] : [],
  );
  expect(restored).toEqual(Array(3).fill(JSON.parse(PRODUCTS)));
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
