import { type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";

/** An answer of the proxy's own, given in place of the upstream's. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** In the form from which the Anthropic, OpenAI and Google SDKs all take an error's message. */
export function sendRefusal(response: ServerResponse, { status, message }: Refusal): void {
  const error = {
    type: "headroom_proxy_error",
    code: status,
    message: `headroom proxy: ${message}`,
  };
  response.writeHead(status, STATUS_CODES[status], { "content-type": "application/json" });
  response.end(JSON.stringify({ type: "error", error }));
}

export const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];

/** Any web page can reach a loopback port, directly or by pointing its own name at 127.0.0.1. */
export function checkRequest(
  { headers, url }: IncomingMessage,
  allowedHosts: readonly string[],
): void {
  const host = headers.host?.toLowerCase() ?? "";
  const names = [...LOOPBACK_NAMES, ...allowedHosts];
  if (!names.includes(host) && !names.includes(host.replace(/:\d+$/, ""))) {
    throw new Refusal(403, "the Host header must be localhost, or a name given to --allow-host");
  }
  const isForeignOrigin =
    headers.origin !== undefined && headers.origin !== `http://${headers.host}`;
  // An image or a script tag sends no Origin.
  if (isForeignOrigin || headers["sec-fetch-site"]?.endsWith("-site")) {
    throw new Refusal(403, "requests from web pages are refused");
  }
  if (!url?.startsWith("/")) {
    throw new Refusal(400, "use this address as the API's base URL, not as an HTTP proxy");
  }
  if (headers.upgrade?.toLowerCase().includes("websocket")) {
    throw new Refusal(426, "WebSocket is not relayed; set the client to use HTTP");
  }
}
