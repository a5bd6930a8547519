import type { IncomingMessage } from "node:http";
import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { createParser } from "eventsource-parser";
import { HeadroomError } from "headroom";
import { checkMessageSize, MAX_MESSAGE_BYTES } from "../protocol/lines.ts";

/** We ask for none of these, since compression holds events back, but some servers always use one. */
const DECODERS = new Map<string, () => Transform>([
  ["gzip", createUnzip],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);
const BYTE_ORDER_MARK = Buffer.from("\uFEFF");

/** Where an event stream stood when it ended, and how soon the server wants us back. */
export interface StreamPosition {
  lastEventId?: string;
  retryMs?: number;
}

export function isEventStream(response: IncomingMessage): boolean {
  return /^text\/event-stream\b/i.test(response.headers["content-type"] ?? "");
}

/** The messages in a response: the data of each event, or the whole of any other body. */
export function readBodies(
  response: IncomingMessage,
  position: StreamPosition = {},
): AsyncGenerator<Buffer> {
  const chunks = decoded(response);
  return isEventStream(response) ? readEvents(chunks, position) : readWhole(chunks);
}

async function* readWhole(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const held: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    checkMessageSize(size);
    held.push(chunk);
  }
  const body = Buffer.concat(held.splice(0));
  const hasMark = body.subarray(0, BYTE_ORDER_MARK.length).equals(BYTE_ORDER_MARK);
  if (size > 0) yield hasMark ? body.subarray(BYTE_ORDER_MARK.length) : body;
}

/** Gives each event's data. The parser needs text, so it gets Latin-1, which keeps every byte. */
async function* readEvents(
  chunks: AsyncIterable<Buffer>,
  position: StreamPosition,
): AsyncGenerator<Buffer> {
  const bodies: Buffer[] = [];
  const parser = createParser({
    onEvent({ id, event = "message", data }) {
      position.lastEventId = id ?? position.lastEventId;
      if (event === "message" && data) bodies.push(Buffer.from(data, "latin1"));
    },
    onRetry(retryMs) {
      position.retryMs = retryMs;
    },
    onError(error) {
      if (error.type === "max-buffer-size-exceeded") checkMessageSize(Infinity);
    },
    maxBufferSize: MAX_MESSAGE_BYTES,
  });
  for await (const chunk of chunks) {
    parser.feed(chunk.toString("latin1"));
    yield* bodies.splice(0);
  }
}

function decoded(response: IncomingMessage): Readable {
  const encoding = response.headers["content-encoding"]?.toLowerCase() || "identity";
  if (encoding === "identity") return response;
  const decoder = DECODERS.get(encoding);
  // `pipeline` hands a failure of either stream to the reader, so the callback has nothing to do.
  if (decoder) return pipeline(response, decoder(), () => {});
  response.destroy();
  throw new HeadroomError("INVALID_INPUT", `its content encoding, ${encoding}, is not supported`);
}
