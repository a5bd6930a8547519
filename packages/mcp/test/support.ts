import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { fileURLToPath } from "node:url";
import { runRelay } from "../src/index.ts";
import { readLines } from "../src/protocol/lines.ts";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export const node = (...args) => ({ command: process.execPath, args });
export const peer = (name, ...args) => node(here(`peers/${name}.mjs`), ...args);
export const officialServer = (name, ...args) =>
  node(here(`../node_modules/@modelcontextprotocol/server-${name}/dist/index.js`), ...args);

/** What a host's configuration would hold for a relay with these options. */
export function relayed(options, env = {}) {
  return {
    ...peer("relay", JSON.stringify(options)),
    env: { HEADROOM_RESULTS_DIR: process.env.HEADROOM_RESULTS_DIR, ...env },
    stderr: "ignore",
  };
}

export function scratchFolder() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), "headroom-mcp-")));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

export async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/mcp`,
    dropConnections: () => server.closeAllConnections(),
    close: () => server.close().closeAllConnections(),
  };
}

/** A relay in this process, with the client's end of the wire. */
export function wire(options) {
  const input = new PassThrough();
  const output = new PassThrough();
  const logged = [];
  const status = runRelay({ ...options, input, output, log: (message) => logged.push(message) });
  const lines = readLines(output);
  const nextBytes = async () => (await lines.next()).value;
  return {
    status,
    logged,
    input,
    nextBytes,
    next: async () => JSON.parse(await nextBytes()),
    send: (message) =>
      input.write(`${typeof message === "string" ? message : JSON.stringify(message)}\n`),
    close() {
      input.end();
      return status;
    },
  };
}

/** A relay in front of a server that says what the test tells it to. */
export function puppet(options = {}) {
  const relay = wire({ ...peer("puppet-server"), ...options });
  let lastId = 100;
  /** The line as the server hears it. */
  const tell = async (message) => {
    relay.send(message);
    return (await relay.next()).params;
  };
  /** The line as the client gets it. */
  const say = (line) => {
    const bytes = Buffer.concat([Buffer.from(line), Buffer.from("\n")]);
    relay.send({ method: "say", params: bytes.toString("base64") });
    return relay.nextBytes();
  };
  /** The result as the client gets it, when the server answers with this one. */
  const exchange = async (method, params, result) => {
    const id = ++lastId;
    await tell(request(id, method, params));
    return JSON.parse(await say(JSON.stringify({ jsonrpc: "2.0", id, result }))).result;
  };
  const call = (result, name = "query") => exchange("tools/call", { name, arguments: {} }, result);
  return { ...relay, tell, say, exchange, call };
}

export const request = (id, method, params) => ({ jsonrpc: "2.0", id, method, params });
export const text = (value) => ({ type: "text", text: value });
export const textOf = (result) => result.content[0].text;

export const rows = (count) =>
  Array.from({ length: count }, (_, id) => ({ id, name: `item ${id}`, state: "open" }));
export const pretty = (value) => JSON.stringify(value, null, 2);

/** Lines with no pattern for an engine to find. */
export function noise(lines, seed = 1) {
  let state = seed;
  const word = () => {
    state = (state * 48271) % 2147483647;
    return state.toString(36);
  };
  return Array.from({ length: lines }, () => Array.from({ length: 8 }, word).join("")).join("\n");
}

export const savedIdIn = (preview) => /Result id: ([\w-]+)/.exec(preview)[1];
