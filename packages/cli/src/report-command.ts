import { AGENTS } from "@headroom/agents/list";
import { type Command, InvalidArgumentError, Option } from "commander";
import {
  configFlag,
  examples,
  lineNumbersFlag,
  persistFlags,
  plainFlags,
  referenceFlags,
  sinceFlag,
  toolFlags,
  wholeNumber,
} from "./flags.ts";

const FORMS = `
It reads the transcripts of ${AGENTS.map(({ name }) => name).join(", ")}; lists of messages and
request bodies; session files; and any other text, as one tool's output.`;

const EXAMPLES = [
  "headroom report --since 7d --html report.html",
  "headroom report ~/.claude/projects/my-project",
  "headroom report chat.json --json",
];

const CHECK_HELP = `
The command gets one prompt on standard input, and prints its model's answer. The prompts hold text
from your transcripts, which nobody has vetted, so the model must have no tools.`;

const CHECK_EXAMPLES = [
  "headroom check -- ollama run llama3.2",
  "headroom check chat.json --plain --yes -- llm -m gpt-4.1-nano",
];

/** Adds `report`, and `check`, which reads the same files. */
export function addReportCommand(program: Command, setStatus: (status: number) => void): void {
  const command = program
    .command("report")
    .description("show what Headroom would save on recorded sessions")
    .argument("[file...]", "files or folders; default: your coding agents' own transcripts")
    .option("--json", "print the figures as JSON")
    .option("--html <out>", "also write a page with every result, before and after")
    .addHelpText("after", `${FORMS}\n${examples(EXAMPLES)}`)
    .action(async (paths, flags) => {
      setStatus(await (await import("./commands/report.ts")).report(paths, flags));
    });
  const budget = new Option(
    "--budget <tokens>",
    "also try this budget (default in --json: 20000)",
  ).argParser(wholeNumber);
  for (const flag of [sinceFlag(), budget, ...persistFlags(), ...chainFlags()]) {
    command.addOption(flag);
  }
  addCheckCommand(program, setStatus);
}

const chainFlags = (): Option[] => [
  ...referenceFlags(),
  ...toolFlags(),
  lineNumbersFlag(),
  ...plainFlags(),
  configFlag(),
];

function addCheckCommand(program: Command, setStatus: (status: number) => void): void {
  const check = program
    .command("check")
    .description("find out whether your model reads Headroom's text as well as the raw text")
    .usage("[options] [file...] -- <command...>")
    .argument("[file...]", "files or folders; default: your coding agents' own transcripts")
    .option("--json", "print the marks as JSON")
    .option("-y, --yes", "send the prompts without asking")
    .option("--questions <n>", "the most questions, up to 1000 (default: 120)", wholeNumber)
    .option("--excerpt-chars <n>", "the most text in one prompt (default: 20000)", wholeNumber)
    .option("--seed <n>", "another one gives other questions (default: 1)", wholeNumber)
    .addOption(fromOne("--timeout <seconds>", "for one prompt (default: 180)", 86_400))
    .addOption(fromOne("--jobs <n>", "prompts under way at once (default: 1)", 32))
    .addHelpText("after", `${CHECK_HELP}\n${examples(CHECK_EXAMPLES)}`)
    .action(async (words: string[], flags) => {
      // Commander drops the `--`, and gives the words on both sides of it as one list.
      const dashes = program.args.indexOf("--");
      const command = dashes < 0 ? [] : program.args.slice(dashes + 1);
      const paths = words.slice(0, words.length - command.length);
      setStatus(await (await import("./commands/check.ts")).check(paths, command, flags));
    });
  for (const flag of [sinceFlag(), ...chainFlags()]) check.addOption(flag);
}

function fromOne(flag: string, description: string, most: number): Option {
  return new Option(flag, description).argParser((text) => {
    const value = wholeNumber(text);
    if (value >= 1 && value <= most) return value;
    throw new InvalidArgumentError(`It must be from 1 to ${most}.`);
  });
}
