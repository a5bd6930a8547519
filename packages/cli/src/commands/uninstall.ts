import { agentNamed, uninstallPlugin } from "@headroom/agents";
import { printable } from "@headroom/core";
import { write } from "../output.ts";

const STAY_COMPRESSED =
  "the results already compressed stay so, and stay readable. New ones go as the tool gave them. What a compaction set aside is in the transcript, which one stub names; to keep the recall tool, use HEADROOM=off instead.";
const GO_BACK =
  "their results will be sent as the tool gave them, the earlier ones too. That takes more room, costs the prompt cache once, and Anthropic may refuse a conversation with signed thinking: finish those before you restart, or compact them after.";

export async function uninstall(command: string): Promise<number> {
  const agent = agentNamed(command);
  const removed = uninstallPlugin(agent);
  const lines =
    removed.length > 0
      ? [
          `Headroom is off in ${agent.name}, from its next start. No settings were changed.`,
          ...removed.map((path) => `  removed ${path}`),
          `Conversations under way: ${agent.plugin?.storesWhatWasSent ? STAY_COMPRESSED : GO_BACK}`,
        ]
      : [`Headroom is not installed in ${agent.name}. Nothing was changed.`];
  await write(process.stdout, `${lines.map(printable).join("\n")}\n`);
  return 0;
}
