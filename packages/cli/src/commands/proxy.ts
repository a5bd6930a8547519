import { once } from "node:events";
import { type ConfigFlags, resolveOptions } from "../config.ts";
import { say } from "../output.ts";
import { startProxy } from "../proxy/start-proxy.ts";

export interface ProxyFlags extends ConfigFlags {
  readonly upstream: string;
  readonly port: number;
}

export async function proxy({ upstream, port, ...flags }: ProxyFlags): Promise<number> {
  // The proxy never withholds, so the config file's other options do not concern it.
  const { references, exclude, verbatim } = resolveOptions(flags);
  const told = new Set<string>();
  const running = await startProxy({
    upstream,
    port,
    references,
    exclude,
    verbatim,
    onResult({ reasons }) {
      // A history comes again with every turn, and so would its reasons.
      for (const reason of reasons) if (!told.has(reason)) say(reason);
      told.clear();
      for (const reason of reasons) told.add(reason);
    },
  });
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  say(`listening on ${running.url}`);
  await stopped;
  await running.close();
  return 0;
}
