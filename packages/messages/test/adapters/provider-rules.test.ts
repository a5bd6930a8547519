import { readFileSync } from "node:fs";
import Anthropic from "@anthropic-ai/sdk";
import { describe, expect, test } from "vitest";
import {
  compressMessages,
  headroomFetch,
  isSignatureRefusal,
  withoutSignedReasoning,
} from "../../src/index.ts";
import { ANSWER } from "../support/fake-model.ts";
import { history, occurrences, prose, shapes, table } from "../support/histories.ts";
import { recordingServer } from "../support/server.ts";
import { strictProvider } from "../support/strict-provider.ts";
import { clients, signingClients } from "./clients.ts";

/** Two results, and what the last release that wrote format 2 sent for them. */
const RECORDED = JSON.parse(
  readFileSync(new URL("../golden/sent-by-format-2.json", import.meta.url)),
);
const LOG = prose("rules");
const OUTPUTS = [...RECORDED.map(({ output }) => output), LOG, LOG];
const lookup = ({ step }) => OUTPUTS[step];
const inJson = (text) => JSON.stringify(text).slice(1, -1);

function fetchAsFormat2(url, init) {
  const swap = (body, { output, sent }) => body.replace(inJson(output), () => inJson(sent));
  return fetch(url, { ...init, body: RECORDED.reduce(swap, init.body) });
}

async function begin(client, setup) {
  const { url, received } = await strictProvider(RECORDED.length);
  return { history: await client({ url, lookup, ...setup })(), lastBody: received.at(-1).body };
}

describe.each(Object.entries(clients))("%s, under the providers' rules", (name, client) => {
  const isSigned = name in signingClients;

  /** Goes on for two more calls and one more turn, in which one result repeats another. */
  async function goOn(earlier, options = {}) {
    const { url, received, refusals } = await strictProvider(OUTPUTS.length);
    const figures = [];
    const chat = client({
      url,
      lookup,
      options: { ...options, onResult: (stats) => figures.push(stats) },
    });
    const stored = await chat(await chat(earlier));
    expect(JSON.stringify(stored.at(-1))).toContain(ANSWER);
    const { body } = received.at(-1);
    expect(occurrences(body, inJson(LOG))).toBe(1);
    return { body, refusals, figures };
  }

  function expectOneRecovery({ body, refusals, figures }) {
    expect(refusals).toEqual(isSigned ? [expect.stringContaining("signature")] : []);
    expect(figures.at(-1).reasons).toEqual(
      isSigned ? [expect.stringContaining("reasoning was dropped")] : [],
    );
    // The thinking of the three replies since then is kept.
    if (isSigned) expect(occurrences(body, '"signature"')).toBe(3);
    expect(figures.flatMap((stats) => stats.new.results)).toHaveLength(2);
  }

  test("a tool loop with default options is never refused", async () => {
    const { refusals, figures } = await goOn([]);
    expect(refusals).toEqual([]);
    expect(figures.at(-1)).toMatchObject({ compressed: 3, reasons: [] });
  });

  test("a conversation begun without Headroom goes on", async () => {
    expectOneRecovery(await goOn((await begin(client)).history));
  });

  // The AWS SDK takes no fetch.
  test.skipIf(name.startsWith("Bedrock"))("a conversation begun in format 2 goes on", async () => {
    const { history, lastBody } = await begin(client, { fetch: fetchAsFormat2 });
    for (const { sent } of RECORDED) expect(lastBody).toContain(inJson(sent));
    expectOneRecovery(await goOn(history));
  });

  test("a conversation goes on when a budget brings the recall tool in", async () => {
    const { history } = await begin(client, { options: {} });
    expectOneRecovery(await goOn(history, { budget: 100_000 }));
  });
});

test.each(["openai", "@openai/agents", "@openai/agents, with the model wrapped"])(
  "%s: a result with an output schema stays JSON",
  async (name) => {
    const { url, received, refusals } = await strictProvider(3);
    const outputSchema = {
      type: "object",
      properties: { orders: { type: "array" } },
      required: ["orders"],
      additionalProperties: false,
    };
    const data = table("schema");
    const lookup = () => (name === "openai" ? JSON.stringify(data) : data);
    await clients[name]({ url, lookup, outputSchema, options: {} })();
    expect(refusals).toEqual([]);
    const { tools, input } = JSON.parse(received.at(-1).body);
    expect(tools[0].output_schema).toEqual(outputSchema);
    expect(JSON.parse(input.at(-1).output)).toEqual(data);
  },
);

test("a caller of compressMessages recovers by dropping the signed reasoning", async () => {
  const { history } = await begin(clients["@anthropic-ai/sdk"]);
  const { url: baseURL, received } = await strictProvider(0);
  const send = async (list) =>
    new Anthropic({ apiKey: "key", baseURL }).messages.create({
      model: "m",
      max_tokens: 9,
      messages: (await compressMessages(list)).messages,
    });
  expect(isSignatureRefusal(await send(history).catch((error) => error))).toBe(true);
  await send(withoutSignedReasoning(history));
  expect(received).toHaveLength(2);
});

describe("after a 400", () => {
  const refusalAt = (at) =>
    `messages.${at}.content.0: Invalid \`signature\` in \`thinking\` block.`;
  const thinking = { type: "thinking", thinking: "Hm.", signature: "c2ln" };
  const signed = (outputs) =>
    history(shapes.anthropic, outputs).map((message) =>
      message.role === "assistant"
        ? { ...message, content: [thinking, ...message.content] }
        : message,
    );

  async function requestsAfter(message, body, options, status = 400) {
    const { url, received } = await recordingServer((_, response) =>
      response.writeHead(status).end(message),
    );
    const request = new Request(`${url}/v1/messages`, { method: "POST", body });
    const response = await headroomFetch(options)(request);
    expect([response.status, await response.text()]).toEqual([status, message]);
    return received.map(({ body }) => body);
  }

  const changed = [table("a"), "ok", "ok"];
  test.each([
    ["another cause", "max_tokens: too large", changed, {}, 400],
    ["another status", refusalAt(3), changed, {}, 500],
    ["a block before the first change", refusalAt(1), changed, {}, 400],
    ["a block after only short results", refusalAt(3), ["ok", table("a"), "ok"], {}, 400],
    ["a block after only excluded results", refusalAt(3), changed, { exclude: ["*"] }, 400],
    ["a dry run", refusalAt(3), changed, { dryRun: true }, 400],
  ])(
    "a refusal for %s is passed on as it came",
    async (_name, message, outputs, options, status) => {
      const body = JSON.stringify({ messages: signed(outputs) });
      expect(await requestsAfter(message, body, options, status)).toHaveLength(1);
    },
  );

  test("a long result that now goes as it came may have been sent otherwise, so it is retried", async () => {
    const body = JSON.stringify({ messages: signed([LOG, "ok"]) });
    const unsigned = JSON.stringify({ messages: history(shapes.anthropic, [LOG, "ok"]) });
    expect(await requestsAfter(refusalAt(3), body)).toEqual([body, unsigned]);
  });

  test("a request is sent again only once, with its large numbers as they were written", async () => {
    const exact = '"step": 12345678901234567890';
    const body = JSON.stringify({ messages: signed(changed) }).replace('"step":0', exact);
    const requests = await requestsAfter(refusalAt(3), body);
    expect(requests).toHaveLength(2);
    expect(requests[1]).toContain(exact);
    expect(requests[1]).not.toContain("thinking");
  });
});
