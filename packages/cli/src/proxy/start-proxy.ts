import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getHeapStatistics } from "node:v8";
import { parseUpstream } from "@headroom/agents/list";
import { checkOptions, HeadroomError, messageOf } from "@headroom/core";
import {
  createRequestCompressor,
  type MessagesOptions,
  type RequestCompressor,
} from "@headroom/messages";
import { validateProxyOptions } from "../generated/validators.ts";
import { MIB } from "./bodies.ts";
import { BodyMemory } from "./body-memory.ts";
import { LOOPBACK_NAMES } from "./refusal.ts";
import { carry, type Router } from "./relay.ts";
import { KEEP_ALIVE_MS } from "./send-upstream.ts";

const LOOPBACK = "127.0.0.1";
const EVERY_ADDRESS = ["0.0.0.0", "::"];
/** Longer than clients keep an idle connection, so that none is closed under a request. */
const IDLE_MS = 120_000;
/**
 * A proxy serves many conversations, and a long one takes about 3 MB. In a small heap, the work on
 * a body of the largest size needs most of the room.
 */
const DEFAULT_CACHE_BYTES = Math.min(
  256_000_000,
  Math.floor(getHeapStatistics().heap_size_limit / 8),
);
/** For all large bodies together. One more may be held beside them: see `BodyMemory`. */
const MAX_HELD_BYTES = 96 * MIB;

export interface ProxyOptions extends Omit<MessagesOptions, "fetch"> {
  /** The API's base URL. Each request's path is appended to it. */
  readonly upstream: string;
  /** Default: any free port. */
  readonly port?: number | undefined;
  /** The address to listen on. Default `127.0.0.1`. */
  readonly host?: string | undefined;
  /** The names by which clients may call the proxy, beside `localhost` and its address. */
  readonly allowedHosts?: readonly string[] | undefined;
}

export interface RunningProxy {
  /** The base URL to give to a client. */
  readonly url: string;
  /** Stops listening, and cuts the exchanges under way. */
  close(): Promise<void>;
}

/**
 * Relays everything to one upstream, and compresses the tool results in calls to a model.
 *
 * @example
 * const proxy = await startProxy({ upstream: "https://api.anthropic.com" });
 * const client = new Anthropic({ baseURL: proxy.url });
 */
export async function startProxy({ upstream, ...options }: ProxyOptions): Promise<RunningProxy> {
  const url = parseUpstream(upstream);
  if (LOOPBACK_NAMES.some((name) => url.host === `${name}:${options.port}`)) {
    throw new HeadroomError("INVALID_OPTIONS", "upstream is the proxy's own address");
  }
  return startRoutingProxy((request) => ({ upstream: url, path: request.url ?? "/" }), options);
}

/** A proxy that chooses the upstream for each request. A given `compressor` brings its own options. */
export async function startRoutingProxy(
  route: Router,
  options: Omit<ProxyOptions, "upstream">,
  compressor?: RequestCompressor,
): Promise<RunningProxy> {
  checkOptions(validateProxyOptions, options);
  const { port = 0, host = LOOPBACK, allowedHosts = [], ...rewriting } = options;
  const { cacheBytes = DEFAULT_CACHE_BYTES } = rewriting;
  const ownName = EVERY_ADDRESS.includes(host) ? LOOPBACK : isIPv6(host) ? `[${host}]` : host;
  const relay = {
    route,
    allowedHosts: [ownName, ...allowedHosts].map((name) => name.toLowerCase()),
    compressor: compressor ?? createRequestCompressor({ ...rewriting, cacheBytes }),
    memory: new BodyMemory(MAX_HELD_BYTES),
  };

  const timing = {
    keepAliveTimeout: IDLE_MS,
    keepAlive: true,
    keepAliveInitialDelay: KEEP_ALIVE_MS,
  };
  const server = createServer(timing, (request, response) => {
    void carry(request, response, relay);
  });
  await once(server.listen(port, host), "listening").catch((cause: unknown) => {
    const message = `cannot listen on port ${port}: ${messageOf(cause)}`;
    throw new HeadroomError("INVALID_OPTIONS", message, { cause });
  });
  return {
    url: `http://${ownName}:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
