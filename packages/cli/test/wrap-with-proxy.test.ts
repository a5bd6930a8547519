import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { estimateTokens } from "@headroom/core";
import { listToolCalls } from "@headroom/messages";
import { expect, it } from "vitest";
import { prose, table } from "../../messages/test/support/histories.ts";
import { recordingServer } from "../../messages/test/support/server.ts";
import { EarlierResults } from "../src/wrap/earlier-results.ts";
import { environmentAt, finish, folderWith, headroom, start } from "./support.ts";

const OUTPUTS = [prose("log"), JSON.stringify(table("data")), prose("log")];

/** Stands in for Gemini CLI, or with AS for a program that it runs. It sends its history twice. */
const AGENT = `import * as fs from "node:fs";
const { GOOGLE_GEMINI_BASE_URL: url, NO_PROXY, AS = "GeminiCLI/1" } = process.env;
if (process.argv.includes("wait")) {
  process.on("SIGINT", () => process.exit(9));
  console.log("ready");
  await new Promise((resolve) => setTimeout(resolve, 30_000));
}
const request = { method: "POST", headers: { "user-agent": AS }, body: fs.readFileSync("body.json") };
for (const _ of [1, 2]) await fetch(url + "/v1beta/models/m:generateContent", request);
console.log(JSON.stringify({ NO_PROXY, input: fs.readFileSync(0, "utf8") }));
process.exitCode = 3;`;

const PROMPT = { role: "user", parts: [{ text: "Go on" }] };
const contentsOf = (outputs) => [
  PROMPT,
  ...outputs.flatMap((output, n) => [
    { role: "model", parts: [{ functionCall: { id: `c${n}`, name: "run", args: { n } } }] },
    {
      role: "user",
      parts: [{ functionResponse: { id: `c${n}`, name: "run", response: { output } } }],
    },
  ]),
];

async function setUp() {
  const model = await recordingServer();
  const home = folderWith({ "gemini.mjs": AGENT, "body.json": { contents: contentsOf(OUTPUTS) } });
  const environment = (more) => environmentAt(home, { GOOGLE_GEMINI_BASE_URL: model.url, ...more });
  const line = (...args) => ["wrap", "--", process.execPath, "gemini.mjs", ...args];
  const run = (args, more = {}) =>
    headroom(args, { cwd: home, env: environment(more), input: "typed" });
  return { model, home, environment, line, run };
}

it("compresses, hands over the streams and the status, and counts each result once", async () => {
  const { model, line, run } = await setUp();
  const corporate = await recordingServer();
  const first = await run(line(), { HTTPS_PROXY: corporate.url, NO_PROXY: "mine" });
  expect(first.status).toBe(3);
  const seen = { NO_PROXY: "mine,127.0.0.1", input: "typed" };
  expect(JSON.parse(first.stdout)).toEqual(seen);
  expect(first.stderr).toMatch(/^headroom: saved [\d,]+ of [\d,]+ estimated .* 3 tool results\n$/);
  await run(line("--resume"));

  const received = listToolCalls(JSON.parse(model.received[1].body).contents);
  const tokensIn = (texts) => texts.reduce((sum, text) => sum + estimateTokens(text), 0);
  const stats = JSON.parse((await run(["stats", "--json"])).stdout);
  expect(stats).toMatchObject({ results: 3, tokensWithheld: 0, byAgent: [{ agent: "gemini" }] });
  expect(stats.tokensBefore / tokensIn(OUTPUTS)).toBeCloseTo(1, 1);
  expect(stats.tokensAfter / tokensIn(received.map(({ output }) => output))).toBeCloseTo(1, 1);
  expect(stats.tokensAfter).toBeLessThan(stats.tokensBefore * 0.7);
});

it("leaves the requests of the user's own program alone, and can leave no trace", async () => {
  const { model, home, line, run } = await setUp();
  await run(line(), { AS: "my-program" });
  expect(model.received[0].body).toBe(readFileSync(join(home, "body.json"), "utf8"));
  await run(line(), { HEADROOM_STATS: "0" });
  expect(existsSync(join(home, ".local"))).toBe(false);
});

it("takes the company proxy from the agent's own settings", async () => {
  const { model, home, line, run } = await setUp();
  const corporate = await recordingServer();
  writeFileSync(join(home, ".env"), `HTTPS_PROXY=${corporate.url}`);
  await run(line(), { GEMINI_CLI_TRUST_WORKSPACE: "true" });
  expect([corporate.received.length, model.received.length]).toEqual([2, 0]);
});

it("remembers from run to run which results were sent as the tools gave them", () => {
  const folder = folderWith({});
  /** One run, which resumes a conversation of `from` results and takes it to `to`. */
  function plainAfter(from, to, run = {}) {
    const earlier = new EarlierResults(folder, { isOn: true, hasBudget: false, ...run });
    const outputs = Array(to).fill("text");
    earlier.see([...contentsOf(outputs.slice(0, from)), PROMPT]);
    earlier.see(contentsOf(outputs));
    return outputs.map((_, n) => Number(earlier.staysPlain({ id: `c${n}`, tool: "run" }))).join("");
  }
  expect(plainAfter(2, 3), "begun without wrap").toBe("110");
  expect(plainAfter(3, 4, { isOn: false })).toBe("1101");
  expect(plainAfter(4, 5)).toBe("11010");
  expect(plainAfter(6, 7), "a turn without wrap in between").toBe("1111110");
  expect(plainAfter(7, 8, { hasBudget: true })).toBe("00000000");
});

it("warns where a login bypasses it, and leaves the agent and its plugin alone", async () => {
  const { model, home, line, run } = await setUp();
  const { stdout, stderr, status } = await run(line(), { GOOGLE_GENAI_USE_VERTEXAI: "true" });
  expect([status, JSON.parse(stdout)]).toEqual([3, { input: "typed" }]);
  expect(stderr).toContain("runs without Headroom");
  expect(model.received[0].body).toBe(readFileSync(join(home, "body.json"), "utf8"));
});

it("does not start an agent that would ignore --upstream", async () => {
  const { model, line, run } = await setUp();
  const args = line().toSpliced(1, 0, "--upstream", model.url);
  expect((await run(args, { GOOGLE_GENAI_USE_VERTEXAI: "true" })).status).toBe(2);
  expect(model.received).toEqual([]);
});

it.each([
  ["SIGINT", 9],
  ["SIGTERM", 143],
])("passes %s on, and ends as the agent does", async (signal, expected) => {
  const { home, line, environment } = await setUp();
  const child = start(line("wait"), home, environment());
  await once(child.stdout, "readable");
  child.kill(signal);
  const { status, stderr } = await finish(child);
  expect(status).toBe(expected);
  expect(stderr).toContain("sent no request");
});

it.each([
  ["./gone/gemini", 127, "command not found"],
  ["aider", 2, "--agent"],
])("says why it cannot start %s", async (command, status, words) => {
  const { run } = await setUp();
  const stderr = expect.stringContaining(words);
  expect(await run(["wrap", "--", command])).toMatchObject({ status, stderr });
});
