import { type Agent, agentNamed, type Installation, installPlugin } from "@headroom/agents";
import { printable } from "@headroom/core";
import { write } from "../output.ts";

export async function install(command: string): Promise<number> {
  const agent = agentNamed(command);
  const installation = await installPlugin(agent);
  const lines = describe(agent, installation);
  if (!installation.versionChecked) {
    lines.push(`"${command}" is not on the PATH or gave no version, so that was not checked.`);
  }
  await write(process.stdout, `${lines.map(printable).join("\n")}\n`);
  return 0;
}

function describe(agent: Agent, { outcome, place, written }: Installation): string[] {
  const name = agent.name;
  if (outcome === "unchanged") {
    return [`Headroom is already installed in ${name}, at ${place}. Nothing was changed.`];
  }
  return [
    `Headroom is ${outcome} in ${name}, from its next start. No settings were changed.`,
    ...written.map((path) => `  wrote ${path}`),
    `Conversations under way: ${effectOnConversations(agent, outcome)}`,
    `"headroom stats" shows what it saves, and "headroom uninstall ${agent.command}" turns it off.`,
  ];
}

function effectOnConversations(agent: Agent, outcome: Installation["outcome"]): string {
  if (outcome === "installed" || agent.plugin?.storesWhatWasSent) {
    return "the results already sent stay as they are, and new ones are compressed.";
  }
  return "this version may write their earlier results differently. That costs each of them the prompt cache and its signed thinking once.";
}
