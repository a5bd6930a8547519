import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "headroom";
import { type AgentOptions, runAgent, type Turn } from "./agent.ts";
import { anthropicModel } from "./anthropic-model.ts";
import { createProject, scriptedModel, TASK } from "./scripted.ts";
import { fileTools, shellTool } from "./tools.ts";

const MAX_TURNS = 50;

/** Goes on from the history in `file`, if there is one, and stores it there after each turn. */
async function work(
  file: string,
  task: string | undefined,
  options: AgentOptions,
  maxTurns = MAX_TURNS,
): Promise<void> {
  const start: Turn[] = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : [];
  if (task) start.push({ role: "user", text: task, calls: [] });
  let turns = 0;
  for await (const { history, originals } of runAgent(start, options)) {
    // By way of a rename, so that a crash leaves the last whole history.
    writeFileSync(`${file}.new`, JSON.stringify(history), { mode: 0o600 });
    renameSync(`${file}.new`, file);
    const { text, calls } = history.at(-1)!;
    console.log(text);
    for (const [at, { tool, output, isError }] of calls.entries()) {
      const sizes = `${originals[at]!.length} → ${output.length} characters`;
      console.log(`  ${tool}${isError ? " (error)" : ""}: ${sizes}`);
    }
    if (++turns === maxTurns) return console.log(`\n(Stopped after ${turns} turns.)`);
  }
}

async function demonstrate(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "headroom-agent-"));
  const file = join(folder, "history.json");
  const tools = [...fileTools(folder), shellTool(folder)];
  const options = { model: scriptedModel, tools, maxResultTokens: 4000 };
  try {
    createProject(folder);
    console.log(`A scripted model, with real tools. Its task: ${TASK}\n`);
    await work(file, TASK, options, 2);
    console.log("(A new session goes on from the stored JSON.)\n");
    await work(file, undefined, options);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      model: { type: "string", default: "claude-sonnet-5-6" },
      history: { type: "string", default: "agent-history.json" },
      shell: { type: "boolean", default: false },
    },
  });
  if (positionals.length === 0) return demonstrate();
  if (!process.env.ANTHROPIC_API_KEY)
    throw new Error("A task of your own needs ANTHROPIC_API_KEY.");
  await work(values.history, positionals.join(" "), {
    model: anthropicModel(values.model),
    tools: [...fileTools("."), ...(values.shell ? [shellTool(".")] : [])],
    maxResultTokens: 60_000,
  });
}

await main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
