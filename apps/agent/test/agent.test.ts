import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createHeadroom } from "headroom";
import { expect, onTestFinished, test } from "vitest";
import { callsIn, runAgent } from "../src/agent.ts";
import { createProject, scriptedModel, TASK } from "../src/scripted.ts";
import { fileTools, shellTool } from "../src/tools.ts";

const MAIN = fileURLToPath(new URL("../dist/main.js", import.meta.url));
const newFolder = () => mkdtempSync(join(process.env.HOME, "project-"));
const command = (args, cwd, more = {}) => {
  const { PATH, HOME, HEADROOM_RESULTS_DIR } = process.env;
  const env = { PATH, HOME, HEADROOM_RESULTS_DIR, ...more };
  return promisify(execFile)(process.execPath, [MAIN, ...args], { cwd, env });
};

/** Every step of the scripted run. With `restarts`, each turn begins from stored JSON. */
async function scriptedRun({ maxResultTokens = 100_000, restarts = false } = {}) {
  const folder = newFolder();
  createProject(folder);
  const options = {
    model: scriptedModel,
    tools: [...fileTools(folder), shellTool(folder)],
    maxResultTokens,
  };
  const steps = [];
  let stored = JSON.stringify([{ role: "user", text: TASK, calls: [] }]);
  while (steps.at(-1)?.originals.length !== 0) {
    for await (const step of runAgent(JSON.parse(stored), options)) {
      steps.push(step);
      stored = JSON.stringify(step.history);
      if (restarts) break;
    }
  }
  return steps;
}

test("the scripted agent retrieves, is stopped from writing a pointer, and fixes the project", async () => {
  const [before, , log, hits, reread, mistake, , after] = callsIn(
    (await scriptedRun()).at(-1).history,
  );
  expect(before).toMatchObject({ isError: true, output: expect.stringContaining("FAIL - zone41") });
  expect(log.output).toContain("<persisted-output>");
  expect(hits.output).toContain("refunded: zone41 was free");
  expect(reread.output).toContain("[same as");
  expect(mistake).toMatchObject({ tool: "write_file", isError: true });
  expect(after).toMatchObject({ tool: "shell" });
  expect(after.isError).toBeUndefined();
});

test("a restart from stored JSON after every turn sends what an unbroken run sends", async () => {
  expect(await scriptedRun({ restarts: true })).toEqual(await scriptedRun());
});

test("after each trim, the calls that are left restore to their originals", async () => {
  const steps = await scriptedRun({ maxResultTokens: 2500 });
  const originals = new Map(
    steps.flatMap(({ history, originals }) =>
      history.at(-1).calls.map(({ id }, at) => [id, originals[at]]),
    ),
  );
  for (const { history } of steps) {
    const calls = callsIn(history);
    expect(await createHeadroom().restore(calls)).toEqual(calls.map(({ id }) => originals.get(id)));
  }
  expect(callsIn(steps.at(-1).history).length).toBeLessThan(originals.size);
});

test.each(["../outside.txt", "link", "dangling"])(
  "the file tools refuse the path %s",
  async (path) => {
    const folder = newFolder();
    const outside = join(folder, "../outside.txt");
    writeFileSync(outside, "private");
    symlinkSync(outside, join(folder, "link"));
    symlinkSync(`${outside}.new`, join(folder, "dangling"));
    for (const { run } of fileTools(folder)) {
      await expect(run({ path, content: "changed" })).rejects.toThrow(/outside the project|ENOENT/);
    }
    expect(readFileSync(outside, "utf8")).toBe("private");
  },
);

test("without a task, the command runs the script to its end", async () => {
  expect((await command([], newFolder())).stdout).toMatch(/stored JSON[\s\S]*now 1835 cents/);
});

test("with a key, the command talks to the provider, and a second task continues the first", async () => {
  const requests = [];
  const read = (id) => ({ type: "tool_use", id, name: "read_file", input: { path: "rates.mjs" } });
  const server = createServer(async (request, response) => {
    const count = requests.push(await json(request));
    const content = count % 2 ? [read(`call_${count}`)] : [{ type: "text", text: "Done." }];
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ role: "assistant", content }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const env = {
    ANTHROPIC_API_KEY: "made-up",
    ANTHROPIC_BASE_URL: `http://127.0.0.1:${server.address().port}`,
  };
  const folder = newFolder();
  createProject(folder);

  await command(["Read the rates."], folder, env);
  await command(["And again."], folder, env);

  const { messages, tools } = requests.at(-1);
  expect(tools.map(({ name }) => name)).toEqual(["read_file", "write_file", "headroom_retrieve"]);
  expect(messages.slice(0, 3)).toEqual(requests[1].messages);
  expect(messages[2].content[0].content).toBe(readFileSync(join(folder, "rates.mjs"), "utf8"));
  expect(messages.at(-1).content[0].content).toContain("[same as");
});
