import { createOpenAI } from "@ai-sdk/openai";
import {
  BedrockRuntimeClient,
  ConverseCommand,
  InvokeModelCommand,
} from "@aws-sdk/client-bedrock-runtime";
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
import { NodeHttpHandler } from "@smithy/node-http-handler";
import * as ai from "ai";
import { createAgent, summarizationMiddleware, tool } from "langchain";
import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import * as forAiSdk from "../src/adapters/ai-sdk.ts";
import * as forBedrock from "../src/adapters/bedrock.ts";
import * as forLangChain from "../src/adapters/langchain.ts";
import * as forAgents from "../src/adapters/openai-agents.ts";
import { compressMessages, listToolCalls, restoreMessages } from "../src/index.ts";
import { fakeModel } from "./support/fake-model.ts";
import { history, prose, shapes, turns } from "./support/histories.ts";
import { recordingServer } from "./support/server.ts";

const LOGS = Array.from({ length: 10 }, (_, index) => prose(index, 10));
const options = { budget: 2400 };
const schema = { type: "object", properties: { step: { type: "number" } } };
const lookup = ({ step }) => LOGS[step];
const outputsOf = (messages) => listToolCalls(messages).map(({ output }) => output);

/** After its look-ups, the model asks for the first result that it finds set aside. */
const recallingModel = () =>
  fakeModel(LOGS.length + 1, (step, body) => {
    if (step < LOGS.length) return {};
    return { name: "headroom_recall", input: { id: /aside-\d+/.exec(body)?.[0] } };
  });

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

function bedrockClient(endpoint, options) {
  const client = new BedrockRuntimeClient({
    endpoint,
    region: "us-east-1",
    credentials: { accessKeyId: "id", secretAccessKey: "key" },
    // By itself this client speaks HTTP/2.
    requestHandler: new NodeHttpHandler(),
  });
  client.middlewareStack.use(forBedrock.headroomPlugin(options));
  return client;
}

/** Each runs a tool loop, and gives the history that the framework stored. */
const loops = {
  langchain: (url, options, hasTool) => {
    const middleware = forLangChain.headroomMiddleware(options);
    return runLangChain(langChainAgent(url, [hasTool ? middleware : { ...middleware, tools: [] }]));
  },

  async "@openai/agents"(baseURL, options, hasTool) {
    const agent = new agents.Agent({
      name: "a",
      model: new agents.OpenAIResponsesModel(new OpenAI({ apiKey: "key", baseURL }), "m"),
      tools: [
        agents.tool({
          name: "lookup",
          description: "",
          parameters: schema,
          strict: false,
          execute: lookup,
        }),
        ...(hasTool ? [forAgents.headroomRetrieveTool()] : []),
      ],
    });
    const session = new agents.MemorySession();
    const callModelInputFilter = forAgents.headroomInputFilter(options);
    const runner = new agents.Runner({ tracingDisabled: true, callModelInputFilter });
    const result = await runner.run(agent, "Look it up.", { session, maxTurns: 99 });
    expect(outputsOf(result.history)).toEqual(outputsOf(await session.getItems()));
    return result.history;
  },

  async ai(baseURL, options, hasTool) {
    const { response } = await ai.generateText({
      model: ai.wrapLanguageModel({
        model: createOpenAI({ apiKey: "key", baseURL }).chat("m"),
        middleware: forAiSdk.headroomMiddleware(options),
      }),
      prompt: "Look it up.",
      tools: {
        lookup: ai.tool({ inputSchema: ai.jsonSchema(schema), execute: lookup }),
        ...(hasTool && forAiSdk.headroomTools(options)),
      },
      stopWhen: ai.stepCountIs(99),
    });
    return response.messages;
  },

  async "@aws-sdk/client-bedrock-runtime"(url, options, hasTool) {
    const client = bedrockClient(url, options);
    const messages = [shapes.bedrock.user("Look it up.")];
    const own = { toolSpec: { name: "lookup", inputSchema: { json: schema } } };
    const toolConfig = { tools: hasTool ? [own, forBedrock.retrieveToolSpec] : [own] };
    for (;;) {
      const { output } = await client.send(
        new ConverseCommand({ modelId: "m", messages, toolConfig }),
      );
      messages.push(output.message);
      const { toolUse } = output.message.content.at(-1);
      if (!toolUse) return messages;
      const block =
        toolUse.name === "lookup"
          ? {
              toolResult: {
                toolUseId: toolUse.toolUseId,
                content: [{ text: lookup(toolUse.input) }],
              },
            }
          : await forBedrock.answerToolUse(messages, toolUse, options);
      messages.push({ role: "user", content: [block] });
    }
  },
};

describe.each(Object.entries(loops))("%s", (_name, loop) => {
  const sentIn = ({ body }) => outputsOf(JSON.parse(body).messages ?? JSON.parse(body).input);

  test("runs past the budget, the model gets an original back, and the history keeps all", async () => {
    const { url, received } = await recallingModel();
    const stored = await loop(url, options, true);
    expect(sentIn(received.at(-2))[0]).toMatch(/^\[set aside/);
    expect(received.at(-2).body).toContain("jsonPath");
    expect(sentIn(received.at(-1)).at(-1)).toContain(LOGS[0]);
    expect(outputsOf(stored).slice(0, -1)).toEqual(LOGS);
  });

  test("without the retrieve tool it withholds nothing, and says why", async () => {
    const { url, received } = await fakeModel(LOGS.length);
    let reasons = [];
    await loop(url, { ...options, onResult: (stats) => ({ reasons } = stats) }, false);
    expect(sentIn(received.at(-1))).toEqual(LOGS);
    expect(reasons).toEqual([expect.stringContaining("recall tool")]);
  });
});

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

test("Bedrock's InvokeModel is compressed before it is signed", async () => {
  const { url, received } = await recordingServer();
  const messages = history(shapes.anthropic, [LOGS[0], LOGS[0]]);
  const body = new TextEncoder().encode(JSON.stringify({ messages }));
  await bedrockClient(url).send(new InvokeModelCommand({ modelId: "m", body }));
  expect(received[0].headers.authorization).toMatch(/^AWS4-/);
  expect(JSON.parse(received[0].body).messages).toEqual(
    (await compressMessages(messages)).messages,
  );
  expect(received[0].body.length).toBeLessThan(body.length);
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
