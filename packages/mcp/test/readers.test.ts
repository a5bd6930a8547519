import { createHeadroom, expand } from "headroom";
import { describe, expect, onTestFinished, test } from "vitest";
import { noise, pretty, puppet, request, rows, savedIdIn, text, textOf } from "./support.ts";

const json = pretty(rows(60));
const table = { content: [text(json)], structuredContent: { rows: rows(60) } };
const resource = (uri, body) => ({
  type: "resource",
  resource: { uri, mimeType: "text/plain", text: body },
});
const tool = (_meta?) => ({
  name: "query",
  inputSchema: {},
  outputSchema: { type: "object" },
  _meta,
});
const isPreview = (sent) => sent.startsWith("<persisted-output>");

function relayWith(options = {}) {
  const relay = puppet({ keepStructured: false, ...options });
  onTestFinished(() => relay.close());
  const list = async (...tools) => (await relay.exchange("tools/list", {}, { tools })).tools;
  const retrieve = async (args) => {
    relay.send(request(1, "tools/call", { name: "headroom_retrieve", arguments: args }));
    return textOf((await relay.next()).result);
  };
  return { ...relay, list, retrieve };
}

describe("an embedded resource", () => {
  test("is compressed in its place", async () => {
    const { content } = await relayWith().call({
      content: [text("Found:"), resource("db://rows", json)],
    });
    const sent = content[1].resource.text;
    expect(content).toEqual([text("Found:"), resource("db://rows", sent)]);
    expect(sent.length).toBeLessThan(json.length);
    expect(JSON.parse(expand(sent))).toEqual(rows(60));
  });

  test("is called plain text once it is compressed", async () => {
    const block = {
      type: "resource",
      resource: { uri: "db://a", mimeType: "text/markdown", text: json },
    };
    const { content } = await relayWith().call({ content: [block] });
    expect(content[0].resource.mimeType).toBe("text/plain");
  });

  test("is compressed if it is a log file", async () => {
    const log = rows(90)
      .map(({ id }) => `2026-01-01T10:00:00Z INFO worker ${id} is ready\n`)
      .join("");
    const { content } = await relayWith().call({ content: [resource("file:///app.log", log)] });
    expect(content[0].resource.text.length).toBeLessThan(log.length);
    expect(expand(content[0].resource.text)).toBe(log);
  });

  test("is held to maxChars, and can be retrieved", async () => {
    const relay = relayWith();
    const { content } = await relay.call({ content: [resource("db://dump", noise(7000))] });
    const preview = content[0].resource.text;
    expect(preview.length).toBeLessThan(5000);
    const line = noise(3500).split("\n").at(-1);
    expect(await relay.retrieve({ id: savedIdIn(preview), offset: 3500, limit: 1 })).toContain(
      line,
    );
  });

  test("is held to maxChars when only another tool is excluded", async () => {
    const relay = relayWith({ exclude: ["read_file"], maxChars: 2000 });
    const { content } = await relay.call({ content: [resource("file:///a.txt", noise(100))] });
    expect(isPreview(content[0].resource.text)).toBe(true);
  });

  test("is saved under its address when several are too large only together", async () => {
    const relay = relayWith({ maxChars: 8000 });
    const image = { type: "image", data: "AAAA" };
    const blocks = [1, 2, 3].map((seed) => resource(`db://${seed}`, noise(100, seed)));
    const result = await relay.call({ content: [image, ...blocks] });
    expect(result.content).toEqual([image, text(expect.stringContaining("<persisted-output>"))]);
    const found = await relay.retrieve({ id: savedIdIn(result.content[1].text), search: "db://2" });
    expect(found).toContain(noise(1, 2));
  });

  test.each([
    ["a file", resource("file:///app/package.json", json)],
    ["a file in a repository", resource("repo://acme/app/contents/data.json", json)],
    [
      "JSON",
      { type: "resource", resource: { uri: "db://a", mimeType: "application/json", text: json } },
    ],
    ["a page", resource("ui://rows", json)],
    ["for the user", { ...resource("db://rows", json), annotations: { audience: ["user"] } }],
  ])("stays exact if it is %s", async (_, block) => {
    expect(await relayWith().call({ content: [block] })).toEqual({ content: [block] });
  });
});

describe("what a tool declares", () => {
  test.each([
    { ui: { resourceUri: "ui://rows" } },
    { "ui/resourceUri": "ui://rows" },
    { "openai/outputTemplate": "ui://rows" },
  ])("%j keeps its schema and data", async (meta) => {
    const relay = relayWith();
    expect((await relay.list(tool(meta)))[0]).toEqual(tool(meta));
    const result = await relay.call(table);
    expect(result.structuredContent).toEqual(table.structuredContent);
    expect(textOf(result).length).toBeLessThan(json.length);
  });

  test("a tool that only a page calls is left alone", async () => {
    const relay = relayWith();
    await relay.list(tool({ ui: { visibility: ["app"] } }));
    expect(await relay.call(table)).toEqual(table);
  });

  test.each([
    [200_000, 3000, false],
    [200_000, 5000, true],
    [10_000, 300, true],
    ["many", 300, false],
    [-1, 300, false],
  ])("a limit of %j and %i lines", async (limit, lines, isWithheld) => {
    const relay = relayWith();
    await relay.list(tool({ "anthropic/maxResultSizeChars": limit }));
    const result = { content: [text(noise(lines))] };
    expect(isPreview(textOf(await relay.call(result)))).toBe(isWithheld);
    expect(isPreview(textOf(await relay.call(result, "other")))).toBe(lines > 1000);
  });
});

describe("Codex", () => {
  const clientInfo = { name: "codex-mcp-client" };
  async function codex(options?) {
    const relay = relayWith(options);
    await relay.exchange("initialize", { clientInfo }, {});
    const callAs = (callId, result) =>
      relay.exchange("tools/call", { name: "query", _meta: { callId } }, result);
    return { ...relay, callAs };
  }

  test.each(["exec-9019", undefined])("a script's call (%s) is answered untouched", async (id) => {
    const relay = await codex();
    expect((await relay.list(tool()))[0]).toEqual(tool());
    for (const result of [table, { content: [text(noise(2000))] }]) {
      expect(await relay.callAs(id, result)).toEqual(result);
    }
  });

  test("is known without a handshake too", async () => {
    const _meta = { "io.modelcontextprotocol/clientInfo": clientInfo, callId: "exec-1" };
    expect(await relayWith().exchange("tools/call", { name: "query", _meta }, table)).toEqual(
      table,
    );
  });

  test("the model's own call is compressed, and previewed before the host would cut it", async () => {
    const relay = await codex();
    expect(textOf(await relay.callAs("call_1", table)).length).toBeLessThan(json.length);
    const wide = noise(400).replace(/./g, (letter) =>
      String.fromCharCode(0x4e00 + letter.charCodeAt(0)),
    );
    for (const long of [noise(900), wide]) {
      expect(isPreview(textOf(await relay.callAs("call_2", { content: [text(long)] })))).toBe(true);
    }
  });

  test("a maxChars of the user's own stands", async () => {
    const result = { content: [text(noise(900))] };
    expect(await (await codex({ maxChars: 50_000 })).callAs("call_1", result)).toEqual(result);
  });
});

test("an empty cursor is the first page, unless the server gave it out", async () => {
  const relay = relayWith();
  const first = await relay.exchange("tools/list", { cursor: "" }, { tools: [], nextCursor: "" });
  const second = await relay.exchange("tools/list", { cursor: "" }, { tools: [] });
  expect([first.tools.length, second.tools.length]).toEqual([1, 0]);
});

test.each([false, true])(
  "a task's result is alike each time (references: %s)",
  async (references) => {
    const reported = [];
    const relay = relayWith({ references, onResult: (figures) => reported.push(figures) });
    await relay.call({ task: { taskId: "a" } });
    const fetch = () => relay.exchange("tasks/result", { taskId: "a" }, table);
    const [first, second] = [await fetch(), await fetch()];
    expect(textOf(first).length).toBeLessThan(json.length);
    expect(second).toEqual(first);
    expect(reported).toHaveLength(1);
  },
);

describe("onResult", () => {
  test("hears of each result once, with what was really sent", async () => {
    const reported = [];
    const relay = relayWith({ maxChars: 8000, onResult: (figures) => reported.push(figures) });
    const texts = [1, 2, 3].map((seed) => noise(100, seed));
    const sent = textOf(await relay.call({ content: texts.map(text) }));
    expect(reported).toMatchObject([
      {
        tool: "query",
        charsBefore: texts.join("").length,
        charsAfter: sent.length,
        lossless: false,
      },
    ]);
    expect(reported[0].tokensAfter).toBeLessThan(reported[0].tokensBefore);
  });

  test("may throw without harm to the result", async () => {
    const relay = relayWith({ onResult: () => JSON.parse("{") });
    expect(textOf(await relay.call(table)).length).toBeLessThan(json.length);
    expect(relay.logged.at(-1)).toContain("onResult failed");
  });
});

describe("with references", () => {
  test("a call counts once, in however many texts it is answered", async () => {
    const relay = relayWith({ references: true });
    const answers = [[noise(100)], ["a", "b"], [], [noise(100)]];
    const calls = [];
    for (const texts of answers) {
      const { content } = await relay.call({ content: texts.map(text) });
      for (const [part, block] of (content.length ? content : [text("")]).entries()) {
        calls.push({ tool: "query", input: {}, output: block.text, ...(part && { part }) });
      }
    }
    expect(calls.at(-1).output.length).toBeLessThan(500);
    expect((await createHeadroom().restore(calls)).at(-1)).toBe(noise(100));
  });

  test("a resource is never answered with a pointer", async () => {
    const relay = relayWith({ references: true });
    const result = { content: [resource("db://rows", noise(100))] };
    expect([await relay.call(result), await relay.call(result)]).toEqual([result, result]);
  });

  test("nothing is pointed at across a result that could not be read", async () => {
    const relay = relayWith({ references: true });
    const result = { content: [text(noise(100))] };
    await relay.call(result);
    await relay.call({
      content: [],
      structuredContent: JSON.parse("[".repeat(1001) + "]".repeat(1001)),
    });
    expect(await relay.call(result)).toEqual(result);
  });

  test("texts that were saved together are no base", async () => {
    const relay = relayWith({ references: true, maxChars: 8000 });
    await relay.call({ content: [1, 2, 3].map((seed) => text(noise(100, seed))) });
    const again = { content: [text(noise(100, 2))] };
    expect(await relay.call(again)).toEqual(again);
  });
});
