import { CountTokensCommand, InvokeModelCommand } from "@aws-sdk/client-bedrock-runtime";
import {
  AIMessage,
  HumanMessage,
  mapChatMessagesToStoredMessages,
  ToolMessage,
  trimMessages,
} from "@langchain/core/messages";
import { MemorySaver } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { ChatOpenAI } from "@langchain/openai";
import * as agents from "@openai/agents";
import { createAgent, summarizationMiddleware, tool } from "langchain";
import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import * as forAiSdk from "../../src/adapters/ai-sdk.ts";
import * as forLangChain from "../../src/adapters/langchain.ts";
import * as forAgents from "../../src/adapters/openai-agents.ts";
import { compressMessages, listToolCalls, restoreMessages } from "../../src/index.ts";
import { fakeModel } from "../support/fake-model.ts";
import { history, prose, shapes, turns } from "../support/histories.ts";
import { recordingServer } from "../support/server.ts";
import { bedrockClient, clients } from "./clients.ts";

const LOGS = Array.from({ length: 10 }, (_, index) => prose(index, 10));
const options = { budget: 2400 };
const schema = { type: "object", properties: { step: { type: "number" } } };
const lookup = ({ step }) => LOGS[step];
const outputsOf = (messages) => listToolCalls(messages).map(({ output }) => output);

function langChainAgent(baseURL, middleware) {
  return createAgent({
    model: new ChatOpenAI({ model: "m", apiKey: "key", configuration: { baseURL } }),
    tools: [tool(lookup, { name: "lookup", description: "Looks up.", schema })],
    middleware,
    checkpointer: new MemorySaver(),
  });
}

async function runLangChain(agent) {
  const config = { configurable: { thread_id: "1" }, recursionLimit: 99 };
  await agent.invoke({ messages: "Look it up." }, config);
  return (await agent.graph.getState(config)).values.messages;
}

test.each(["langchain on OpenAI", "@openai/agents", "ai on OpenAI", "Bedrock Converse"])(
  "%s withholds nothing from a model that lacks the recall tool, and says why",
  async (name) => {
    const { url, received } = await fakeModel(LOGS.length);
    let reasons = [];
    const onResult = (stats) => ({ reasons } = stats);
    await clients[name]({ url, lookup, options: { ...options, onResult }, lacksRecall: true })();
    const { messages, input } = JSON.parse(received.at(-1).body);
    expect(outputsOf(messages ?? input)).toEqual(LOGS);
    expect(reasons).toEqual([expect.stringContaining("headroom_recall")]);
  },
);

describe("LangChain", () => {
  const instances = (outputs) => [
    new HumanMessage("Look it up."),
    ...outputs.flatMap((content, step) => {
      const call = { id: `call_${step}`, name: "lookup" };
      return [
        // As from Anthropic, whose calls LangChain holds twice.
        new AIMessage({
          content: [{ type: "tool_use", ...call, input: { step } }],
          tool_calls: [{ ...call, args: { step } }],
        }),
        new ToolMessage({ content, tool_call_id: call.id, artifact: step }),
      ];
    }),
  ];

  test.each([
    ["instances", (messages) => messages],
    ["JSON", (messages) => JSON.parse(JSON.stringify(messages))],
    ["stored messages", mapChatMessagesToStoredMessages],
  ])("compresses and restores %s", async (_name, convert) => {
    const original = convert(instances([LOGS[0], LOGS[0]]));
    const { messages, stats } = await compressMessages(original);
    expect(stats).toMatchObject({ references: 1, reasons: [] });
    expect(messages[4].constructor).toBe(original[4].constructor);
    expect(JSON.stringify(messages[4])).not.toContain(LOGS[0].split("\n")[5]);
    expect(outputsOf(original)).toEqual([LOGS[0], LOGS[0]]);
    expect(await restoreMessages(messages)).toStrictEqual(original);
  });

  test("its summariser fires by its own count, and not by ours", async () => {
    const summariesWith = async (tokenCounter) => {
      const { url } = await fakeModel(LOGS.length);
      const summariser = await fakeModel(0);
      const model = new ChatOpenAI({
        model: "m",
        apiKey: "key",
        configuration: { baseURL: summariser.url },
      });
      const summarise = summarizationMiddleware({
        model,
        trigger: { tokens: 1500 },
        keep: { messages: 2 },
        tokenCounter,
      });
      await runLangChain(langChainAgent(url, [summarise, forLangChain.headroomMiddleware(tight)]));
      return summariser.received.length;
    };
    const tight = { budget: 500 };
    expect(await summariesWith(undefined)).toBeGreaterThan(0);
    expect(await summariesWith(forLangChain.headroomTokenCounter(tight))).toBe(0);
  });

  test("trimMessages keeps what fits as it will be sent", async () => {
    const messages = instances(Array(8).fill(prose("same")));
    const tokenCounter = forLangChain.headroomTokenCounter();
    const maxTokens = await tokenCounter(messages);
    expect(maxTokens).toBeLessThan((await tokenCounter(messages.slice(0, 3))) * 4);
    expect(await trimMessages(messages, { maxTokens, tokenCounter })).toHaveLength(messages.length);
  });

  test("the retrieve tool reads the state in LangGraph's own tool node", async () => {
    const messages = instances(LOGS);
    const [{ id }] = (await compressMessages(messages, options)).stats.setAside;
    const tool_calls = [{ id: "x", name: "headroom_recall", args: { id } }];
    const node = new ToolNode([forLangChain.headroomRetrieveTool(options)]);
    const answer = await node.invoke({
      messages: [...messages, new AIMessage({ content: "", tool_calls })],
    });
    expect(answer.messages[0].content).toContain(LOGS[0]);
  });
});

test("the Agents SDK's tool reads only what was set aside in its own run", async () => {
  const [mine, other] = [{}, {}];
  const retrieve = forAgents.headroomRetrieveTool();
  const { input } = await forAgents.headroomInputFilter(options)({
    modelData: { input: history(shapes.agentsSdk, LOGS) },
    agent: { tools: [retrieve] },
    context: mine,
  });
  const args = JSON.stringify({ id: /aside-\d+/.exec(outputsOf(input)[0])[0] });
  expect(await retrieve.invoke({ context: mine }, args)).toContain(LOGS[0]);
  expect(await retrieve.invoke({ context: other }, args)).toContain("No result is stored");
});

test.each(["session", "history"])(
  "a second run of the Agents SDK keeps its %s whole",
  async (kept) => {
    const { url: baseURL, received } = await fakeModel(1, (_step, body) => ({
      name: "headroom_recall",
      input: { id: /aside-\d+/.exec(body)[0] },
    }));
    const model = new agents.OpenAIResponsesModel(new OpenAI({ apiKey: "key", baseURL }), "m");
    const agent = new agents.Agent({ name: "a", model, tools: [forAgents.headroomRetrieveTool()] });
    const earlier = turns(shapes.agentsSdk, LOGS, 1).map(({ id: _, ...item }) => ({
      ...item,
      status: "completed",
    }));
    const session =
      kept === "session" ? new agents.MemorySession({ initialItems: earlier }) : undefined;
    const input = [...(session ? [] : earlier), agents.user("Go on.")];
    const callModelInputFilter = forAgents.headroomInputFilter(options);
    const runner = new agents.Runner({ tracingDisabled: true, callModelInputFilter });
    const result = await runner.run(agent, input, { session, stream: true });
    await result.completed;
    const stored = outputsOf(session ? await session.getItems() : result.history);
    expect(received[0].body).not.toContain(LOGS[0].slice(0, 30));
    expect(stored).toEqual([...LOGS, expect.stringContaining(LOGS[0])]);
  },
);

test.each([true, false])(
  "with headroomModel a session keeps the results in a run's own input (stream: %s)",
  async (stream) => {
    const { url: baseURL, received } = await fakeModel(1, (_step, body) => ({
      name: "headroom_recall",
      input: { id: /aside-\d+/.exec(body)[0] },
    }));
    const base = new agents.OpenAIResponsesModel(new OpenAI({ apiKey: "key", baseURL }), "m");
    const model = forAgents.headroomModel(base, options);
    const agent = new agents.Agent({ name: "a", model, tools: [forAgents.headroomRetrieveTool()] });
    const earlier = turns(shapes.agentsSdk, LOGS, 1).map(({ id: _, ...item }) => ({
      ...item,
      status: "completed",
    }));
    const session = new agents.MemorySession();
    const runner = new agents.Runner({ tracingDisabled: true });
    const result = await runner.run(agent, [...earlier, agents.user("Go on.")], {
      session,
      stream,
    });
    await result.completed;
    expect(received[0].body).not.toContain(LOGS[0].slice(0, 30));
    expect(outputsOf(await session.getItems())).toEqual([
      ...LOGS,
      expect.stringContaining(LOGS[0]),
    ]);
  },
);

test("Bedrock's InvokeModel is compressed before it is signed", async () => {
  const { url, received } = await recordingServer();
  const messages = history(shapes.anthropic, [LOGS[0], LOGS[0]]);
  const body = new TextEncoder().encode(JSON.stringify({ messages }));
  await bedrockClient({ url, options: {} }).send(new InvokeModelCommand({ modelId: "m", body }));
  expect(received[0].headers.authorization).toMatch(/^AWS4-/);
  expect(JSON.parse(received[0].body).messages).toEqual(
    (await compressMessages(messages)).messages,
  );
  expect(received[0].body.length).toBeLessThan(body.length);
});

test("Bedrock's CountTokens counts what will be sent, for either kind of request", async () => {
  const { url, received } = await recordingServer();
  const count = (input) =>
    bedrockClient({ url, options: {} }).send(new CountTokensCommand({ modelId: "m", input }));
  const [converse, invoke] = ["bedrock", "anthropic"].map((name) =>
    history(shapes[name], [LOGS[0], LOGS[0]]),
  );
  await count({ converse: { messages: converse } });
  await count({ invokeModel: { body: Buffer.from(JSON.stringify({ messages: invoke })) } });
  const [first, second] = received.map(({ body }) => JSON.parse(body).input);
  expect(first.converse.messages).toEqual((await compressMessages(converse)).messages);
  expect(JSON.parse(Buffer.from(second.invokeModel.body, "base64")).messages).toEqual(
    (await compressMessages(invoke)).messages,
  );
});

test("the AI SDK's previousInteractionId leaves the history to the server", async () => {
  const providerOptions = { google: { previousInteractionId: "v1_a" } };
  const params = { prompt: history(shapes.aiSdk, LOGS), tools: [{ name: "headroom_recall" }] };
  const { transformParams } = forAiSdk.headroomMiddleware(options);
  expect(await transformParams({ params })).not.toEqual(params);
  expect((await transformParams({ params: { ...params, providerOptions } })).prompt).toEqual(
    params.prompt,
  );
});

test("a hook that fails passes the request on, and says why", async () => {
  const figures = [];
  const params = { prompt: history(shapes.aiSdk, [LOGS[0], LOGS[0]]) };
  const { transformParams } = forAiSdk.headroomMiddleware({
    shapes: [() => JSON.parse("{")],
    onResult: (stats) => figures.push(stats),
  });
  expect(await transformParams({ params })).toEqual(params);
  expect(figures).toMatchObject([{ reasons: [expect.stringContaining("sent as it came")] }]);
});
