import { modelMessageSchema } from "ai";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs } from "../../../test/support/generators.ts";
import { compressMessages, listToolCalls, restoreMessages, textSlots } from "../src/index.ts";
import { createMessageReader } from "../src/transcripts.ts";
import { asData, history, prose, shapes, table, turns } from "./support/histories.ts";

const LOG = prose("log");
const DATA = table("data");
const JSON_TEXT = JSON.stringify(DATA, null, 2);

/** Compresses, checks how many texts changed and that they come back, and gives the result. */
async function roundTrip(original, compressed) {
  const { messages, stats } = await compressMessages(original);
  expect(stats.compressed).toBe(compressed);
  expect(asData(await restoreMessages(messages))).toEqual(asData(original));
  return messages;
}

describe("Anthropic", () => {
  const [call] = turns(shapes.anthropic, [""]);
  const result = (fields) => ({
    role: "user",
    content: [{ type: "tool_result", tool_use_id: "call_0", ...fields }],
  });

  test("changes only the text parts of a result", async () => {
    const image = { type: "image", source: { type: "base64", data: "AAAA" } };
    const document = { type: "document", source: { type: "text", data: JSON_TEXT } };
    const text = { type: "text", text: JSON_TEXT, cache_control: { type: "ephemeral" } };
    const messages = await roundTrip([call, result({ content: [image, text, document] })], 1);
    const shorter = { ...text, text: expect.not.stringContaining(JSON_TEXT) };
    expect(messages[1]).toEqual(result({ content: [image, shorter, document] }));
  });

  test("a running call has several results, and either flag marks an error", async () => {
    const original = [
      call,
      result({ content: LOG, status: "running" }),
      result({ status: "running" }),
      result({ content: JSON_TEXT, status: "failed" }),
      result({ content: "no", is_error: true }),
    ];
    await roundTrip(original, 1);
    expect(listToolCalls(original).map(({ isError }) => isError)).toEqual([undefined, true, true]);
  });
});

test.each([
  ["anthropic", (call) => call.content[0], { caller: { type: "code_execution_20260120" } }],
  ["responses", (call) => call, { caller: { type: "program" } }],
  [
    "aiSdk",
    (call) => call.content[0],
    { providerOptions: { anthropic: { caller: { type: "code_execution_20260120" } } } },
  ],
])("%s: a result that a program reads is untouched, and not a base", async (name, part, fields) => {
  const original = turns(shapes[name], [DATA, LOG, LOG]);
  for (const call of [original[0], original[2]]) Object.assign(part(call), fields);
  await roundTrip(original, 0);
});

describe("OpenAI Chat Completions", () => {
  test("custom tools, broken arguments, text parts and the function role", async () => {
    const original = [
      {
        role: "assistant",
        tool_calls: [
          { id: "a", type: "custom", custom: { name: "sql", input: "select 1" } },
          { id: "b", type: "function", function: { name: "find", arguments: '{"q":' } },
        ],
      },
      { role: "tool", tool_call_id: "b", content: [{ type: "text", text: LOG }] },
      { role: "tool", tool_call_id: "a", content: JSON_TEXT },
      { role: "assistant", function_call: { name: "old", arguments: "{}" } },
      { role: "function", name: "old", content: LOG },
    ];
    await roundTrip(original, 2);
    expect(listToolCalls(original).map(({ tool, input }) => [tool, input])).toEqual([
      ["sql", "select 1"],
      ["find", '{"q":'],
      ["old", {}],
    ]);
  });

  test("an id that the server reuses means its latest call", () => {
    const turn = (tool) => shapes.chat.turn({ id: "0", tool, input: {}, output: tool });
    const calls = listToolCalls([...turn("first"), ...turn("second")]);
    expect(calls.map(({ tool }) => tool)).toEqual(["first", "second"]);
  });
});

describe("OpenAI Responses", () => {
  const part = { type: "input_text", text: JSON_TEXT, prompt_cache_breakpoint: {} };
  const shell = [{ stdout: JSON_TEXT, stderr: "", outcome: { type: "exit", exit_code: 0 } }];

  test.each([
    ["custom_tool", { name: "sql", input: "select" }, { call_id: "1", output: [part] }, "sql"],
    ["shell", { action: { commands: ["ls"] } }, { call_id: "1", output: shell }, "shell"],
    ["local_shell", { action: { command: ["ls"] } }, { id: "1", output: JSON_TEXT }, "local_shell"],
    ["apply_patch", { operation: {} }, { call_id: "1", output: JSON_TEXT }, "apply_patch"],
  ])("%s calls", async (kind, call, result, tool) => {
    const original = [
      { type: `${kind}_call`, id: "item_1", call_id: "1", ...call },
      { type: `${kind}_call_output`, ...result },
    ];
    await roundTrip(original, 1);
    expect(listToolCalls(original)).toMatchObject([{ tool, output: JSON_TEXT }]);
  });

  test.each([
    [{ type: "item_reference", id: "rs_1" }, 1],
    [{ type: "item_reference", id: "cmp_1" }, 0],
    [{ id: "cmp_1" }, 0],
  ])("a reference crosses %j only if that cannot be a compaction", async (item, compressed) => {
    const { responses } = shapes;
    await roundTrip([...turns(responses, [LOG]), item, ...turns(responses, [LOG], 1)], compressed);
  });
});

describe("Gemini", () => {
  const { gemini } = shapes;
  const responseOf = (messages) => messages.at(-1).parts[0].functionResponse.response;

  test.each([
    ["data", DATA],
    ["data under output", { output: DATA }],
    ["a string that holds JSON", { output: JSON_TEXT }],
    ["a string under another key", { result: JSON_TEXT }],
    ["a string under __proto__", JSON.parse(`{"__proto__":${JSON.stringify(JSON_TEXT)}}`)],
    ["data that resembles a compressed response", { output: JSON_TEXT, headroom: "123456789" }],
  ])("%s stays an object and comes back as it was", async (_name, response) => {
    const messages = await roundTrip(history(gemini, [response]), 1);
    expect(JSON.stringify(responseOf(messages)).length).toBeLessThan(JSON_TEXT.length);
    expect(Object.getPrototypeOf(responseOf(messages))).toBe(Object.prototype);
  });

  test("an error stays under its key", async () => {
    const messages = await roundTrip(history(gemini, [{ error: DATA }]), 1);
    expect(responseOf(messages).error).toEqual(expect.any(String));
  });

  test("data that may name its media stays data", async () => {
    const original = history(gemini, [{ ...DATA, image: { $ref: "a.png" } }]);
    original[2].parts[0].functionResponse.parts = [{ inlineData: { displayName: "a.png" } }];
    await roundTrip(original, 0);
  });

  test("a response never grows by its escapes, and what was not sent is not a base", async () => {
    const cell = fc.constantFrom('"', "\\", '"a","b"', "plain", 7, null);
    const response = fc.record({
      rows: fc.array(fc.record({ key: cell, b: cell }), { size: "large" }),
    });
    await fc.assert(
      fc.asyncProperty(response, async (data) => {
        const original = history(gemini, [data, data, { ...data, more: 1 }]);
        const { messages } = await compressMessages(original);
        for (const [index, message] of messages.entries()) {
          const limit = JSON.stringify(original[index]).length;
          expect(JSON.stringify(message).length).toBeLessThanOrEqual(limit);
        }
        expect(await restoreMessages(messages)).toEqual(JSON.parse(JSON.stringify(original)));
      }),
      runs(25),
    );
  });

  test("calls without ids pair in order, past one that was never answered", () => {
    const call = (args) => ({ function_call: { name: "read", args } });
    const answer = (output) => ({ function_response: { name: "read", response: { output } } });
    const calls = listToolCalls([
      { role: "model", parts: [call("abandoned")] },
      gemini.user("Stop. Do this instead."),
      { role: "model", parts: [call("a")] },
      { role: "model", parts: [call("b")] },
      { role: "user", parts: [answer("A"), answer("B"), answer("one too many")] },
    ]);
    expect(calls.map(({ input, output }) => input + output)).toEqual(["abandoned", "aA", "bB"]);
  });
});

describe("AI SDK", () => {
  const withOutput = (output) => {
    const original = history(shapes.aiSdk, [""]);
    original[2].content[0].output = output;
    return original;
  };
  const providerOptions = { anthropic: { cacheControl: { type: "ephemeral" } } };

  test.each([
    [{ type: "json", value: DATA, providerOptions }, "text"],
    [{ type: "json", value: DATA.orders }, "text"],
    [{ type: "error-json", value: DATA }, "error-text"],
    [{ type: "text", value: JSON_TEXT }, "text"],
    [{ type: "error-text", value: JSON_TEXT }, "error-text"],
    [{ type: "content", value: [{ type: "text", text: JSON_TEXT }] }, "content"],
  ])("output %# is a valid message and comes back as the type it was", async (output, type) => {
    const message = (await roundTrip(withOutput(output), 1))[2];
    expect(modelMessageSchema.parse(message)).toEqual(message);
    expect(message.content[0].output).toMatchObject({
      type,
      ...(output.providerOptions && { providerOptions }),
    });
  });

  test("a denial, and data that JSON cannot hold, pass untouched", async () => {
    for (const output of [
      { type: "execution-denied", reason: JSON_TEXT },
      { type: "json", value: { ...DATA, big: 1n } },
    ]) {
      const original = withOutput(output);
      expect((await compressMessages(original)).messages).toEqual(original);
    }
  });
});

describe("other shapes", () => {
  const own = (id) => [
    { kind: "ask", id, name: "lookup" },
    { kind: "answer", id, body: { text: LOG } },
  ];

  test.each([
    own("1")[1],
    "text",
    { role: "tool", callId: "1", content: LOG },
    { role: "assistant", content: "", toolCalls: [{ name: "lookup" }] },
    { role: "assistant", parts: [{ type: "tool-lookup", output: LOG }] },
    { role: "user", content: [{ type: "function_result", result: LOG }] },
    { role: "user", text: LOG },
  ])("message %# is named in the reasons", async (message) => {
    const original = [shapes.chat.user("Hello."), message];
    const { messages, stats } = await compressMessages(original);
    expect(messages).toEqual(original);
    expect(stats.reasons).toEqual([expect.stringContaining("position 1")]);
  });

  test("talk, media and the server's own tools give no reason", async () => {
    const { stats } = await compressMessages([
      { role: "system", content: "Be brief." },
      { role: "user", content: [{ type: "image", source: {} }] },
      { role: "assistant", content: null, tool_calls: [], function_call: null },
      {
        role: "assistant",
        content: [{ type: "server_tool_use" }, { type: "web_search_tool_result" }],
      },
      { type: "reasoning", summary: [] },
      { type: "web_search_call", id: "ws_1" },
      ...Object.values(shapes).flatMap((shape) => history(shape, ["ok"])),
    ]);
    expect(stats.reasons).toEqual([]);
  });

  test("a user can add one", async () => {
    const shape = ({ kind, id, name, body }, reader) => {
      if (kind === "ask") reader.call({ id, tool: name });
      if (kind === "answer") reader.result({ id, slots: textSlots(body.text, ["body", "text"]) });
    };
    const [original, options] = [[...own("1"), ...own("2")], { shapes: [shape] }];
    const { messages, stats } = await compressMessages(original, options);
    expect(stats).toMatchObject({ references: 1, reasons: [] });
    expect(await restoreMessages(messages, options)).toEqual(original);
  });
});

test("a reader gives what each message holds, as the messages come", () => {
  const reader = createMessageReader();
  const { user, compaction } = shapes.responses;
  const [call, result] = turns(shapes.responses, ["text"]);
  const made = { id: "call_0", tool: "lookup", input: { step: 0 } };
  const answer = { kind: "result", id: "call_0", isError: false, texts: ["text"] };
  expect([user("Hi."), call, result, compaction, result, 7].flatMap(reader.read)).toEqual([
    { kind: "user", texts: ["Hi."] },
    { kind: "call", call: made },
    { ...answer, call: made },
    { kind: "compaction" },
    { ...answer, call: undefined },
    { kind: "unknown" },
  ]);
});

test("pi does not send a reply that broke off, so its call is no base", async () => {
  const [call] = shapes.pi.turn({ id: "1", tool: "write", input: { LOG }, output: "" });
  await roundTrip([{ ...call, stopReason: "aborted" }, ...turns(shapes.pi, [LOG])], 0);
});

test("a message with any field damaged never throws, and loses nothing", async () => {
  const pathsIn = (value) =>
    typeof value === "object" && value
      ? Object.keys(value).flatMap((key) => [
          [key],
          ...pathsIn(value[key]).map((rest) => [key, ...rest]),
        ])
      : [];
  for (const shape of Object.values(shapes)) {
    const intact = history(shape, [prose("short", 10), prose("short", 10)]);
    for (const path of pathsIn(intact)) {
      for (const junk of [null, "text", [null], {}]) {
        const damaged = structuredClone(intact);
        path.slice(0, -1).reduce((parent, key) => parent[key], damaged)[path.at(-1)] = junk;
        const options = { include: ["tool", "user"] };
        const { messages } = await compressMessages(damaged, options);
        expect(await restoreMessages(messages, options)).toEqual(damaged);
      }
    }
  }
});

test("LangChain: a result that Anthropic's code execution reads is untouched", async () => {
  const original = turns(shapes.storedLangChain, [JSON_TEXT]);
  const caller = { type: "code_execution_20260120" };
  original[0].data.content = [{ type: "tool_use", id: "call_0", name: "lookup", caller }];
  await roundTrip(original, 0);
});

test("LangChain: a computer's screenshot is an image, not text to point at", async () => {
  const original = turns(shapes.storedLangChain, Array(2).fill(`data:image/png;base64,${LOG}`));
  for (const at of [1, 3]) original[at].data.additional_kwargs = { type: "computer_call_output" };
  await roundTrip(original, 0);
});

test.each([
  { type: "configuration_update", reasoning: { effort: "high" } },
  { type: "clock_call", id: "c", call_id: "c" },
  { type: "clock_call_output", call_id: "c", output: "12:00" },
  { type: "current_time_reminder", id: "r", current_time: "12:00" },
  { type: "multi_agent_call", call_id: "m" },
  { type: "agent_message", author: "/root", recipient: "/root/a", content: [] },
  { type: "video_read_call_output", call_id: "v" },
  { role: "system", content: [{ type: "tool_addition", tool: { name: "a" } }] },
  { role: "system", content: [{ type: "tool_removal", tool: { name: "a" } }] },
  { role: "model", parts: [{ toolCall: { id: "s" } }, { toolResponse: { id: "s" } }] },
  { type: "google_search_result", call_id: "s" },
  { type: "thought", signature: "c2ln" },
])("a message with nothing to rewrite is understood: %j", async (message) => {
  expect((await compressMessages([message])).stats.reasons).toEqual([]);
});
