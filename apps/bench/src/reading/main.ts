// The reading test. `write` makes a transcript and questions for a model; `score` marks its answers.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { createHeadroom, messageOf, type ToolCall } from "headroom";
import { todaysClaudeCode } from "../coding-agents.ts";
import { readCorpus } from "../corpus.ts";
import { count, formatTable } from "../table.ts";
import { type Answered, askAbout } from "./questions.ts";
import { type Conversation, type Question, scriptedConversation } from "./scripted.ts";

const USAGE = "Usage: write FOLDER [--corpus DIR], or score FOLDER";
const RECORDED_CONVERSATIONS = 2;
const MAX_CONVERSATION_CHARS = 70_000;
const TEXT_KINDS = ["log", "search", "table", "test"];
const MAX_OUTPUT_CHARS = 7000;
const MOST_OF_A_KIND = 11;
const TASK = `Answer from the transcript alone, about what each tool really returned. Reply with one JSON object that
maps each question's id to a string. Quote lines exactly, with their indentation and without line
numbers, joined by line breaks. Give numbers as digits alone.`;

interface Played {
  readonly transcript: string;
  readonly results: readonly Answered[];
}

/** The results of calls that were made together arrive in the other order. */
async function play({ rounds }: Conversation): Promise<Played> {
  const session = createHeadroom({ persist: false }).session();
  const results: Answered[] = [];
  const parts: string[] = [];
  for (const calls of rounds) {
    const first = results.length;
    for (const call of calls) {
      results.push({ number: results.length + 1, call, result: await session.process(call) });
      parts.push(
        `<call id="${results.length}" tool="${call.tool}">${JSON.stringify(call.input)}</call>`,
      );
    }
    for (const { number, result } of results.slice(first).toReversed()) {
      parts.push(`<result of="${number}">\n${result.text}\n</result>`);
    }
  }
  return { transcript: parts.join("\n"), results };
}

/** The starts of the recorded sessions that have most pointers, and of single outputs. */
async function recordedConversations(folder: string): Promise<Conversation[]> {
  const ranked: [Conversation, number][] = [];
  const corpus = await readCorpus(folder);
  for (const { calls } of todaysClaudeCode(corpus)) {
    const conversation = { rounds: startOf(calls).map((call) => [call]), questions: [] };
    const { results } = await play(conversation);
    ranked.push([conversation, results.flatMap(({ result }) => result.references).length]);
  }
  ranked.sort((left, right) => right[1] - left[1]);
  const best = ranked.slice(0, RECORDED_CONVERSATIONS).map(([conversation]) => conversation);
  const outputs = corpus.filter(({ set, kind }) => set === "outputs" && TEXT_KINDS.includes(kind));
  const rounds = outputs.map(({ calls }, at) => {
    const start = calls[0]!.output.slice(0, MAX_OUTPUT_CHARS);
    return [
      {
        tool: "Bash",
        input: { command: `./step ${at}` },
        output: start.slice(0, start.lastIndexOf("\n")),
      },
    ];
  });
  return [...best, { rounds, questions: [] }];
}

function startOf(calls: readonly ToolCall[]): ToolCall[] {
  let room = MAX_CONVERSATION_CHARS;
  return calls.filter(({ input, output }) => {
    room -= output.length + JSON.stringify(input).length;
    return room >= 0;
  });
}

async function write(folder: string, corpus: string | undefined): Promise<void> {
  const conversations = [
    scriptedConversation(),
    ...(corpus ? await recordedConversations(corpus) : []),
  ];
  const key: Record<string, Question> = {};
  mkdirSync(join(folder, "reader"), { recursive: true });
  for (const [index, conversation] of conversations.entries()) {
    const { transcript, results } = await play(conversation);
    const asked = [...askAbout(results, MOST_OF_A_KIND), ...conversation.questions].map(
      (question, at) => {
        const id = `${index + 1}.${at + 1}`;
        key[id] = question;
        return `${id} ${question.text}`;
      },
    );
    const text = `${transcript}\n\n${TASK}\n\n${asked.join("\n")}\n`;
    writeFileSync(join(folder, "reader", `conversation-${index + 1}.txt`), text);
  }
  writeFileSync(join(folder, "key.json"), JSON.stringify(key, null, 2));
  console.log(
    `Give a model the files in ${join(folder, "reader")}. Save its reply there as answers.json.`,
  );
}

function score(folder: string): void {
  const readJson = <T>(name: string): Record<string, T> =>
    JSON.parse(readFileSync(join(folder, name), "utf8"));
  const answers = readJson<string>("reader/answers.json");
  const kinds = new Map<string, [asked: number, right: number]>();
  for (const [id, { kind, text, answer }] of Object.entries(readJson<Question>("key.json"))) {
    const isRight = answers[id] === answer;
    if (!isRight)
      console.log(
        `${id} ${text}\n  expected ${JSON.stringify(answer)}\n  got ${JSON.stringify(answers[id])}`,
      );
    for (const name of ["all", kind]) {
      const [asked, right] = kinds.get(name) ?? [0, 0];
      kinds.set(name, [asked + 1, right + Number(isRight)]);
    }
  }
  const rows = [...kinds].map(([kind, figures]) => [kind, ...figures.map(count)]);
  console.log(
    formatTable({ title: "The reading test", rows: [["Questions", "Asked", "Right"], ...rows] }),
  );
}

try {
  const { values, positionals } = parseArgs({
    options: { corpus: { type: "string" } },
    allowPositionals: true,
  });
  // npm runs scripts in the project's root, but a path is from where the user stood.
  const located = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);
  const [command, folder] = positionals;
  if (folder && command === "write")
    await write(located(folder), values.corpus && located(values.corpus));
  else if (folder && command === "score") score(located(folder));
  else throw new Error(USAGE);
} catch (error) {
  console.error(`reading test: ${messageOf(error)}`);
  process.exitCode = 1;
}
