import type { IncomingMessage } from "node:http";
import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { createParser } from "eventsource-parser";
import { HeadroomError } from "headroom";
import { MAX_MESSAGE_BYTES, messageTooLarge } from "./lines.ts";

/** We ask for none of these, since compression holds events back, but some servers always use one. */
const DECODERS = new Map<string, () => Transform>([
  ["gzip", createUnzip],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

/** Where an event stream stood when it ended, and how soon the server wants us back. */
export interface StreamPosition {
  lastEventId?: string;
  retryMs?: number;
}

export function isEventStream(response: IncomingMessage): boolean {
  return /^text\/event-stream\b/i.test(response.headers["content-type"] ?? "");
}

/** The messages in a response: the data of each event, or the whole of any other body. */
export async function* readBodies(
  response: IncomingMessage,
  position: StreamPosition = {},
): AsyncGenerator<string> {
  const isStream = isEventStream(response);
  const bodies: string[] = [];
  const parser = createParser({
    onEvent({ id, event = "message", data }) {
      position.lastEventId = id ?? position.lastEventId;
      if (event === "message" && data) bodies.push(data);
    },
    onRetry(retryMs) {
      position.retryMs = retryMs;
    },
    onError(error) {
      if (error.type === "max-buffer-size-exceeded") throw messageTooLarge();
    },
    maxBufferSize: MAX_MESSAGE_BYTES,
  });
  const decoder = new TextDecoder();
  let whole = "";
  for await (const chunk of decoded(response)) {
    const text = decoder.decode(chunk, { stream: true });
    if (isStream) parser.feed(text);
    else whole += text;
    if (whole.length > MAX_MESSAGE_BYTES) throw messageTooLarge();
    yield* bodies.splice(0);
  }
  if (whole) yield whole;
}

function decoded(response: IncomingMessage): Readable {
  const encoding = response.headers["content-encoding"]?.toLowerCase() || "identity";
  if (encoding === "identity") return response;
  const decoder = DECODERS.get(encoding);
  // A failure of either stream reaches the reader of the last.
  if (decoder) return pipeline(response, decoder(), () => {});
  response.destroy();
  throw new HeadroomError("INVALID_INPUT", `its content encoding, ${encoding}, is not supported`);
}
