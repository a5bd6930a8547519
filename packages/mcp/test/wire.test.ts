import * as fc from "fast-check";
import { createHeadroom, expand } from "headroom";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { readLines } from "../src/protocol/lines.ts";
import { noise, pretty, puppet, request, rows, savedIdIn, text, textOf } from "./support.ts";

const table = { content: [text(pretty(rows(60)))] };
const answer = (id, result = table) => JSON.stringify({ jsonrpc: "2.0", id, result });
const callQuery = (id) => request(id, "tools/call", { name: "query" });
const cancel = (requestId) => ({ method: "notifications/cancelled", params: { requestId } });
const retrieveTool = createHeadroom().retrieveTool.name;

const relay = puppet({ keepStructured: false });
afterAll(() => relay.close());

function ownRelay(options) {
  const own = puppet(options);
  onTestFinished(() => own.close());
  return own;
}

function expectCompressed(result) {
  expect(textOf(result).length).toBeLessThan(textOf(table).length);
  expect(JSON.parse(expand(textOf(result)))).toEqual(rows(60));
}

describe("what is not ours to change", () => {
  test.each([
    '{ "method" : "x/y", "params": {"n": 9007199254740993, "p": 2.50, "s": "\\u00e9"}, "odd": 1 }',
    '[{"method":"a"}, {"method":"b"}]',
    '{"id":"unasked","result":{"content":[],"structuredContent":{"a":1}}}',
    "Server listening...",
    "[1, null]",
    "",
  ])("%j passes both ways as it came", async (line) => {
    expect(await relay.tell(line)).toBe(line);
    expect((await relay.say(line)).toString()).toBe(`${line}\n`);
  });

  test("bytes that are not UTF-8, and a CRLF ending", async () => {
    const bytes = Buffer.from([0x22, 0xff, 0xfe, 0x22, 0x0d]);
    expect(await relay.say(bytes)).toEqual(Buffer.from([...bytes, 0x0a]));
  });

  test.each([
    '"result": {"content": [{"type": "text", "text": "short"}]}',
    '"error": {"code": -1, "message": "no"}',
    '"result": null',
    '"result": {"content": "wrong", "structuredContent": {"a": 1}}',
    '"result": {"content": [null, {"type": "text", "text": 7}]}',
    `"result": ${JSON.stringify({ resultType: "input_required", ...table })}`,
  ])("an answer with nothing to compress: %.60s", async (body) => {
    await relay.tell(callQuery(1));
    expect((await relay.say(`{"id": 1, ${body}}`)).toString()).toBe(`{"id": 1, ${body}}\n`);
  });

  test("the rest of a rewritten result keeps its spelling", async () => {
    const id = "9007199254740993";
    const image = '{"type":"image","data":"AAAA","_meta":{"z":-0}}';
    const meta = '"_meta":{"n":1234567890123456789,"p":2.50,"big":1e400}';
    const block = `{"type":"text","text":${JSON.stringify(textOf(table))},"annotations":{"priority":1.0}}`;
    await relay.tell(`{"id":${id},"method":"tools/call","params":{"name":"query"}}`);
    const result = `{"content":[${block},${image}],"isError":true,${meta}}`;
    const line = (await relay.say(`{"id":${id},"result":${result},"later":[1.10]}`)).toString();
    expectCompressed(JSON.parse(line).result);
    for (const kept of [id, image, meta, '{"priority":1.0}', '"isError":true', "[1.10]"]) {
      expect(line).toContain(kept);
    }
  });

  test("numbers that were only in structured content keep their spelling", async () => {
    const data = '{"id":1234567890123456789,"price":2.50,"z":-0,"big":1e400}';
    await relay.tell(callQuery(2));
    const line = await relay.say(`{"id":2,"result":{"structuredContent":${data}}}`);
    expect(JSON.parse(line).result).toEqual({ content: [text(data)] });
  });

  test("a result nested too deep to read passes, with the reason", async () => {
    const line = `{"id":3,"result":{"structuredContent":${"[".repeat(1e5)}${"]".repeat(1e5)}}}`;
    await relay.tell(callQuery(3));
    expect((await relay.say(line)).toString()).toBe(`${line}\n`);
    expect(relay.logged.at(-1)).toContain("left as it came");
  });

  test("a result with too many values to read passes, with the reason", async () => {
    const line = `{"result":{"structuredContent":[${"{},".repeat(300_000)}"]\\""]},"id":4}`;
    await relay.tell(callQuery(4));
    expect((await relay.say(line)).toString() === `${line}\n`).toBe(true);
    expect(relay.logged.at(-1)).toContain("500,000 values");
  });

  test("lines survive any chunking", async () => {
    const chunk = fc.array(fc.constantFrom(0x0a, 0x0d, 0x61, 0xe2)).map(Buffer.from);
    await fc.assert(
      fc.asyncProperty(fc.array(chunk), async (chunks) => {
        const lines = [];
        for await (const line of readLines(chunks)) lines.push(line.toString("latin1"));
        const whole = Buffer.concat(chunks).toString("latin1");
        expect(lines).toEqual(whole.match(/[^\n]*\n|[^\n]+/g) ?? []);
      }),
    );
  });

  test("a line without end is refused at the limit", async () => {
    const chunks = Array(257).fill(Buffer.alloc(1024 * 1024));
    await expect(readLines(chunks).next()).rejects.toThrow("limit of 256 MiB");
  });
});

describe("matching answers to calls", () => {
  test('0 is an id, "0" is another, and the server\'s requests have their own', async () => {
    await relay.tell(callQuery(0));
    expect(JSON.parse(await relay.say(answer("0"))).result).toEqual(table);
    await relay.say(JSON.stringify(request(0, "roots/list")));
    await relay.tell(answer(0, { roots: [] }));
    expectCompressed(JSON.parse(await relay.say(answer(0))).result);
  });

  test("answers out of order each meet their own tool", async () => {
    await relay.tell(request(4, "tools/call", { name: "read_file" }));
    await relay.tell(callQuery(5));
    expectCompressed(JSON.parse(await relay.say(answer(5))).result);
    expect(JSON.parse(await relay.say(answer(4))).result).toEqual(table);
  });

  test("a batch is rewritten, less the calls that the relay answers", async () => {
    relay.send([callQuery(6), request(7, "tools/call", { name: retrieveTool })]);
    expect(await relay.next()).toMatchObject([{ id: 7, result: { isError: true } }]);
    expect(JSON.parse((await relay.next()).params)).toEqual([callQuery(6)]);
    expectCompressed(JSON.parse(await relay.say(`[${answer(6)}]`))[0].result);
  });

  test("a task's handle passes, and its result is compressed, in both eras", async () => {
    const legacy = { task: { taskId: "a", status: "working" } };
    expect(await relay.call(legacy)).toEqual(legacy);
    expectCompressed(await relay.exchange("tasks/result", { taskId: "a" }, table));

    const modern = { resultType: "task", taskId: "b", status: "working" };
    const poll = (task) => relay.exchange("tasks/get", { taskId: "b" }, task);
    expect(await relay.call(modern)).toEqual(modern);
    expect(await poll({ status: "working" })).toEqual({ status: "working" });
    expectCompressed((await poll({ status: "completed", result: table })).result);
  });
});

describe("the tool list", () => {
  const tool = (name) => ({ name, inputSchema: {}, outputSchema: { type: "object" } });
  const names = ({ tools }) => tools.map(({ name }) => name);

  test("has the retrieve tool once across pages", async () => {
    const first = await relay.exchange("tools/list", {}, { tools: [tool("a")], nextCursor: "2" });
    const second = await relay.exchange("tools/list", { cursor: "2" }, { tools: [tool("b")] });
    expect([names(first), first.nextCursor]).toEqual([["a", retrieveTool], "2"]);
    expect(second.tools).toEqual([{ name: "b", inputSchema: {} }]);
  });

  test.each([{ persist: false }, { recover: ["path"] }])("lacks it with %j", async (options) => {
    const list = await ownRelay(options).exchange("tools/list", {}, { tools: [tool("a")] });
    expect(names(list)).toEqual(["a"]);
  });

  test("a server's own retrieve tool answers for what the relay does not hold", async () => {
    const own = ownRelay();
    const list = await own.exchange("tools/list", {}, { tools: [tool(retrieveTool)] });
    expect(names(list)).toEqual([retrieveTool]);
    expect(await own.call(table, retrieveTool)).toEqual(table);
  });

  test.each(["query", "mcp__db__query"])(
    "an excluded %s keeps its schema and result",
    async (name) => {
      const own = ownRelay({ exclude: ["Query"] });
      const result = { ...table, structuredContent: { rows: rows(60) } };
      const list = await own.exchange("tools/list", {}, { tools: [tool(name)] });
      expect(list.tools[0]).toEqual(tool(name));
      expect(await own.call(result, name)).toEqual(result);
    },
  );
});

test("parts that are too large only together are saved as one", async () => {
  const content = Array.from({ length: 30 }, (_, index) => text(noise(100, index + 1)));
  const result = await relay.call({ content });
  expect(result.content).toHaveLength(1);
  const id = savedIdIn(textOf(result));
  const search = noise(1, 17);
  relay.send(request(8, "tools/call", { name: retrieveTool, arguments: { id, search } }));
  expect(textOf((await relay.next()).result)).toContain(noise(1, 17));
});

describe("references, when asked for", () => {
  const report = { content: [text(noise(100))] };

  test("point at an earlier result, and follow the text that the tool returned", async () => {
    const own = ownRelay({ references: true });
    const outputs = [noise(100), "between", noise(100), "between", `${noise(99)}\nchanged`];
    const calls = [];
    for (const output of outputs) {
      const tool = output === "between" ? "other" : "query";
      const sent = textOf(await own.call({ content: [text(output)] }, tool));
      calls.push({ tool, input: {}, output: sent });
    }
    expect(calls[2].output.length).toBeLessThan(500);
    expect(await createHeadroom().restore(calls)).toEqual(outputs);
  });

  test("never point at a result that came after its cancellation", async () => {
    const own = ownRelay({ references: true });
    await own.tell(callQuery(1));
    await own.tell(cancel(1));
    await own.say(answer(1, report));
    expect(await own.call(report)).toEqual(report);
  });

  test.each([
    ["crossed its cancellation", cancel(1)],
    ["belongs to an earlier handshake", request(2, "initialize", {})],
  ])("never point at a result that %s", async (_, message) => {
    const own = ownRelay({ references: true });
    await own.tell(callQuery(1));
    await own.say(answer(1, report));
    await own.tell(message);
    expect(await own.call(report)).toEqual(report);
  });

  test("never point at a result that was only previewed", async () => {
    const own = ownRelay({ references: true });
    await own.call({ content: [text(noise(5000))] });
    const middle = { content: [text(noise(5000).split("\n").slice(2000, 2100).join("\n"))] };
    expect(await own.call(middle)).toEqual(middle);
  });
});
