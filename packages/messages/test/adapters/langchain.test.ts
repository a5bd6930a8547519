import {
  mapChatMessagesToStoredMessages,
  mapStoredMessagesToChatMessages,
} from "@langchain/core/messages";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, providerStrategy, tool, toolRetryMiddleware } from "langchain";
import { expect, test, vi } from "vitest";
import { headroomMiddleware } from "../../src/adapters/langchain.ts";
import { listToolCalls } from "../../src/index.ts";
import { prose } from "../support/histories.ts";
import { strictProvider } from "../support/strict-provider.ts";
import { clients, langChainModels, schema } from "./clients.ts";

const client = clients["langchain on Anthropic"];
const LOGS = Array.from({ length: 8 }, (_, step) => prose(step, 10));
const outputsOf = (messages) => listToolCalls(messages).map(({ output }) => output);

/** The model reads one text twice, and then writes the pointer that it got into a call. */
async function writePointer(options) {
  const { url } = await strictProvider(3, (step, body) => {
    if (step < 2) return {};
    return { name: "save", input: { text: outputsOf(JSON.parse(body).messages)[1] } };
  });
  const save = vi.fn(() => "saved");
  const { messages } = await createAgent({
    model: langChainModels.anthropic(url),
    tools: [
      tool(() => LOGS[0], { name: "lookup", schema }),
      tool(save, { name: "save", schema: { type: "object" } }),
    ],
    middleware: [headroomMiddleware(options)],
  }).invoke({ messages: "Copy it." });
  return { save, answer: messages.at(-2) };
}

test("a call that holds a pointer is answered with an error, and never runs", async () => {
  const { save, answer } = await writePointer();
  expect(save).not.toHaveBeenCalled();
  expect(answer).toMatchObject({ name: "save", status: "error" });
});

test("with guard: false, a call that holds a pointer runs", async () => {
  const { save } = await writePointer({ guard: false });
  expect(save.mock.calls[0][0].text).toContain("[same as");
  expect(() => headroomMiddleware({ guard: "no" })).toThrow(/"guard"/);
});

test("a tool that throws does not end the run, and the model gets its message", async () => {
  const { url } = await strictProvider(1);
  const lookup = () => Promise.reject(new TypeError("no such step"));
  const answer = (await client({ url, lookup, options: {} })()).at(-2);
  expect(answer).toMatchObject({
    status: "error",
    content: expect.stringContaining("no such step"),
  });
});

test("middleware further out still sees a tool's error, and can retry", async () => {
  const { url } = await strictProvider(1);
  const lookup = vi.fn(() => "found").mockRejectedValueOnce(new TypeError("busy"));
  const before = [toolRetryMiddleware({ retryOn: [TypeError], initialDelayMs: 0 })];
  expect(outputsOf(await client({ url, lookup, before, options: {} })())).toEqual(["found"]);
});

test("the recall tool passes the strict mode of responseFormat, and has no type that Gemini refuses", async () => {
  const { url, received, refusals } = await strictProvider(0);
  // LangChain would ask for ever, since this model never answers in the format.
  const stop = new AbortController();
  const fetchOnce = (...request) => fetch(...request).finally(() => stop.abort());
  const agent = createAgent({
    model: new ChatOpenAI({
      model: "m",
      apiKey: "key",
      configuration: { baseURL: url, fetch: fetchOnce },
    }),
    responseFormat: providerStrategy(schema),
    middleware: [headroomMiddleware({ budget: 2000 })],
  });
  await expect(agent.invoke({ messages: "Answer." }, { signal: stop.signal })).rejects.toThrow();
  expect(refusals).toEqual([]);
  const { strict, parameters } = JSON.parse(received[0].body).tools[0].function;
  expect(strict).toBe(true);
  expect(new Set(Object.values(parameters.properties).map(({ type }) => type))).toEqual(
    new Set(["string", "integer"]),
  );
});

test("with no summariser the stored history keeps the originals, and one is recalled after a restart", async () => {
  const setup = { lookup: ({ step }) => LOGS[step], options: { budget: 1600 } };
  const before = await strictProvider(LOGS.length);
  const file = JSON.stringify(
    mapChatMessagesToStoredMessages(await client({ ...setup, url: before.url })()),
  );
  expect(outputsOf(JSON.parse(file))).toEqual(LOGS);

  vi.resetModules();
  const restarted = await import("../../src/adapters/langchain.ts");
  const { url, received, refusals } = await strictProvider(LOGS.length + 1, (_step, body) => ({
    name: "headroom_recall",
    input: { id: /aside-\d+/.exec(body)[0] },
  }));
  const chat = client({
    url,
    lookup: setup.lookup,
    before: [restarted.headroomMiddleware(setup.options)],
  });
  await chat(mapStoredMessagesToChatMessages(JSON.parse(file)));
  expect([...before.refusals, ...refusals]).toEqual([]);
  expect(received[0].body).not.toContain(LOGS[0].slice(0, 30));
  expect(outputsOf(JSON.parse(received[1].body).messages).at(-1)).toContain(LOGS[0]);
});
