import type { Agent } from "node:http";
import { HeadroomError } from "headroom";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";
import { getProxyForUrl } from "proxy-from-env";

/**
 * A new agent that reaches `url` through the proxy in `HTTPS_PROXY`, `HTTP_PROXY` or `ALL_PROXY`.
 * Undefined if there is none, or `NO_PROXY` names the host. Keep it, to reuse its connections.
 * `ca` holds the PEM certificates by which to trust that proxy, in place of the default ones.
 *
 * @example
 * https.request(url, { agent: agentFor(url) });
 */
export function agentFor(url: URL, ca?: string[]): Agent | undefined {
  const proxy = getProxyForUrl(url.href);
  if (!proxy) return undefined;
  if (!/^https?:/i.test(proxy) || !URL.canParse(proxy)) {
    // The address is not shown, as it may hold a password.
    const variable = url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
    const message = `${variable} or ALL_PROXY must be an http:// or https:// address. To go without a proxy, add ${url.hostname} to NO_PROXY.`;
    throw new HeadroomError("INVALID_OPTIONS", message);
  }
  const options = { keepAlive: true, ca };
  return url.protocol === "https:"
    ? new HttpsProxyAgent(proxy, options)
    : new HttpProxyAgent(proxy, options);
}
