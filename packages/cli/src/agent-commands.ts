import type { Command } from "commander";
import { examples } from "./examples.ts";

const AGENT = "claude, opencode or pi; for codex and gemini, see wrap";

export function addAgentCommands(program: Command, setStatus: (status: number) => void): void {
  program
    .command("install")
    .description("turn Headroom on in a coding agent, as a plugin")
    .argument("<agent>", AGENT)
    .addHelpText("after", examples(["headroom install claude", "headroom install opencode"]))
    .action(async (agent) => {
      setStatus(await (await import("./commands/install.ts")).install(agent));
    });

  program
    .command("uninstall")
    .description("take the plugin out of a coding agent")
    .argument("<agent>", AGENT)
    .addHelpText("after", examples(["headroom uninstall claude"]))
    .action(async (agent) => {
      setStatus(await (await import("./commands/uninstall.ts")).uninstall(agent));
    });

  program
    .command("status")
    .description("show for each coding agent whether Headroom is on, and when it last worked")
    .option("--json", "print it as JSON")
    .addHelpText("after", examples(["headroom status"]))
    .action(async (flags) => {
      setStatus(await (await import("./commands/status.ts")).status(flags));
    });
}
