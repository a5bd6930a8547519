// The reading test: `headroom check` on a corpus, for a reader that answers through files.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type CheckPlan, formatCheck, planCheck, runCheck } from "@headroom/report";
import { messageOf } from "headroom";

const USAGE = "Usage: write FOLDER --key FILE PATH…, or score FOLDER --key FILE";
const QUESTIONS = 180;
const MAX_FILE_CHARS = 90_000;
const VERSIONS = ["raw", "sent"] as const;
const HEADING = /^=== PROMPT (\d+) ===$/m;
const INTRODUCTION = `Each prompt below stands alone. Answer it from its own text, by reading. In your answer, repeat each
prompt's "=== PROMPT N ===" line, and put that prompt's answers under it.\n`;

/** The key holds the answers, so it goes where no reader looks. */
async function write(folder: string, key: string, paths: readonly string[]): Promise<void> {
  const plan = await planCheck(paths, { questions: QUESTIONS });
  writeFileSync(key, JSON.stringify(plan));
  for (const version of VERSIONS) {
    const files = [INTRODUCTION];
    for (const [at, pair] of plan.pairs.entries()) {
      const prompt = `\n=== PROMPT ${at + 1} ===\n${pair[version]}`;
      if (files.at(-1)!.length + prompt.length > MAX_FILE_CHARS) files.push(INTRODUCTION);
      files[files.length - 1] += prompt;
    }
    mkdirSync(join(folder, version), { recursive: true });
    for (const [at, text] of files.entries()) {
      writeFileSync(join(folder, version, `prompts-${at + 1}.txt`), text);
    }
  }
  console.log("Give each prompts-N.txt to a fresh model, and save its reply as answers-N.txt.");
}

async function score(folder: string, key: string): Promise<void> {
  const plan: CheckPlan = JSON.parse(readFileSync(key, "utf8"));
  const replies = new Map<string, string>();
  for (const version of VERSIONS.filter((each) => existsSync(join(folder, each)))) {
    const names = readdirSync(join(folder, version)).filter((name) => name.startsWith("answers"));
    for (const name of names) {
      // Splitting gives each heading's number, followed by the text under that heading.
      const parts = readFileSync(join(folder, version, name), "utf8").split(HEADING);
      for (let at = 1; at < parts.length; at += 2) {
        replies.set(plan.pairs[Number(parts[at]) - 1]?.[version] ?? "", parts[at + 1]!);
      }
    }
  }
  console.log(formatCheck(await runCheck(plan, (prompt) => replies.get(prompt) ?? "")));
}

try {
  const { values, positionals } = parseArgs({
    options: { key: { type: "string" } },
    allowPositionals: true,
  });
  const [command, folder, ...paths] = positionals;
  if (!folder || !values.key) throw new Error(USAGE);
  if (command === "write" && paths.length > 0) await write(folder, values.key, paths);
  else if (command === "score") await score(folder, values.key);
  else throw new Error(USAGE);
} catch (error) {
  console.error(`reading test: ${messageOf(error)}`);
  process.exitCode = 1;
}
