import { HeadroomError } from "@headroom/core";
import type { Agent, Route } from "../agent.ts";

/**
 * Reads an API's base URL. The error names the setting and never quotes the URL, which may hold a key.
 *
 * @example
 * parseUpstream("https://api.anthropic.com", "--upstream").host; // "api.anthropic.com"
 */
export function parseUpstream(upstream: string, name = "upstream"): URL {
  const url = URL.canParse(upstream) ? new URL(upstream) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new HeadroomError(
      "INVALID_OPTIONS",
      `${name} must be an http or https URL with no credentials or query, such as https://api.anthropic.com`,
    );
  }
  return url;
}

export function routeTo(upstream: URL): Route {
  return (request) => ({ upstream, path: request.url ?? "/" });
}

/** For an agent that has a base URL for each provider, and no way to set them all. */
export function upstreamRefused({ name }: Agent, setting: string): HeadroomError {
  const message = `--upstream cannot be used with ${name}, which has a base URL for each provider. Set ${setting} instead.`;
  return new HeadroomError("INVALID_OPTIONS", message);
}
