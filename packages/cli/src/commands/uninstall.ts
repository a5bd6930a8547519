import { AGENTS, type Agent, uninstallPlugin } from "@headroom/agents";
import { printable } from "@headroom/core";
import { write } from "../output.ts";

const STAY_COMPRESSED =
  "the results already compressed stay so, and stay readable. New ones go as the tool gave them.";
const GO_BACK =
  "their results will be sent as the tool gave them, the earlier ones too. That takes more room, costs the prompt cache once, and Anthropic may refuse a conversation with signed thinking: finish those before you restart, or compact them after.";

export async function uninstall(agent: Agent): Promise<number> {
  const removed = uninstallPlugin(agent);
  const lines = removed
    ? [
        `Headroom is off in ${AGENTS[agent]}, from its next start. No settings were changed.`,
        `  removed ${removed}`,
        `Conversations under way: ${agent === "claude" ? STAY_COMPRESSED : GO_BACK}`,
      ]
    : [`Headroom is not installed in ${AGENTS[agent]}. Nothing was changed.`];
  await write(process.stdout, `${lines.map(printable).join("\n")}\n`);
  return 0;
}
