import { once } from "node:events";
import { historyOptions } from "@headroom/agents/config";
import { openRecord } from "@headroom/agents/record";
import { type ConfigFlags, resolveConfig } from "../config.ts";
import { say } from "../output.ts";
import { startProxy } from "../proxy/start-proxy.ts";

export interface ProxyFlags extends ConfigFlags {
  readonly upstream: string;
  readonly port: number;
  readonly host?: string;
  readonly allowHost?: readonly string[];
  readonly cacheMb?: number;
}

export async function proxy(flags: ProxyFlags): Promise<number> {
  const { upstream, port, host, allowHost, cacheMb } = flags;
  const config = resolveConfig(flags);
  const record = openRecord({ via: "proxy" }, config);
  let told = new Set<string>();
  const running = await startProxy({
    ...historyOptions(config),
    upstream,
    port,
    host,
    allowedHosts: allowHost,
    cacheBytes: cacheMb === undefined ? undefined : cacheMb * 1_000_000,
    onResult(stats) {
      // Each request resends the history, so print only the reasons that the last one did not have.
      for (const reason of stats.reasons) if (!told.has(reason)) say(reason);
      told = new Set(stats.reasons);
      return record.addHistory(stats.all);
    },
  });
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  say(`listening on ${running.url}`);
  await stopped;
  await running.close();
  return 0;
}
