import { AGENTS, type Agent } from "@headroom/agents/list";
import type { Command } from "commander";
import { examples, historyFlags, sinceFlag } from "./flags.ts";

const commandsOf = (agents: readonly Agent[]): string =>
  agents.map(({ command }) => command).join(", ");
const AGENT = `${commandsOf(AGENTS.filter(({ plugin }) => plugin))}; for the others, see wrap`;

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

  const wrap = program
    .command("wrap")
    .description("start a coding agent with Headroom on, for one run")
    .argument("<agent...>", `${commandsOf(AGENTS)}, with its own arguments`)
    .option("--agent <name>", "which agent it is, if the command does not say")
    .option("--upstream <url>", "the API's base URL (default: the agent's own)")
    .passThroughOptions()
    .addHelpText(
      "after",
      examples(["headroom wrap -- claude", "headroom wrap -- codex resume --last"]),
    )
    .action(async (argv, flags) => {
      setStatus(await (await import("./commands/wrap.ts")).wrap(argv, flags));
    });
  for (const flag of historyFlags()) wrap.addOption(flag);

  program
    .command("stats")
    .description("show what Headroom has saved, by day, agent and tool")
    .addOption(sinceFlag())
    .option("--json", "print the figures as JSON")
    .addHelpText("after", examples(["headroom stats --since 7d", "headroom stats --json"]))
    .action(async (flags) => {
      setStatus(await (await import("./commands/stats.ts")).stats(flags));
    });
}
