import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { HeadroomError, messageOf } from "@headroom/core";
import type { RequestCompressor } from "@headroom/messages";
import type { BodyMemory, Share } from "./body-memory.ts";
import { endToEndHeaders } from "./headers.ts";
import { checkRequest, Refusal, sendRefusal } from "./refusal.ts";
import { rewriteBody } from "./rewrite-body.ts";
import { type Destination, sendUpstream } from "./send-upstream.ts";

/** Says where a request goes, or throws a `Refusal`. */
export type Router = (request: IncomingMessage) => Destination;

export interface Relay {
  readonly route: Router;
  readonly allowedHosts: readonly string[];
  readonly compressor: RequestCompressor;
  readonly memory: BodyMemory;
}

/** Carries one exchange. It uses `node:http` because `fetch` would decode the response. */
export async function carry(
  request: IncomingMessage,
  response: ServerResponse,
  { route, allowedHosts, compressor, memory }: Relay,
): Promise<void> {
  const clientLeft = new AbortController();
  response.once("close", () => {
    if (!response.writableFinished) clientLeft.abort();
  });
  const share = memory.share();
  let destination: Destination | undefined;
  try {
    checkRequest(request, allowedHosts);
    destination = route(request);
    const reply = await forward(request, destination, compressor, share, clientLeft.signal);
    response.sendDate = false;
    response.writeHead(reply.statusCode ?? 502, reply.statusMessage, endToEndHeaders(reply).flat());
    response.flushHeaders();
    await pipeline(reply, response);
  } catch (error) {
    // Cutting the connection is the only way to tell a client that a stream is incomplete.
    if (response.headersSent) return void response.destroy();
    request.resume();
    const code = error instanceof HeadroomError ? undefined : (error as NodeJS.ErrnoException).code;
    const cause = code ?? messageOf(error);
    sendRefusal(
      response,
      error instanceof Refusal
        ? error
        : new Refusal(502, `no answer from ${destination?.upstream.origin} (${cause})`),
    );
  } finally {
    share.keep(0);
  }
}

async function forward(
  request: IncomingMessage,
  destination: Destination,
  compressor: RequestCompressor,
  share: Share,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const { method = "GET" } = request;
  const head = { method, url: destination.path, headers: new Headers(endToEndHeaders(request)) };
  const body = compressor.accepts(head)
    ? await rewriteBody(request, head, compressor, share)
    : undefined;
  return sendUpstream(request, destination, { body, signal, onSent: () => share.keep(0) });
}
