import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import {
  BedrockRuntimeClient,
  ConverseCommand,
  InvokeModelCommand,
} from "@aws-sdk/client-bedrock-runtime";
import { ChatAnthropic } from "@langchain/anthropic";
import { ChatOpenAI } from "@langchain/openai";
import * as agents from "@openai/agents";
import { NodeHttpHandler } from "@smithy/node-http-handler";
import * as ai from "ai";
import { createAgent, tool } from "langchain";
import OpenAI from "openai";
import * as forAiSdk from "../../src/adapters/ai-sdk.ts";
import * as forBedrock from "../../src/adapters/bedrock.ts";
import * as forLangChain from "../../src/adapters/langchain.ts";
import * as forAgents from "../../src/adapters/openai-agents.ts";
import { headroomFetch, retrieveFromMessages, retrieveTool } from "../../src/index.ts";

/*
 * The real SDKs and frameworks, each set up as the docs show. A client takes `{ url, options,
 * lookup, fetch }`, with no options for no Headroom. It gives a function that adds a user's message
 * to a history, runs the tool loop, and returns the history as it would be stored.
 */

export const schema = {
  type: "object",
  properties: { step: { type: "number" } },
  required: ["step"],
  additionalProperties: false,
};
const ask = () => ({ role: "user", content: "Look it up." });
const fetchFor = ({ options, fetch }) => (options ? headroomFetch({ fetch, ...options }) : fetch);

function toolsFor({ options }) {
  const own = { name: "lookup", description: "Looks up.", inputSchema: schema };
  return options?.budget ? [own, retrieveTool] : [own];
}

function runTool({ options, lookup }, history, name, input) {
  return name === "lookup" ? lookup(input) : retrieveFromMessages(history, input, options);
}

function messagesLoop(setup, create) {
  const tools = toolsFor(setup).map(({ inputSchema, ...tool }) => ({
    ...tool,
    input_schema: inputSchema,
  }));
  return async (earlier = []) => {
    const messages = [...earlier, ask()];
    for (;;) {
      const { content } = await create({ model: "m", max_tokens: 99, tools, messages });
      messages.push({ role: "assistant", content });
      const { id, name, input } = content.at(-1);
      if (!id) return messages;
      const result = await runTool(setup, messages, name, input);
      messages.push({
        role: "user",
        content: [{ type: "tool_result", tool_use_id: id, content: result }],
      });
    }
  };
}

const anthropic = (stream) => (setup) => {
  const { messages } = new Anthropic({
    apiKey: "key",
    baseURL: setup.url,
    fetch: fetchFor(setup),
    maxRetries: 0,
  });
  return messagesLoop(setup, (request) =>
    stream ? messages.stream(request).finalMessage() : messages.create(request),
  );
};

function openai(setup) {
  const client = new OpenAI({
    apiKey: "key",
    baseURL: setup.url,
    fetch: fetchFor(setup),
    maxRetries: 0,
  });
  const tools = toolsFor(setup).map(({ name, inputSchema: parameters }) => ({
    type: "function",
    name,
    parameters,
    ...(name === "lookup" && { output_schema: setup.outputSchema }),
  }));
  return async (earlier = []) => {
    const input = [...earlier, ask()];
    for (;;) {
      const [item] = (await client.responses.create({ model: "m", input, tools })).output;
      input.push(item);
      if (!item.call_id) return input;
      const output = await runTool(setup, input, item.name, JSON.parse(item.arguments));
      input.push({ type: "function_call_output", call_id: item.call_id, output });
    }
  };
}

const aiSdk =
  (createProvider, generate) =>
  ({ url: baseURL, options, lookup, fetch, before = [], toModelOutput, lacksRecall }) => {
    const model = ai.wrapLanguageModel({
      model: createProvider({ apiKey: "key", baseURL, fetch })("m"),
      middleware: [...before, ...(options ? [forAiSdk.headroomMiddleware(options)] : [])],
    });
    const tools = {
      lookup: ai.tool({ inputSchema: ai.jsonSchema(schema), execute: lookup, toModelOutput }),
      ...(options?.budget && !lacksRecall && forAiSdk.headroomTools(options)),
    };
    return async (earlier = []) => {
      const messages = [...earlier, ask()];
      const errors = [];
      const result = await generate({
        model,
        tools,
        messages,
        stopWhen: ai.stepCountIs(99),
        maxOutputTokens: 99,
        onError: ({ error }) => errors.push(error),
      });
      await result.consumeStream?.();
      if (errors.length > 0) throw errors[0];
      return [...messages, ...(await result.response).messages];
    };
  };

export const langChainModels = {
  anthropic: (baseURL, fetch) =>
    new ChatAnthropic({ model: "m", apiKey: "key", clientOptions: { baseURL, fetch } }),
  openai: (baseURL, fetch) =>
    new ChatOpenAI({
      model: "m",
      apiKey: "key",
      useResponsesApi: true,
      configuration: { baseURL, fetch },
    }),
};

const langChain =
  (createModel) =>
  ({ url, options, lookup, fetch, before = [], lacksRecall }) => {
    const ours = options && {
      ...forLangChain.headroomMiddleware(options),
      ...(lacksRecall && { tools: [] }),
    };
    const agent = createAgent({
      model: createModel(url, fetch),
      tools: [tool(lookup, { name: "lookup", description: "Looks up.", schema })],
      middleware: [...before, ...(ours ? [ours] : [])],
    });
    return async (earlier = []) =>
      (await agent.invoke({ messages: [...earlier, ask()] }, { recursionLimit: 99 })).messages;
  };

function agentsSdk({
  url: baseURL,
  options,
  lookup: execute,
  fetch,
  outputSchema,
  context,
  lacksRecall,
  wrapsModel,
}) {
  const model = new agents.OpenAIResponsesModel(new OpenAI({ apiKey: "key", baseURL, fetch }), "m");
  const agent = new agents.Agent({
    name: "a",
    model: options && wrapsModel ? forAgents.headroomModel(model, options) : model,
    tools: [
      agents.tool({ name: "lookup", description: "", parameters: schema, outputSchema, execute }),
      ...(options?.budget && !lacksRecall ? [forAgents.headroomRetrieveTool()] : []),
    ],
  });
  const callModelInputFilter =
    options && !wrapsModel ? forAgents.headroomInputFilter(options) : undefined;
  const runner = new agents.Runner({ tracingDisabled: true, callModelInputFilter });
  return async (earlier = []) =>
    (await runner.run(agent, [...earlier, ask()], { maxTurns: 99, context })).history;
}

export function bedrockClient({ url: endpoint, options }) {
  const client = new BedrockRuntimeClient({
    endpoint,
    region: "us-east-1",
    credentials: { accessKeyId: "id", secretAccessKey: "key" },
    // By itself this client speaks HTTP/2.
    requestHandler: new NodeHttpHandler(),
  });
  if (options) client.middlewareStack.use(forBedrock.headroomPlugin(options));
  return client;
}

function converse(setup) {
  const client = bedrockClient(setup);
  const { options, lookup, lacksRecall } = setup;
  const own = { toolSpec: { name: "lookup", inputSchema: { json: schema } } };
  const toolConfig = {
    tools: options?.budget && !lacksRecall ? [own, forBedrock.retrieveToolSpec] : [own],
  };
  return async (earlier = []) => {
    const messages = [...earlier, { role: "user", content: [{ text: "Look it up." }] }];
    for (;;) {
      const { output } = await client.send(
        new ConverseCommand({ modelId: "m", messages, toolConfig }),
      );
      messages.push(output.message);
      const { toolUse } = output.message.content.at(-1);
      if (!toolUse) return messages;
      const { toolUseId, name, input } = toolUse;
      const result = name === "lookup" && lookup(input);
      const block = result
        ? {
            toolResult: { toolUseId, content: Array.isArray(result) ? result : [{ text: result }] },
          }
        : await forBedrock.answerToolUse(messages, toolUse, options);
      messages.push({ role: "user", content: [block] });
    }
  };
}

function invokeModel(setup) {
  const client = bedrockClient(setup);
  return messagesLoop(setup, async (request) => {
    const { body } = await client.send(
      new InvokeModelCommand({ modelId: "m", body: JSON.stringify(request) }),
    );
    return JSON.parse(body.transformToString());
  });
}

/** Those whose model signs its thinking. */
export const signingClients = {
  "@anthropic-ai/sdk": anthropic(false),
  "@anthropic-ai/sdk, streaming": anthropic(true),
  "ai on Anthropic": aiSdk(createAnthropic, ai.generateText),
  "ai on Anthropic, streaming": aiSdk(createAnthropic, ai.streamText),
  "langchain on Anthropic": langChain(langChainModels.anthropic),
  "Bedrock Converse": converse,
  "Bedrock InvokeModel": invokeModel,
};

export const clients = {
  ...signingClients,
  openai,
  "ai on OpenAI": aiSdk(createOpenAI, ai.generateText),
  "langchain on OpenAI": langChain(langChainModels.openai),
  "@openai/agents": agentsSdk,
  "@openai/agents, with the model wrapped": (setup) => agentsSdk({ ...setup, wrapsModel: true }),
};
