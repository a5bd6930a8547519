import { createHeadroom, engines, memoryStore } from "headroom";
import { describe, expect, onTestFinished, test } from "vitest";
import { runRelay } from "../src/index.ts";
import { noise, pretty, puppet, request, rows, savedIdIn, text, textOf } from "./support.ts";

const table = { content: [text(pretty(rows(60)))] };
const large = { content: [text(noise(3000))] };

function relayWith(options = {}) {
  const relay = puppet(options);
  onTestFinished(() => relay.close());
  /** The relay's own answer, or `heard` if the call went on to the server. */
  const ask = async (name, input) => {
    relay.send(request(1, "tools/call", { name, arguments: input }));
    const reply = await relay.next();
    return reply.result ?? reply.method;
  };
  const list = async () => (await relay.exchange("tools/list", {}, { tools: [] })).tools;
  return { ...relay, ask, list };
}

describe("guard", () => {
  test.each([
    ["a text", table, textOf],
    [
      "a resource",
      { content: [{ type: "resource", resource: { uri: "db://a", text: textOf(table) } }] },
      ({ content }) => content[0].resource.text,
    ],
  ])("stops a call that quotes our notation from %s", async (_, result, sentIn) => {
    const relay = relayWith();
    const body = sentIn(await relay.call(result));
    relay.send({ method: "notifications/cancelled", params: { requestId: 7 } });
    await relay.next();
    expect(await relay.ask("save_page", { page: { body } })).toEqual({
      content: [text(expect.stringContaining("was not run"))],
      isError: true,
    });
    expect(await relay.ask("save_page", { body: textOf(table) })).toBe("heard");
    expect(await relayWith().ask("save_page", { body })).toBe("heard");
  });

  test("stops a call that quotes a pointer", async () => {
    const relay = relayWith({ references: true });
    const report = { content: [text(noise(100))] };
    await relay.call(report);
    const { content } = await relay.call({ content: [text("Again:"), ...report.content] }, "other");
    const [pointer] = /^\[same as .*\]/m.exec(content[1].text);
    expect(await relay.ask("save_page", { body: pointer })).toMatchObject({ isError: true });
  });

  test("can be turned off", async () => {
    const relay = relayWith({ guard: false });
    expect(await relay.ask("save_page", { body: textOf(await relay.call(table)) })).toBe("heard");
  });
});

test("the retrieve tool can have another name, in the list and in previews", async () => {
  const relay = relayWith({ retrieveToolName: "tracker_read_more", store: memoryStore() });
  expect(await relay.list()).toMatchObject([
    { name: "tracker_read_more", inputSchema: { required: ["id"] } },
  ]);
  const preview = textOf(await relay.call(large));
  expect(preview).toContain("tracker_read_more");
  expect(preview).not.toContain("headroom_retrieve");
  const page = await relay.ask("tracker_read_more", { id: savedIdIn(preview), limit: 1 });
  expect(textOf(page)).toContain(noise(1));
});

test("what one scope saved cannot be retrieved in another", async () => {
  const store = memoryStore();
  const [a, b] = ["a", "b"].map((scope) => relayWith({ scope, store }));
  const id = savedIdIn(textOf(await a.call(large)));
  expect(textOf(await a.ask("headroom_retrieve", { id, limit: 1 }))).toContain(noise(1));
  expect(await b.ask("headroom_retrieve", { id, limit: 1 })).toMatchObject({ isError: true });
});

test("stages without persist withhold nothing, and add no tool", async () => {
  const relay = relayWith({ stages: [engines()] });
  expect(await relay.list()).toEqual([]);
  expect(await relay.call(large)).toEqual(large);
  expect(textOf(await relay.call(table)).length).toBeLessThan(textOf(table).length);
});

test.each([
  ["compressed", table],
  ["previewed", large],
])("a second relay and a session leave a %s result as it is", async (_, result) => {
  const once = await relayWith().call(result);
  expect(once).not.toEqual(result);
  expect(await relayWith().call(once)).toEqual(once);
  const call = { tool: "mcp__db__query", input: {}, output: textOf(once) };
  expect((await createHeadroom().session().process(call)).text).toBe(textOf(once));
});

test.each([{ guard: "no" }, { args: "a b" }, { redact: /key/ }, { stages: 1 }, { gaurd: false }])(
  "%o is refused by name",
  async (option) => {
    await expect(runRelay({ command: "unused", ...option })).rejects.toMatchObject({
      code: "INVALID_OPTIONS",
      message: expect.stringContaining(`"${Object.keys(option)}"`),
    });
  },
);
