import { agentNamed, uninstallPlugin } from "@headroom/agents";
import { printable } from "@headroom/core";
import { write } from "../output.ts";

const STAY_COMPRESSED =
  "the results already compressed stay so, and stay readable. New ones go as the tool gave them. What a compaction set aside is in the transcript, which one stub names; to keep the recall tool, use HEADROOM=off instead.";
const GO_BACK =
  "what a compaction set aside stays so, and the conversation says where it is. Other results will be sent as the tool gave them, the earlier ones too, which costs the prompt cache and the signed thinking once. To avoid that and keep the recall tool, use HEADROOM=off instead.";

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
