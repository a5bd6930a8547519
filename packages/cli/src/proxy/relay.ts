import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import { pipeline } from "node:stream/promises";
import type { RequestCompressor } from "@headroom/messages";
import { messageOf } from "headroom";
import { endToEndHeaders } from "./headers.ts";
import { checkRequest, Refusal, sendRefusal } from "./refusal.ts";
import { rewriteBody } from "./rewrite-body.ts";

export interface Route {
  readonly upstream: URL;
  readonly compressor: RequestCompressor;
}

/** Carries one exchange. It uses `node:http` because `fetch` would decode the response. */
export async function relay(
  request: http.IncomingMessage,
  response: http.ServerResponse,
  route: Route,
): Promise<void> {
  const clientLeft = new AbortController();
  response.once("close", () => {
    if (!response.writableFinished) clientLeft.abort();
  });
  try {
    checkRequest(request);
    const reply = await forward(request, route, clientLeft.signal);
    response.sendDate = false;
    response.writeHead(reply.statusCode ?? 502, reply.statusMessage, endToEndHeaders(reply).flat());
    response.flushHeaders();
    await pipeline(reply, response);
  } catch (error) {
    // Cutting the connection is the only way to tell a client that a stream is incomplete.
    if (response.headersSent) return void response.destroy();
    request.resume();
    const cause = (error as NodeJS.ErrnoException).code ?? messageOf(error);
    sendRefusal(
      response,
      error instanceof Refusal
        ? error
        : new Refusal(502, `no answer from ${route.upstream.origin} (${cause})`),
    );
  }
}

async function forward(
  request: http.IncomingMessage,
  { upstream, compressor }: Route,
  signal: AbortSignal,
): Promise<http.IncomingMessage> {
  const { method = "GET", url = "/" } = request;
  const head = { method, url, headers: new Headers(endToEndHeaders(request)) };
  const body = compressor.accepts(head) ? await rewriteBody(request, head, compressor) : undefined;

  const stale = [
    "host",
    "expect",
    "content-length",
    ...(body?.rewritten ? ["content-encoding"] : []),
  ];
  const headers = [["Host", upstream.host], ...endToEndHeaders(request, stale)];
  const length = body?.bytes.length ?? request.headers["content-length"];
  if (length !== undefined) headers.push(["Content-Length", String(length)]);
  else if (request.headers["transfer-encoding"]) headers.push(["Transfer-Encoding", "chunked"]);

  const outgoing = (upstream.protocol === "https:" ? https : http).request(upstream, {
    method,
    // Joined as text: resolved as a URL, a path such as `//other.example` would change the host.
    path: upstream.pathname.replace(/\/$/, "") + url,
    headers: headers.flat(),
    signal,
  });
  // Once there is a reply, the same failure also ends the reply's stream, and is handled there.
  outgoing.on("error", () => {});
  if (body) outgoing.end(body.bytes);
  else request.pipe(outgoing);
  const [reply] = await once(outgoing, "response");
  return reply;
}
