import { describe, expect, test, vi } from "vitest";
import {
  compressMessages,
  headroomFetch,
  listToolCalls,
  retrieveFromMessages,
  retrieveTool,
} from "../../src/index.ts";
import { history, occurrences, prose, shapes, table } from "../support/histories.ts";
import { recordingServer } from "../support/server.ts";

const LOG = prose("log");
const JSON_TYPE = { "content-type": "application/json" };
const DATA = table("data");
const messages = history(shapes.anthropic, [LOG, LOG]);
const BODY = JSON.stringify({ messages });
const compressed = async () =>
  JSON.stringify({ messages: (await compressMessages(messages)).messages });

/** Sends one request through headroomFetch, and gives what a real server received. */
async function send(path, init, toArguments = (url, init) => [url, init], options = {}) {
  const { url, received } = await recordingServer();
  const figures = [];
  const fetch = headroomFetch({ ...options, onResult: (stats) => figures.push(stats) });
  await fetch(...toArguments(url + path, { method: "POST", duplex: "half", ...init }));
  return { ...received[0], stats: figures[0] };
}

describe("bytes", () => {
  test("everything around a result stays as it was written", async () => {
    const [, rewritten] = listToolCalls((await compressMessages(messages)).messages);
    const [ask, call, result, again] = messages.map((message) =>
      JSON.stringify(message, null, "\t"),
    );
    const bodyWith = (text) => `\uFEFF {"messages": ["shadowed by the next"],\r\n
      "seed":1234567890123456789, "x":[2.50,-0,1e400,"\\u00e9\\/\\ud800é🙂"], "2":1, "1":2,
      "deep":${"[".repeat(100_000)}${"]".repeat(100_000)},
      "m\\u0065ssages" : [${ask},${call},${result},
        {"role":"assistant","content":[{"type":"thinking","thinking":"]}\\"","signature":"c2ln"}]},
        ${again}, {"role":"user","content":[{"type":"image","source":{"data":"AA=="}},
        {"content" :  ${JSON.stringify(text)} ,"type":"tool_result","tool_use_id":"call_1",
         "cache_control":{"type":"ephemeral"},"unknown":9007199254740993}]} ] }\n`;
    const { body } = await send("/v1/messages", { body: Buffer.from(bodyWith(LOG)) });
    expect(rewritten.output.length).toBeLessThan(LOG.length);
    expect(body).toBe(bodyWith(rewritten.output));
  });

  test("numbers inside a result that is data keep their spelling", async () => {
    const numbers = '"id": 1234567890123456789, "price": 2.50, "z": -0, "big": 1e400';
    const contents = history(shapes.gemini, [{ ...DATA, numbers: 0 }]);
    const request = JSON.stringify({ contents }).replace('"numbers":0', numbers);
    const { body, stats } = await send("/v1beta/models/m:generateContent", { body: request });
    expect(stats.compressed).toBe(1);
    for (const spelling of ["1234567890123456789", "2.50", "-0", "1e400"]) {
      expect(body).toContain(spelling);
    }
  });

  test("how the client spaces its JSON does not change a result", async () => {
    const contents = history(shapes.gemini, [DATA, { small: [1, 2] }, DATA]);
    const request = JSON.stringify({ generateContentRequest: { contents } }, null, 2);
    const { body } = await send("/v1beta/models/m:countTokens", { body: request });
    const expected = (await compressMessages(contents)).messages;
    expect(JSON.parse(body).generateContentRequest.contents).toEqual(expected);
  });
});

describe("where the server holds or edits the history", () => {
  test.each([
    ["/v1/messages", { context_management: { edits: [{ type: "clear_tool_uses_20250919" }] } }],
    ["/v1/messages", { context_management: { edits: [{ type: "compact_20260112" }] } }],
    ["/v1/messages", { context_management: { edits: [{ type: "not_yet_invented" }] } }],
    ["/v1/responses", { context_management: [{ type: "compaction" }] }],
    ["/v1/responses", { truncation: "auto" }],
    ["/v1/responses", { previous_response_id: "resp_1" }],
    ["/v1/responses", { conversation: { id: "conv_1" } }],
    ["/v1/responses/compact", {}],
    ["/v1/responses", { multi_agent: { enabled: true } }],
    ["/v1/messages", { compaction: { type: "summarize" } }],
    ["/v1/models/m:generateContent", { cachedContent: "cachedContents/1" }],
  ])("%s with %j compresses, but makes no reference", async (path, fields) => {
    const [key, shape] = path.includes("responses")
      ? ["input", shapes.responses]
      : path.includes("messages")
        ? ["messages", shapes.anthropic]
        : ["contents", shapes.gemini];
    const request = { ...fields, [key]: history(shape, [LOG, DATA, LOG]) };
    const { body, stats } = await send(path, { body: JSON.stringify(request) });
    expect(occurrences(body, JSON.stringify(LOG))).toBe(2);
    expect(stats).toMatchObject({
      compressed: 1,
      references: 0,
      reasons: [expect.stringContaining(Object.keys(fields)[0] ?? "compact")],
    });
  });

  test.each([
    ["/v1/chat/completions", { transforms: ["middle-out"] }, "middle-out"],
    ["/v1/chat/completions", { plugins: [{ id: "context-compression" }] }, "context-compression"],
    ["/api/chat", {}, "truncate"],
  ])("%s with %j makes no reference", async (path, fields, reason) => {
    const request = { ...fields, messages: history(shapes.chat, [LOG, DATA, LOG]) };
    const { stats } = await send(path, { body: JSON.stringify(request) });
    const reasons = [expect.stringContaining(reason)];
    expect(stats).toMatchObject({ compressed: 1, references: 0, reasons });
  });

  test.each([
    { transforms: [], plugins: [{ id: "web" }, { id: "context-compression", enabled: false }] },
    { context_management: { edits: [{ type: "clear_thinking_20251015" }] } },
    { multi_agent: { enabled: false }, compaction: null },
    { context_management: null, truncation: "disabled", previous_response_id: null, thread: null },
  ])("%j leaves references on", async (fields) => {
    const { stats } = await send("/v1/messages", { body: JSON.stringify({ ...fields, messages }) });
    expect(stats).toMatchObject({ references: 1, reasons: [] });
  });
});

test.each([
  ["/model/us.anthropic.claude%3A0/invoke", "anthropic", (messages) => ({ messages })],
  ["/model/m/converse-stream", "bedrock", (messages) => ({ messages })],
  [
    "/v1internal:streamGenerateContent?alt=sse",
    "gemini",
    (contents) => ({ request: { contents } }),
  ],
  ["/serving-endpoints/x/invocations", "chat", (messages) => ({ messages })],
  ["/v1beta/interactions", "geminiInteractions", (input) => ({ input })],
  ["/gateway/anything", "chat", (messages) => ({ tools: [], messages })],
  [
    "/v1/messages/batches",
    "anthropic",
    (messages) => ({ requests: [{ params: { messages } }, { params: { messages } }] }),
  ],
  ["/api/chat", "ollama", (messages) => ({ truncate: false, messages })],
  ["/v1/chat/completions/?a=b", "chat", (messages) => ({ messages })],
])("%s is compressed", async (path, shape, requestOf) => {
  const original = history(shapes[shape], [LOG, DATA, LOG]);
  const { body } = await send(path, {
    body: JSON.stringify(requestOf(original)),
    headers: JSON_TYPE,
  });
  const { messages, stats } = await compressMessages(original);
  expect(stats.compressed).toBe(2);
  expect(body).toBe(JSON.stringify(requestOf(messages)));
});

test("a history posted to a path that is no model's goes as it came, with the reason", async () => {
  const { body, stats } = await send("/chats/7/save", { body: BODY, headers: JSON_TYPE });
  expect(body).toBe(BODY);
  expect(stats.reasons).toEqual([expect.stringContaining("a call to a model")]);
});

test("with Anthropic's compaction beta no request has a reference, so none changes later", async () => {
  const headers = { "anthropic-beta": "other,compact-2026-09-04" };
  expect((await send("/v1/messages", { body: BODY, headers })).body).toBe(BODY);
});

describe("with a budget", () => {
  const logs = Array.from({ length: 9 }, (_, index) => prose(index, 10));
  const { name } = retrieveTool;
  const statsFor = async (fields, messages = history(shapes.anthropic, logs)) => {
    const body = JSON.stringify({ messages, ...fields });
    return (await send("/v1/messages", { body }, undefined, { budget: 1500 })).stats;
  };

  test.each([
    { tools: [{ name }] },
    { tools: [{ type: "function", function: { name } }] },
    { tools: [{ type: "namespace", name: "own", tools: [{ name }] }] },
    { tools: [{ functionDeclarations: [{ name }] }] },
    { toolConfig: { tools: [{ toolSpec: { name } }] } },
  ])("%j is a way back", async (fields) => {
    expect((await statsFor(fields)).setAside).not.toEqual([]);
  });

  test.each([
    [{}, "recall tool"],
    [{ tools: [{ name: "headroom_retrieve" }] }, "recall tool"],
    [{ tools: [{ name }], truncation: "auto" }, "truncation"],
  ])("%j withholds nothing", async (fields, reason) => {
    const { setAside, reasons } = await statsFor(
      fields,
      history(shapes.chat, [...logs, prose("huge", 200)]),
    );
    expect(setAside).toEqual([]);
    expect(reasons.at(-1)).toMatch(new RegExp(`budget is off.*${reason}`));
  });

  const change = (type, tool = { type: "tool_reference", name }) => ({
    role: "system",
    content: [{ type, tool }],
  });
  const deferred = { name, defer_loading: true };
  test.each([
    ["defined by a message", [], [change("tool_addition", { definition: { name } })], true],
    ["deferred", [deferred], [], false],
    ["deferred, then added", [deferred], [change("tool_addition")], true],
    ["deferred, beside a search tool", [deferred, { type: "tool_search" }], [], true],
    ["removed", [{ name }], [change("tool_removal")], false],
    ["removed, then added", [{ name }], [change("tool_removal"), change("tool_addition")], true],
  ])("a recall tool that is %s", async (_name, tools, changes, isWayBack) => {
    const { setAside } = await statsFor({ tools }, [
      ...changes,
      ...history(shapes.anthropic, logs),
    ]);
    expect(setAside.length > 0).toBe(isWayBack);
  });

  test("a recall tool under a name of the user's is a way back", async () => {
    const body = JSON.stringify({
      tools: [{ name: "again" }],
      messages: history(shapes.chat, logs),
    });
    const options = { budget: 1500, recallToolName: "again" };
    expect((await send("/v1/messages", { body }, undefined, options)).stats.setAside).not.toEqual(
      [],
    );
  });

  test("an id on Gemini's wire is the one in the AI SDK's messages", async () => {
    const wrapped = [DATA, ...logs].map((content) => ({ name: "lookup", content }));
    const { setAside } = await statsFor({ tools: [{ name }] }, history(shapes.gemini, wrapped));
    const stored = history(shapes.aiSdk, [DATA, ...logs]);
    expect(await retrieveFromMessages(stored, { id: setAside[0].id })).toContain("data-273");
    expect(await retrieveFromMessages(stored, { id: setAside[1].id })).toContain(logs[0]);
  });
});

describe("ways to call fetch", () => {
  const bodies = {
    string: (text) => text,
    bytes: (text) => new TextEncoder().encode(text),
    blob: (text) => new Blob([text]),
    stream: (text) => new Blob([text]).stream(),
  };
  const callers = {
    "a URL": (url, init) => [new URL(url), init],
    "a Request": (url, init) => [new Request(url, init)],
  };

  describe.each(Object.entries(callers))("%s", (_name, caller) => {
    test.each(Object.entries(bodies))("with a %s body", async (_kind, toBody) => {
      for (const [text, expected] of [
        [BODY, await compressed()],
        ['{"messages": []}', '{"messages": []}'],
      ]) {
        const headers = { "x-api-key": "key", "content-length": String(text.length) };
        const seen = await send("/v1/messages?beta=true", { body: toBody(text), headers }, caller);
        expect(seen).toMatchObject({ body: expected, headers: { "x-api-key": "key" } });
      }
    });
  });

  test("another request reaches the given fetch with its very arguments", async () => {
    const response = new Response("reply");
    const inner = vi.fn(async () => response);
    for (const [path, init] of [
      ["/v1/embeddings", { method: "POST", body: BODY }],
      ["/v1/files?next=/messages", { method: "POST", body: BODY }],
      ["/v1/messages", { method: "POST", body: new FormData() }],
      ["/v1/responses", undefined],
    ]) {
      expect(await headroomFetch({ fetch: inner })(path, init)).toBe(response);
      expect(inner.mock.lastCall[1]).toBe(init);
    }
  });

  test("an abort reaches the request", async () => {
    const controller = new AbortController();
    const { url } = await recordingServer(() => controller.abort());
    const init = { method: "POST", body: BODY, signal: controller.signal };
    await expect(headroomFetch()(`${url}/v1/messages`, init)).rejects.toThrow(/abort/i);
  });
});

describe("failing open", () => {
  test.each([
    ["no list", { body: '{"prompt":"Hello."}' }],
    ["not JSON", { body: BODY.slice(0, -1) }],
    ["not JSON in UTF-8", { body: Buffer.from(BODY.replace("Look", "Löök"), "latin1") }],
    ["more than", { body: `{"messages":[${"{},".repeat(1_100_000)}{}]}` }],
    ["signed", { body: BODY, headers: { authorization: "AWS4-HMAC-SHA256 Credential=x" } }],
    ["signed", { body: BODY, headers: { "content-digest": "sha-256=:AA==:" } }],
  ])("a body that is %s goes as it came, with the reason", async (reason, init) => {
    const { bytes, stats } = await send("/v1/messages", init);
    expect(bytes.equals(Buffer.from(init.body))).toBe(true);
    expect(stats.reasons).toEqual([expect.stringContaining(reason)]);
  });

  test("a callback that throws or rejects changes nothing", async () => {
    const { url, received } = await recordingServer();
    for (const onResult of [() => JSON.parse("{"), () => Promise.reject(new Error("no"))]) {
      await headroomFetch({ onResult })(`${url}/v1/messages`, { method: "POST", body: BODY });
      expect(received.at(-1).body).toBe(await compressed());
    }
  });
});
