import {
  compactMessages,
  compressMessages,
  guardMessages,
  headroomFetch,
  headroomMiddleware,
  type MessagesOptions,
  restoreMessages,
  retrieveFromMessages,
} from "@headroom/messages";
import { headroomPlugin } from "@headroom/messages/bedrock";
import { headroomInputFilter } from "@headroom/messages/openai-agents";
import type { ToolCall } from "headroom";
import { CALLS, historyOf, outputsOf } from "./inputs.ts";
import { countingTokens, expectWork, type Job, jobsOn, type Work } from "./job.ts";

/** Sets up one way in with these options, and gives the request to be timed. */
type Adapter = (calls: readonly ToolCall[], options: MessagesOptions) => Work | Promise<Work>;

function checked(adapter: Adapter, options: MessagesOptions = {}) {
  return async (calls: readonly ToolCall[]): Promise<Work> => {
    let saved = 0;
    const work = await adapter(calls, {
      ...options,
      onResult(stats) {
        saved = stats.tokensBefore - stats.tokensAfter;
      },
    });
    return async () => {
      await work();
      expectWork(saved > 0);
    };
  };
}

/** The same, after a request that had all but the last call. */
function oneMoreTurn(adapter: Adapter): Adapter {
  return async (calls, options) => {
    await (await adapter(calls.slice(0, -1), options))();
    return adapter(calls, options);
  };
}

const asList: Adapter = (calls, options) => {
  const history = historyOf(calls, "anthropic");
  return () => compressMessages(history, options);
};

function asRequest(shape: "anthropic" | "chat" | "gemini", path: string, key: string): Adapter {
  return (calls, options) => {
    const body = JSON.stringify({ [key]: historyOf(calls, shape) });
    const response = new Response();
    const send = headroomFetch({ ...options, fetch: async () => response });
    return () => send(path, { method: "POST", body });
  };
}

const anthropic = asRequest("anthropic", "/v1/messages", "messages");

export const jobs: Job[] = jobsOn(CALLS, countingTokens(outputsOf), {
  "`compressMessages`": checked(asList),
  "`compressMessages`, one more turn": checked(oneMoreTurn(asList)),
  "`compressMessages` with a budget": checked(asList, { budget: 20_000 }),
  "`compressMessages` with a budget, one more turn": checked(oneMoreTurn(asList), {
    budget: 20_000,
  }),
  async "`restoreMessages`"(calls) {
    const { messages } = await compressMessages(historyOf(calls, "anthropic"));
    return () => restoreMessages(messages);
  },
  "`compactMessages`"(calls) {
    const history = historyOf(calls, "anthropic");
    return async () => expectWork((await compactMessages(history)).stats.setAside.length);
  },
  "`retrieveFromMessages`, a search of the whole history"(calls) {
    const history = historyOf(calls, "anthropic");
    return () => retrieveFromMessages(history, { search: "held at customs" });
  },
  async "`guardMessages`, after a request"(calls) {
    await compressMessages(historyOf(calls, "anthropic"));
    const history = historyOf(calls, "anthropic");
    const call = { tool: "write_file", input: { path: "a.py", content: calls[2]!.output } };
    return () => guardMessages(history, call);
  },
  "`headroomFetch`, Anthropic": checked(anthropic),
  "`headroomFetch`, Anthropic, one more turn": checked(oneMoreTurn(anthropic)),
  "`headroomFetch`, OpenAI": checked(asRequest("chat", "/v1/chat/completions", "messages")),
  "`headroomFetch`, Gemini": checked(
    asRequest("gemini", "/v1/models/m:generateContent", "contents"),
  ),
  "The AI SDK's middleware": checked((calls, options) => {
    const params = { prompt: historyOf(calls, "aiSdk") };
    return () => headroomMiddleware(options).transformParams({ params });
  }),
  "LangChain's middleware": checked(async (calls, options) => {
    const { coerceMessageLikeToMessage } = await import("@langchain/core/messages");
    const langchain = await import("@headroom/messages/langchain");
    const messages = historyOf(calls, "chat").map((message) =>
      coerceMessageLikeToMessage({ role: "", content: "", ...message }),
    );
    return () => langchain.headroomMiddleware(options).wrapModelCall({ messages }, () => ({}));
  }),
  "The OpenAI Agents filter": checked((calls, options) => {
    const modelData = { input: historyOf(calls, "agents") };
    return () => headroomInputFilter(options)({ modelData, agent: {}, context: {} });
  }),
  "Bedrock's plugin": checked((calls, options) => {
    const input = { messages: historyOf(calls, "bedrock") };
    let send: Work = () => {};
    headroomPlugin(options).applyToStack({
      add(middleware) {
        send = () => middleware(async () => ({ output: {}, response: {} }))({ input });
      },
    });
    return send;
  }),
});
