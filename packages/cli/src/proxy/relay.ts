import type { IncomingMessage, ServerResponse } from "node:http";
import { finished, pipeline } from "node:stream/promises";
import { HeadroomError, messageOf } from "@headroom/core";
import type { RequestCompressor } from "@headroom/messages";
import { encodingOf, MAX_BODY_BYTES, MIB, readBody } from "./bodies.ts";
import type { BodyMemory, Share } from "./body-memory.ts";
import { endToEndHeaders } from "./headers.ts";
import { checkRequest, Refusal, sendRefusal } from "./refusal.ts";
import { type Destination, type OutgoingBody, sendUpstream } from "./send-upstream.ts";

const BAD_REQUEST = 400;
const DISCARD_MS = 2000;
const NOTHING = Buffer.alloc(0);

interface Answer {
  readonly reply: IncomingMessage;
  /** What has already been read of its body. */
  readonly start?: Buffer;
}

/** Says where a request goes, or throws a `Refusal`. */
export type Router = (request: IncomingMessage) => Destination;

interface Relay {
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
    const { reply, start } = await forward(
      request,
      destination,
      compressor,
      share,
      clientLeft.signal,
    );
    share.shrinkTo(0);
    response.sendDate = false;
    response.writeHead(reply.statusCode ?? 502, reply.statusMessage, endToEndHeaders(reply).flat());
    response.flushHeaders();
    if (start) response.write(start);
    if (!reply.readableEnded) await pipeline(reply, response, { end: false });
    await discardRest(request);
    response.end();
  } catch (error) {
    // Cutting the connection is the only way to tell a client that a stream is incomplete.
    if (response.headersSent) return void response.destroy();
    request.unpipe().resume();
    sendRefusal(response, refusalFor(error, destination));
  } finally {
    share.shrinkTo(0);
  }
}

/** After an early answer the client may still be sending. Closing now would cost it that answer. */
async function discardRest(request: IncomingMessage): Promise<void> {
  if (request.complete) return;
  request.unpipe().resume();
  await finished(request, { signal: AbortSignal.timeout(DISCARD_MS) }).catch(() => {});
}

async function forward(
  request: IncomingMessage,
  destination: Destination,
  compressor: RequestCompressor,
  share: Share,
  signal: AbortSignal,
): Promise<Answer> {
  const { method = "GET" } = request;
  const head = { method, url: destination.path, headers: new Headers(endToEndHeaders(request)) };
  const send = (body: OutgoingBody, bytesStillNeeded = 0): Promise<IncomingMessage> => {
    const onSent = (): void => share.shrinkTo(bytesStillNeeded);
    return sendUpstream(request, destination, { body, signal, onSent });
  };
  if (!compressor.accepts(head)) return { reply: await send({ bytes: NOTHING, rewritten: false }) };

  const { bytes, decoded, isTooLarge } = await readBody(request, share);
  if (!decoded && compressor.knowsEndpoint(head)) {
    const limit = `a request to a model may be at most ${MAX_BODY_BYTES / MIB} MiB`;
    if (isTooLarge) throw new Refusal(413, limit);
    compressor.skip(`the body could not be decoded from ${encodingOf(request)}`);
  }
  const json = decoded && (await compressor.compress(head, decoded));
  const body = json === undefined ? { bytes, rewritten: false } : rewritten(json);
  // Only a body with signed thinking can be refused for its signature, and so may need a retry.
  if (!decoded?.includes("signature")) return { reply: await send(body) };

  const reply = await send(body, decoded.length);
  if (reply.statusCode !== BAD_REQUEST) return { reply };
  const refusal = await readBody(reply, share);
  const words = refusal.decoded?.toString();
  const recovered = words && (await compressor.recover(head, decoded, words));
  return recovered ? { reply: await send(rewritten(recovered)) } : { reply, start: refusal.bytes };
}

function rewritten(json: string): OutgoingBody {
  return { bytes: Buffer.from(json), rewritten: true };
}

function refusalFor(error: unknown, destination: Destination | undefined): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof HeadroomError && error.code === "REDACT_FAILED") {
    // Not 5xx, which clients would send again and again.
    return new Refusal(BAD_REQUEST, "the request was not sent, because it could not be redacted");
  }
  const code = error instanceof HeadroomError ? undefined : (error as NodeJS.ErrnoException).code;
  const cause = code ?? messageOf(error);
  return new Refusal(502, `no answer from ${destination?.upstream.origin} (${cause})`);
}
