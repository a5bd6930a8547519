import { isRecording, readRecord, recordFolder } from "@headroom/agents/record";
import { resolveConfig } from "../config.ts";
import { say, write } from "../output.ts";
import { formatStats } from "../stats/format-stats.ts";
import { summarize } from "../stats/summary.ts";

export interface StatsFlags {
  readonly since?: Date;
  readonly json?: boolean;
}

export async function stats({ since, json }: StatsFlags): Promise<number> {
  if (!isRecording(process.env, resolveConfig({}))) {
    say('recording is turned off here, by HEADROOM_STATS or by "stats": false in the config');
  }
  const summary = summarize(await readRecord(), since);
  const nothing = `No savings are recorded${since ? " in that time" : " yet"}, in ${recordFolder()}.
They come from the plugins (headroom install), and from wrap, proxy, mcp and run.\n`;
  const text = summary.byDay.length > 0 ? formatStats(summary) : nothing;
  await write(process.stdout, json ? `${JSON.stringify(summary, null, 2)}\n` : text);
  return 0;
}
