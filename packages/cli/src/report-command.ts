import type { Command } from "commander";
import { examples } from "./examples.ts";
import { configFlag, persistFlags, referenceFlags, toolFlags } from "./flags.ts";

const EXAMPLES = [
  "headroom report ~/.claude/projects --html report.html",
  "headroom report chat.json --json",
];

export function addReportCommand(program: Command, setStatus: (status: number) => void): void {
  const command = program
    .command("report")
    .description("show what Headroom would save on recorded sessions")
    .argument("<file...>", "transcripts, message lists, session files, outputs, or folders of them")
    .option("--json", "print the figures as JSON")
    .option("--html <out>", "also write a page with every result, before and after")
    .addHelpText("after", examples(EXAMPLES))
    .action(async (paths, flags) => {
      setStatus(await (await import("./commands/report.ts")).report(paths, flags));
    });
  for (const flag of [...persistFlags(), ...referenceFlags(), ...toolFlags(), configFlag()]) {
    command.addOption(flag);
  }
}
