import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createRequestCompressor, type MessagesOptions } from "@headroom/messages";
import { HeadroomError, messageOf } from "headroom";
import { relay } from "./relay.ts";

const HOST = "127.0.0.1";

export interface ProxyOptions extends Omit<MessagesOptions, "fetch"> {
  /** The API's base URL. Each request's path is appended to it. */
  readonly upstream: string;
  /** Default: any free port. */
  readonly port?: number | undefined;
}

export interface RunningProxy {
  /** The base URL to give to a client. */
  readonly url: string;
  /** Stops listening, and cuts the exchanges under way. */
  close(): Promise<void>;
}

/** Relays everything to one upstream, and compresses the tool results in calls to a model. */
export async function startProxy(options: ProxyOptions): Promise<RunningProxy> {
  const { upstream, port = 0, ...rewriting } = options;
  const route = {
    upstream: parseUpstream(upstream),
    compressor: createRequestCompressor(rewriting),
  };
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new HeadroomError("INVALID_OPTIONS", "port must be a whole number from 0 to 65535");
  }
  if ([`${HOST}:${port}`, `localhost:${port}`].includes(route.upstream.host)) {
    throw new HeadroomError("INVALID_OPTIONS", "upstream is the proxy's own address");
  }

  const server = createServer((request, response) => void relay(request, response, route));
  await once(server.listen(port, HOST), "listening").catch((cause: unknown) => {
    const message = `cannot listen on port ${port}: ${messageOf(cause)}`;
    throw new HeadroomError("INVALID_OPTIONS", message, { cause });
  });
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/** The message never quotes the URL, which may hold a key. */
function parseUpstream(upstream: string): URL {
  const url = URL.canParse(upstream) ? new URL(upstream) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new HeadroomError(
      "INVALID_OPTIONS",
      "upstream must be an http or https URL with no credentials or query, such as https://api.anthropic.com",
    );
  }
  return url;
}
