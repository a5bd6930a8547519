import { createHeadroom } from "headroom";
import { createMiddleware, ToolMessage } from "langchain";
import { describe, expect, test } from "vitest";
import { guardMessages, headroomFetch, listToolCalls } from "../../src/index.ts";
import { prose, table } from "../support/histories.ts";
import { strictProvider } from "../support/strict-provider.ts";
import { clients } from "./clients.ts";

const SECRET = "sk-live-4417";
const LOGS = Array.from(
  { length: 8 },
  (_, step) => `token of step ${step}: ${SECRET}\n${prose(step, 10)}`,
);
const lookup = ({ step }) => LOGS[step];
const hide = (text) => text.replaceAll(SECRET, "[hidden]");
const budget = 1600;
const historyIn = ({ body }) => JSON.parse(body).messages ?? JSON.parse(body).input;
const outputsIn = (request) => listToolCalls(historyIn(request)).map(({ output }) => output);

/** After its look-ups the model recalls the first stub's result, as in strict mode, then searches. */
function recallingModel(search = "token of step 1") {
  return strictProvider(LOGS.length + 2, (step, body) => {
    const id = /aside-\d+/.exec(body)?.[0];
    const inputs = [{ id, offset: null, limit: null, search: "", jsonPath: "" }, { search }];
    return step < LOGS.length ? {} : { name: "headroom_recall", input: inputs[step - LOGS.length] };
  });
}

function expectRedactedRecall({ received, refusals }) {
  expect(refusals).toEqual([]);
  expect(received.map(({ body }) => body).join()).not.toContain(SECRET);
  expect(outputsIn(received.at(-2))[0]).toContain("aside-");
  expect(outputsIn(received.at(-2)).at(-1)).toContain(hide(LOGS[0]));
  expect(outputsIn(received.at(-1)).at(-1)).toContain("token of step 1: [hidden]");
}

describe.each(Object.entries(clients))("%s", (_name, client) => {
  test("with redact and a budget, the secret is in nothing sent or recalled", async () => {
    const model = await recallingModel();
    const redact = ({ output }) => hide(output);
    const stored = await client({ url: model.url, lookup, options: { budget, redact } })();
    expectRedactedRecall(model);
    expect(
      listToolCalls(stored)
        .slice(0, LOGS.length)
        .map(({ output }) => output),
    ).toEqual(LOGS);
  });

  test("when redact throws, nothing is sent", async () => {
    const { url, received } = await strictProvider(1);
    const redact = () => JSON.parse("{");
    await expect(client({ url, lookup, options: { redact } })()).rejects.toThrow();
    expect(received).toHaveLength(1);
  });
});

describe("a redactor of the user's own, ahead of the middleware", () => {
  // It knows only the user's tool, so it would let an answer of recall through.
  const redactors = {
    "ai on Anthropic": {
      specificationVersion: "v3",
      transformParams: ({ params }) =>
        JSON.parse(JSON.stringify(params), (_, part) =>
          part?.toolName === "lookup" ? JSON.parse(hide(JSON.stringify(part))) : part,
        ),
    },
    "langchain on Anthropic": createMiddleware({
      name: "Redactor",
      wrapModelCall: (request, handler) =>
        handler({
          ...request,
          messages: request.messages.map((message) =>
            message.name === "lookup"
              ? new ToolMessage({
                  tool_call_id: message.tool_call_id,
                  content: hide(message.content),
                })
              : message,
          ),
        }),
    }),
  };
  redactors["ai on Anthropic, streaming"] = redactors["ai on Anthropic"];

  test.each(Object.entries(redactors))("%s recalls the redacted text", async (name, redactor) => {
    const model = await recallingModel();
    await clients[name]({ url: model.url, lookup, options: { budget }, before: [redactor] })();
    expectRedactedRecall(model);
  });
});

test("runs of the Agents SDK that share a context each search only their own history", async () => {
  const context = {};
  const searchOf = async (owner) => {
    const { url, received } = await recallingModel("owner");
    const own = (input) => `owner ${owner}\n${lookup(input)}`;
    await clients["@openai/agents"]({ url, lookup: own, options: { budget }, context })();
    return outputsIn(received.at(-1)).at(-1);
  };
  const answers = await Promise.all(["Ada", "Bram"].map(searchOf));
  expect(answers.map((text) => [...new Set(text.match(/Ada|Bram/g))])).toEqual([["Ada"], ["Bram"]]);
});

const PNG =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const PNG_URL = `data:image/png;base64,${PNG}`;

test.each([
  [
    "ai on Anthropic",
    (text) => [
      { type: "text", text },
      { type: "image-data", data: PNG, mediaType: "image/png" },
    ],
  ],
  [
    "langchain on Anthropic",
    (text) => [
      { type: "text", text },
      { type: "image_url", image_url: { url: PNG_URL } },
    ],
  ],
  [
    "@openai/agents",
    (text) => [
      { type: "text", text },
      { type: "image", image: PNG_URL },
    ],
  ],
  [
    "Bedrock Converse",
    (text) => [
      { text },
      { image: { format: "png", source: { bytes: Buffer.from(PNG, "base64") } } },
    ],
  ],
])("%s: an image that was set aside comes back as an image", async (name, withImage) => {
  const { url, received } = await strictProvider(LOGS.length + 1, (step, body) => {
    if (step < LOGS.length) return {};
    const first = JSON.stringify(historyIn({ body })[2]);
    return { name: "headroom_recall", input: { id: first.match(/aside-\d+/g).at(-1) } };
  });
  await clients[name]({
    url,
    options: { budget },
    lookup: (input) => (input.step === 0 ? withImage(LOGS[0]) : lookup(input)),
    toModelOutput: ({ output: value }) => ({
      type: Array.isArray(value) ? "content" : "text",
      value,
    }),
  })();
  expect(received.at(-2).body).not.toContain(PNG);
  const answer = JSON.stringify(historyIn(received.at(-1)).at(-1));
  expect(answer).toMatch(/"(data|bytes|image_url)":"(data:image\/png;base64,)?iVBOR/);
});

describe("headroomFetch with redact", () => {
  const result = { type: "tool_result", tool_use_id: "on_the_server", content: SECRET };
  const messages = [{ role: "user", content: [result] }];
  async function bodySent(path, body, { headers, ...options } = {}) {
    let sent = "";
    const fetch = async (_url, init) => {
      sent = init.body;
      return new Response();
    };
    const init = {
      method: "POST",
      body,
      headers: { "content-type": "application/json", ...headers },
    };
    await headroomFetch({ ...options, fetch, redact: ({ output }) => hide(output) })(path, init);
    return sent;
  }

  test.each([
    ["a result whose call is not there", "/v1/messages", { messages }, {}],
    ["a thread", "/v1/messages", { messages, thread: { type: "continue" } }, {}],
    ["a batch", "/v1/messages/batches", { requests: [{ params: { messages } }] }, {}],
    ["an unknown path", "/other", { messages }, {}],
    ["a dry run", "/v1/messages", { messages }, { dryRun: true }],
  ])("redacts %s", async (_name, path, request, options) => {
    const body = JSON.stringify(request);
    expect(await bodySent(path, body, options)).toBe(hide(body));
  });

  test.each([
    ["is signed", JSON.stringify({ messages }), { headers: { "content-md5": "AA==" } }],
    ["is not JSON", `${JSON.stringify({ messages })}}`, {}],
    ["a shape fails on", JSON.stringify({ messages }), { shapes: [() => JSON.parse("{")] }],
  ])("sends nothing of a body that %s", async (_name, body, options) => {
    await expect(bodySent("/v1/messages", body, options)).rejects.toMatchObject({
      code: "REDACT_FAILED",
    });
  });
});

test("a session, a middleware and headroomFetch, one behind another, send what one would", async () => {
  const outputs = [LOGS[0], JSON.stringify(table("chain")), LOGS[0], LOGS[0], LOGS[0]];
  const lastBody = async (setup) => {
    const { url, received, refusals } = await strictProvider(outputs.length);
    await clients["ai on Anthropic"]({
      url,
      options: {},
      lookup: ({ step }) => outputs[step],
      ...setup,
    })();
    expect(refusals).toEqual([]);
    return received.at(-1).body;
  };
  const session = createHeadroom({ persist: false }).session();
  const inSession = async (input, { toolCallId: id }) =>
    (await session.process({ id, tool: "lookup", input, output: outputs[input.step] })).text;
  const alone = await lastBody();
  expect(alone).toContain("[same as");
  expect(await lastBody({ fetch: headroomFetch() })).toBe(alone);
  expect(await lastBody({ lookup: inSession, fetch: headroomFetch() })).toBe(alone);
});

test("in the AI SDK, guardMessages on a tool's own messages stops a copied pointer", async () => {
  const { url, received } = await strictProvider(3, (step, body) =>
    step < 2 ? {} : { input: { text: outputsIn({ body })[1] } },
  );
  async function guarded(input, { messages }) {
    const objection = await guardMessages(messages, { tool: "lookup", input });
    if (objection) throw new Error(objection);
    return LOGS[0];
  }
  await clients["ai on Anthropic"]({ url, lookup: guarded, options: {} })();
  const failed = listToolCalls(historyIn(received.at(-1))).map(({ isError }) => Boolean(isError));
  expect(failed).toEqual([false, false, true]);
});
