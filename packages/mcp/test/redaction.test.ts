import { expect, onTestFinished, test } from "vitest";
import { compressToolResult } from "../src/index.ts";
import { noise, puppet, request, savedIdIn, text, textOf } from "./support.ts";

const SECRET = "sk-4f9a77";
const redact = ({ output }) =>
  output
    .replace(/\bsk-\w+|4111111111111111/g, "[key]")
    .replace(/token=\S+/g, "token=[key]")
    .replace(/"password":\s*"[^"]*"/g, '"password":"[key]"');
const everywhere = {
  content: [
    text(`key ${SECRET}`),
    { ...text(SECRET), annotations: { audience: ["user"] } },
    { type: "resource", resource: { uri: "db://a", mimeType: "text/csv", text: SECRET } },
    { type: "resource_link", name: "a", uri: `https://a.example/?key=${SECRET}` },
  ],
  structuredContent: { data: [`line\n${SECRET}`], [SECRET]: 1, "sk-other": 2 },
  _meta: { debug: SECRET },
};

function relayWith(options = {}) {
  const relay = puppet({ redact, ...options });
  onTestFinished(() => relay.close());
  return relay;
}

test.each([
  ["an unknown client", "my-agent", {}],
  ["a client that shows structured content", "claude-code", {}],
  ["a script", "pi", {}],
  ["an excluded tool", "my-agent", { exclude: ["query"] }],
])("no part of a result for %s holds the secret", async (_, name, options) => {
  const relay = relayWith(options);
  await relay.exchange("initialize", { clientInfo: { name } }, {});
  const sent = await relay.call(everywhere);
  expect(textOf(sent)).toContain("key [key]");
  expect(JSON.stringify(sent)).not.toContain("sk-");
});

test("a structured value stays whole around what is redacted", async () => {
  const structuredContent = {
    url: "/a?token=abc",
    next: "two words",
    password: "hunter2",
    card: 4111111111111111,
    "sk-a": 1,
    "sk-b": 2,
  };
  expect((await relayWith().call({ content: [], structuredContent })).structuredContent).toEqual({
    url: "/a?token=[key]",
    next: "two words",
    password: "[key]",
    card: "[key]",
    "[key]": 1,
    "[key] (6)": 2,
  });
});

test("errors, late answers, tasks and saved results are redacted too", async () => {
  const relay = relayWith();
  await relay.tell(request(1, "tools/call", { name: "query" }));
  const lines = [
    { id: 1, error: { code: -1, message: SECRET, data: [SECRET] } },
    { id: "cancelled", result: everywhere },
    { method: "notifications/tasks", params: { result: everywhere } },
  ];
  for (const line of lines) {
    expect(String(await relay.say(JSON.stringify(line)))).toMatch(/^(?!.*sk-).*\[key\]/);
  }
  const task = await relay.exchange("tasks/get", { taskId: "unknown" }, { result: everywhere });
  expect(JSON.stringify(task)).not.toContain(SECRET);

  const id = savedIdIn(textOf(await relay.call({ content: [text(`${SECRET}\n${noise(3000)}`)] })));
  relay.send(request(2, "tools/call", { name: "headroom_retrieve", arguments: { id, limit: 1 } }));
  expect(textOf((await relay.next()).result)).toContain("[key]");
});

test.each([
  ["throws", ({ output }) => JSON.parse(output)],
  ["rejects", async ({ output }) => Promise.reject(new Error(output))],
  ["gives no string", () => undefined],
])("when redact %s, nothing of the result is sent or logged", async (_, failing) => {
  const relay = relayWith({ redact: failing });
  const sent = await relay.call(everywhere);
  expect(sent).toEqual({ content: [text(expect.stringContaining("not sent"))], isError: true });
  expect(relay.logged.join()).toMatch(/^(?!.*sk-).*redact/);
  await expect(
    compressToolResult(everywhere, { tool: "query", redact: failing }),
  ).rejects.toMatchObject({ code: "REDACT_FAILED" });
});

test("a result that is too large to redact is not sent", async () => {
  const structuredContent = { key: SECRET, zeros: Array(600_000).fill(0) };
  const sent = await relayWith().call({ content: [], structuredContent });
  expect(sent).toEqual({ content: [text(expect.stringContaining("not sent"))], isError: true });
});

test("compressToolResult redacts what it otherwise leaves alone", async () => {
  const sent = await compressToolResult(everywhere, { tool: "query", redact, exclude: ["query"] });
  expect(textOf(sent)).toBe("key [key]");
  expect(JSON.stringify(sent)).not.toContain("sk-");
});
