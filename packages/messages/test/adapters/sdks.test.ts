import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import { generateText, jsonSchema, stepCountIs, streamText, tool, wrapLanguageModel } from "ai";
import { createHeadroom, memoryStore } from "headroom";
import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import {
  headroomFetch,
  headroomMiddleware,
  listToolCalls,
  restoreMessages,
} from "../../src/index.ts";
import { ANSWER, fakeModel } from "../support/fake-model.ts";
import { asData, occurrences, prose, table } from "../support/histories.ts";

const LOG = prose("sdk");
const OUTPUTS = [LOG, table("sdk"), "ok", LOG];
const lookup = ({ step }) => OUTPUTS[step];
const lookupText = (input) =>
  typeof lookup(input) === "string" ? lookup(input) : JSON.stringify(lookup(input));
const schema = { type: "object", properties: { step: { type: "number" } } };
const ask = () => ({ role: "user", content: "Look it up." });

async function anthropicLoop({ url, stream, options }) {
  const client = new Anthropic({ apiKey: "key", baseURL: url, fetch: fetchFor(options) });
  const request = {
    model: "m",
    max_tokens: 99,
    tools: [{ name: "lookup", input_schema: schema }],
    messages: [ask()],
  };
  for (;;) {
    const { content } = await (stream
      ? client.messages.stream(request).finalMessage()
      : client.messages.create(request));
    const { type, id, input, text } = content.at(-1);
    if (type === "text") return text;
    const result = {
      type: "tool_result",
      tool_use_id: id,
      content: [{ type: "text", text: lookupText(input), cache_control: { type: "ephemeral" } }],
    };
    request.messages.push({ role: "assistant", content }, { role: "user", content: [result] });
  }
}

async function anthropicRunner({ url, stream, options, thread = { thread: false } }) {
  const client = new Anthropic({ apiKey: "key", baseURL: url, fetch: fetchFor(options) });
  const runnable = { name: "lookup", input_schema: schema, parse: (x) => x, run: lookupText };
  const request = { model: "m", max_tokens: 99, messages: [ask()], tools: [runnable], stream };
  return (await client.beta.messages.toolRunner({ ...request, ...thread })).content.at(-1).text;
}

function chatLoop({ url, stream, options }) {
  const client = new OpenAI({ apiKey: "key", baseURL: url, fetch: fetchFor(options) });
  const runnable = { name: "lookup", parameters: schema, parse: JSON.parse, function: lookupText };
  const tools = [{ type: "function", function: runnable }];
  return client.chat.completions
    .runTools({ model: "m", messages: [ask()], tools, stream })
    .finalContent();
}

async function responsesLoop({ url, stream, options }) {
  const client = new OpenAI({ apiKey: "key", baseURL: url, fetch: fetchFor(options) });
  const tools = [{ type: "function", name: "lookup", parameters: schema }];
  const request = { model: "m", input: [ask()], tools };
  for (;;) {
    const { output, output_text } = await (stream
      ? client.responses.stream(request).finalResponse()
      : client.responses.create(request));
    const { call_id, arguments: input } = output[0];
    if (!call_id) return output_text;
    const result = lookupText(JSON.parse(input));
    request.input.push(...output, { type: "function_call_output", call_id, output: result });
  }
}

async function geminiLoop({ url, stream, options }) {
  const httpOptions = { baseUrl: url, fetch: fetchFor(options) };
  const tools = [{ functionDeclarations: [{ name: "lookup", parametersJsonSchema: schema }] }];
  const chat = new GoogleGenAI({ apiKey: "key", vertexai: false, httpOptions }).chats.create({
    model: "m",
    config: { tools },
  });
  for (let message = "Look it up."; ; ) {
    let reply = stream ? undefined : await chat.sendMessage({ message });
    if (stream) for await (const chunk of await chat.sendMessageStream({ message })) reply = chunk;
    if (!reply.functionCalls) return reply.text;
    const output = lookup(reply.functionCalls[0].args);
    const response = typeof output === "string" ? { output } : output;
    message = { functionResponse: { name: "lookup", response } };
  }
}

const aiSdkModels = {
  Anthropic: (baseURL) => createAnthropic({ apiKey: "key", baseURL })("m"),
  "OpenAI Chat": (baseURL) => createOpenAI({ apiKey: "key", baseURL }).chat("m"),
  "OpenAI Responses": (baseURL) => createOpenAI({ apiKey: "key", baseURL }).responses("m"),
};

async function aiSdkLoop(model, { stream, options, tools, providerOptions }) {
  const result = await (stream ? streamText : generateText)({
    model: options ? wrapLanguageModel({ model, middleware: headroomMiddleware(options) }) : model,
    prompt: "Look it up.",
    tools: tools ?? { lookup: tool({ inputSchema: jsonSchema(schema), execute: lookup }) },
    stopWhen: stepCountIs(9),
    maxOutputTokens: 99,
    providerOptions,
  });
  return { text: await result.text, stored: (await result.response).messages };
}

function fetchFor(options) {
  return options && headroomFetch(options);
}

async function bodiesOf(loop, settings) {
  const { url, received } = await fakeModel(OUTPUTS.length);
  expect(await loop({ url, ...settings })).toBe(ANSWER);
  return received.map(({ body }) => body);
}

const loops = [
  ["@anthropic-ai/sdk", "messages", anthropicLoop],
  ["@anthropic-ai/sdk tool runner", "messages", anthropicRunner],
  ["openai Chat Completions", "messages", chatLoop],
  ["openai Responses", "input", responsesLoop],
  ["@google/genai", "contents", geminiLoop],
  ...Object.entries(aiSdkModels).map(([name, model]) => [
    `ai with ${name}`,
    name.includes("Responses") ? "input" : "messages",
    async (settings) => (await aiSdkLoop(model(settings.url), settings)).text,
  ]),
];

describe.each(loops)("%s", (_name, key, loop) => {
  test.each([false, true])("a tool loop, stream: %s", async (stream) => {
    const figures = [];
    const plain = await bodiesOf(loop, { stream });
    const sent = await bodiesOf(loop, { stream, options: { onResult: (s) => figures.push(s) } });
    const whole = JSON.parse(sent.at(-1))[key];

    expect(sent).toHaveLength(OUTPUTS.length + 1);
    for (const [turn, body] of sent.entries()) {
      const messages = JSON.parse(body)[key];
      expect(body).toContain(JSON.stringify(whole.slice(0, messages.length)));
      expect(withoutResults(body, key)).toBe(withoutResults(plain[turn], key));
      expect(asData(await restoreMessages(messages))).toEqual(asData(JSON.parse(plain[turn])[key]));
    }
    const lastButOneLine = LOG.split("\n").at(-2);
    expect(occurrences(plain.at(-1), lastButOneLine)).toBe(2);
    expect(occurrences(sent.at(-1), lastButOneLine)).toBe(1);
    expect(occurrences(sent.at(-1), "delivery_status")).toBeLessThan(20);
    expect(figures.map(({ results }) => results)).toEqual([0, 1, 2, 3, 4]);
    expect(figures.at(-1)).toMatchObject({ compressed: 2, references: 1, reasons: [] });
  });
});

/** The received bytes with each result's value cut out. */
function withoutResults(body, key) {
  const messages = JSON.parse(body)[key];
  const results =
    key === "contents"
      ? messages.flatMap(({ parts }) => parts[0].functionResponse?.response ?? [])
      : listToolCalls(messages).map(({ output }) => output);
  return results.reduce((rest, result) => rest.replace(JSON.stringify(result), "…"), body);
}

test("the tool runner's default thread passes untouched, and onResult says why", async () => {
  const reasons = new Set();
  const options = { onResult: (stats) => reasons.add(stats.reasons[0]) };
  const plain = await bodiesOf(anthropicRunner, { thread: {} });
  expect(await bodiesOf(anthropicRunner, { thread: {}, options })).toEqual(plain);
  expect([...reasons]).toEqual(["sent as it came: the server holds this thread"]);
});

describe("the AI SDK", () => {
  test("stores the original results", async () => {
    const { url } = await fakeModel(OUTPUTS.length);
    const { stored } = await aiSdkLoop(aiSdkModels.Anthropic(url), { options: {} });
    const results = stored.filter(({ role }) => role === "tool");
    expect(results.map(({ content }) => content[0].output.value)).toEqual(OUTPUTS);
  });

  test.each([
    [
      "Anthropic",
      { anthropic: { contextManagement: { edits: [{ type: "clear_tool_uses_20250919" }] } } },
    ],
    ["OpenAI Responses", { openai: { truncation: "auto" } }],
  ])("makes no reference when %s may edit the history", async (name, providerOptions) => {
    const { url, received } = await fakeModel(OUTPUTS.length);
    await aiSdkLoop(aiSdkModels[name](url), { options: {}, providerOptions });
    expect(received.at(-1).body).toMatch(/"context_management"|"truncation"/);
    expect(occurrences(received.at(-1).body, JSON.stringify(LOG))).toBe(2);
  });

  test("leaves as data the result of a tool that the provider defines", async () => {
    const output = { type: "json", value: table("shell") };
    const call = { toolCallId: "1", toolName: "shell" };
    const params = {
      tools: [{ type: "provider", id: "openai.shell", name: "shell", args: {} }],
      prompt: [
        { role: "assistant", content: [{ type: "tool-call", ...call, input: {} }] },
        { role: "tool", content: [{ type: "tool-result", ...call, output }] },
      ],
    };
    const { transformParams } = headroomMiddleware();
    expect(await transformParams({ params })).toEqual(params);
    const own = await transformParams({ params: { ...params, tools: [] } });
    expect(own.prompt[1].content[0].output.type).toBe("text");
  });

  test("a tool saves an oversized result, and the model retrieves a line of it", async () => {
    const huge = prose("huge", 3000);
    const hidden = huge.split("\n")[1500];
    const headroom = createHeadroom({ recover: ["tool"], store: memoryStore() });
    const { name, description, inputSchema } = headroom.retrieveTool;
    const { url, received } = await fakeModel(2, (step, body) => {
      if (step === 0) return {};
      return { name, input: { id: body.includes(savedId) && savedId, offset: 1501, limit: 1 } };
    });
    let savedId = "";
    const tools = {
      lookup: tool({
        inputSchema: jsonSchema(schema),
        async execute(input) {
          const result = await headroom.session().process({ tool: "lookup", input, output: huge });
          savedId = result.persisted.id;
          return result.persisted ? result.text : huge;
        },
      }),
      [name]: tool({
        description,
        inputSchema: jsonSchema(inputSchema),
        execute: (input) => headroom.retrieve(input),
      }),
    };
    await aiSdkLoop(aiSdkModels.Anthropic(url), { options: {}, tools });
    expect(received[1].body.length).toBeLessThan(huge.length / 5);
    expect(received[1].body).not.toContain(hidden);
    expect(received[2].body).toContain(hidden);
  });
});
