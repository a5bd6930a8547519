import { Refusal } from "../proxy/refusal.ts";
import type { Router } from "../proxy/relay.ts";
import type { Launch } from "./host.ts";

/**
 * For an agent with many providers, each with a base URL and a login of its own. A module that it
 * loads sends its calls to a model through the proxy, with the server that they were meant for.
 */
export interface Rerouting {
  readonly route: Router;
  /** Writes that module, and returns its path. */
  writeModule(proxyUrl: string): string;
}

export function reroute(launch: Launch): Rerouting {
  // Whoever knows this can choose the upstream, so only the agent is told.
  const secret = crypto.randomUUID();
  return {
    route({ url = "" }) {
      const [, given, scheme, host, path] = /^\/([^/]+)\/(https?)\/([^/@]+)(\/.*)$/.exec(url) ?? [];
      const origin = launch.upstream?.origin ?? `${scheme}://${host}`;
      if (given !== secret || path === undefined || !URL.canParse(origin)) {
        throw new Refusal(403, "this proxy serves only the agent that was started with it");
      }
      return { upstream: new URL(origin), path };
    },
    writeModule: (proxyUrl) =>
      launch.writeFile("headroom-wrap.js", moduleFor(`${proxyUrl}/${secret}`)),
  };
}

/** Both an OpenCode plugin and a pi extension. Either may be loaded more than once. */
function moduleFor(proxy: string): string {
  return String.raw`const PROXY = ${JSON.stringify(proxy)};
const HISTORY = /"(messages|input|contents)":\s*\[/;

export default async function headroomWrap() {
  const direct = globalThis.fetch;
  if (direct.headroomProxy === PROXY) return {};
  const rerouted = (target, init) => {
    const url = typeof target === "string" || target instanceof URL ? String(target) : "";
    const isModelCall = typeof init?.body === "string" && HISTORY.test(init.body);
    if (!isModelCall || !/^https?:/.test(url)) return direct(target, init);
    const { protocol, host, pathname, search } = new URL(url);
    return direct([PROXY, protocol.slice(0, -1), host + pathname + search].join("/"), init);
  };
  globalThis.fetch = Object.assign(rerouted, direct, { headroomProxy: PROXY });
  return {};
}
`;
}
