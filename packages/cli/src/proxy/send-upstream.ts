import * as http from "node:http";
import * as https from "node:https";
import type { Socket } from "node:net";
import { agentFor } from "@headroom/mcp";
import { endToEndHeaders } from "./headers.ts";

export interface Destination {
  readonly upstream: URL;
  /** With its query. It is appended to the upstream's own path. */
  readonly path: string;
  /** PEM certificates to trust in place of the default ones. */
  readonly ca?: string[] | undefined;
}

export interface OutgoingBody {
  /** The start of the body. Whatever is still unread of the client's request is sent after it. */
  readonly bytes: Buffer;
  /** A rewritten body is plain JSON, however the original was encoded. */
  readonly rewritten: boolean;
}

interface Sending {
  readonly body: OutgoingBody;
  readonly signal: AbortSignal;
  readonly onSent: () => void;
}

/** Keeps no connection, but resumes TLS sessions, which shortens the next handshake. */
const TLS_SESSIONS = new https.Agent({ keepAlive: false });

/** A model may think for minutes in silence, and routers drop a connection that seems idle. */
export const KEEP_ALIVE_MS = 30_000;

/** What HTTP allows in a status line. Node reads more than that, but will not write it. */
const STATUS_TEXT = /^[\t\x20-\x7e\x80-\xff]*$/;

/**
 * Sends a request on a new connection. A server may close an idle connection at any moment, and a
 * request that failed that way could not be repeated without the risk of paying twice.
 */
export function sendUpstream(
  request: http.IncomingMessage,
  { upstream, path, ca }: Destination,
  { body, signal, onSent }: Sending,
): Promise<http.IncomingMessage> {
  const isTls = upstream.protocol === "https:";
  const viaProxy = agentFor(upstream, ca);
  // Joined as text: resolved as a URL, a path such as `//other.example` would change the host.
  // The agent for a plain HTTP proxy does resolve it, and so is given the origin too.
  const target = (viaProxy && !isTls ? upstream.origin : "") + upstream.pathname.replace(/\/$/, "");
  const outgoing = (isTls ? https : http).request(upstream, {
    method: request.method,
    path: target + path,
    agent: viaProxy ?? (isTls && TLS_SESSIONS),
    ca,
    signal,
  });
  outgoing.setHeader("Host", upstream.host);
  const stale = ["host", "expect", "content-length"];
  if (body.rewritten) stale.push("content-encoding", "repr-digest");
  for (const [name, value] of endToEndHeaders(request, stale)) outgoing.appendHeader(name, value);
  const length = request.readableEnded ? body.bytes.length : request.headers["content-length"];
  if (length !== undefined) outgoing.setHeader("Content-Length", length);
  else if (request.headers["transfer-encoding"]) outgoing.setHeader("Transfer-Encoding", "chunked");
  outgoing.setHeader("Connection", "close");
  outgoing.once("close", () => viaProxy?.destroy());
  outgoing.once("socket", (socket) => {
    socket.setKeepAlive(true, KEEP_ALIVE_MS);
    readOnAfterFailedWrite(socket);
  });

  if (body.bytes.length > 0) outgoing.write(body.bytes, onSent);
  if (request.readableEnded) outgoing.end();
  else request.pipe(outgoing);
  return replyTo(outgoing);
}

/**
 * A server may answer, as with 429, and close before it has read the whole body. Node would destroy
 * the socket at the next write, with that answer still unread in it. It has no option for this. If
 * there is no answer, reading fails too, and that is reported.
 */
function readOnAfterFailedWrite(socket: Socket): void {
  const write = socket._write.bind(socket);
  const writeMany = socket._writev?.bind(socket);
  socket._write = (chunk, encoding, done) => write(chunk, encoding, () => done());
  if (writeMany) socket._writev = (chunks, done) => writeMany(chunks, () => done());
}

function replyTo(outgoing: http.ClientRequest): Promise<http.IncomingMessage> {
  return new Promise((resolve, reject) => {
    // Once there is a reply, the same failure also ends the reply's stream, and is handled there.
    outgoing.on("error", reject);
    // An upgrade that nobody asked for ends the request with neither an error nor a reply.
    outgoing.once("close", () => reject(new Error("it closed the connection")));
    outgoing.once("response", (reply) => {
      const { statusCode = 0, statusMessage = "" } = reply;
      if (statusCode >= 200 && STATUS_TEXT.test(statusMessage)) return resolve(reply);
      reject(new Error("its status line is not valid"));
      reply.destroy();
    });
  });
}
