import { AGENTS } from "@headroom/agents/list";
import { type Command, Option } from "commander";
import { examples } from "./examples.ts";
import {
  configFlag,
  persistFlags,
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
  const budget = new Option("--budget <tokens>", "the budget to try (default: 20000)").argParser(
    wholeNumber,
  );
  for (const flag of [
    sinceFlag(),
    budget,
    ...persistFlags(),
    ...referenceFlags(),
    ...toolFlags(),
    configFlag(),
  ]) {
    command.addOption(flag);
  }
}
