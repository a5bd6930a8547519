import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { estimateTokens } from "@headroom/core";
import { listToolCalls } from "@headroom/messages";
import { expect, it } from "vitest";
import { history, prose, shapes, table } from "../../messages/test/support/histories.ts";
import { recordingServer } from "../../messages/test/support/server.ts";
import { environmentAt, finish, folderWith, headroom, start } from "./support.ts";

const OUTPUTS = [prose("log"), JSON.stringify(table("data")), prose("log")];

/** Stands in for Gemini CLI: it sends its history twice, and keeps a transcript. */
const AGENT = `import * as fs from "node:fs";
const { GOOGLE_GEMINI_BASE_URL: url, NO_PROXY, HOME } = process.env;
if (process.argv.includes("wait")) {
  process.on("SIGINT", () => process.exit(9));
  console.log("ready");
  await new Promise((resolve) => setTimeout(resolve, 30_000));
}
const body = fs.readFileSync("body.json");
for (const _ of [1, 2]) await fetch(url + "/v1/messages", { method: "POST", body });
const folder = HOME + "/.gemini/tmp/p/chats";
fs.mkdirSync(folder, { recursive: true });
fs.writeFileSync(HOME + "/.gemini/projects.json", JSON.stringify({ projects: { [process.cwd()]: "p" } }));
fs.appendFileSync(folder + "/session.jsonl", "{}");
console.log(JSON.stringify({ NO_PROXY, input: fs.readFileSync(0, "utf8") }));
process.exitCode = 3;`;

async function setUp() {
  const model = await recordingServer();
  const messages = history(shapes.anthropic, OUTPUTS);
  const home = folderWith({ "gemini.mjs": AGENT, "body.json": { messages } });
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
  expect((await run(line("--resume"))).stderr).not.toContain("warning");

  const received = listToolCalls(JSON.parse(model.received[3].body).messages);
  const tokensIn = (texts) => texts.reduce((sum, text) => sum + estimateTokens(text), 0);
  const stats = JSON.parse((await run(["stats", "--json"])).stdout);
  expect(stats).toMatchObject({ results: 3, tokensWithheld: 0, byAgent: [{ agent: "gemini" }] });
  expect(stats.tokensBefore / tokensIn(OUTPUTS)).toBeCloseTo(1, 1);
  expect(stats.tokensAfter / tokensIn(received.map(({ output }) => output))).toBeCloseTo(1, 1);
  expect(stats.tokensAfter).toBeLessThan(stats.tokensBefore * 0.7);
});

it("warns before it resumes a conversation that it has no note of, and can leave no trace", async () => {
  const { home, line, run } = await setUp();
  await run(line(), { HEADROOM_STATS: "0" });
  expect(existsSync(join(home, ".local"))).toBe(false);
  expect((await run(line("--resume"))).stderr).toMatch(
    /^headroom: warning: .* began without Headroom/,
  );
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
