import type { IncomingMessage } from "node:http";
import { promisify } from "node:util";
import * as zlib from "node:zlib";
import type { Share } from "./body-memory.ts";

export const MIB = 1024 * 1024;
export const MAX_BODY_BYTES = 64 * MIB;
/** A body this small never waits for memory. */
const SMALL_BODY_BYTES = MIB;

type Decoder = (body: Buffer, options: { maxOutputLength: number }) => Promise<Buffer>;

/**
 * A client may encode only its larger bodies. Passing those on unread would change the earlier
 * results of a conversation on the turn when it grows past that size.
 */
const DECODERS = new Map<string, Decoder>([
  ["gzip", promisify(zlib.gunzip)],
  ["x-gzip", promisify(zlib.gunzip)],
  ["deflate", promisify(zlib.inflate)],
  ["br", promisify(zlib.brotliDecompress)],
]);

export interface Body {
  /** What was read, as it came. If that is not all, the rest is still in the stream. */
  readonly bytes: Buffer;
  /** The whole body without its content encoding. Absent if it is too large or cannot be decoded. */
  readonly decoded?: Buffer;
  readonly isTooLarge?: boolean;
}

/** Reads and decodes a request's or a response's body, up to the limit. */
export async function readBody(message: IncomingMessage, share: Share): Promise<Body> {
  if (Number(message.headers["content-length"]) > MAX_BODY_BYTES) {
    return { bytes: Buffer.alloc(0), isTooLarge: true };
  }
  const chunks: Buffer[] = [];
  let size = 0;
  // Destroying a request would close its socket before an answer is written.
  for await (const chunk of message.iterator({ destroyOnReturn: false })) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_BODY_BYTES) return { bytes: Buffer.concat(chunks), isTooLarge: true };
    if (size > SMALL_BODY_BYTES) await share.growTo(size);
  }
  const body = await decode(Buffer.concat(chunks), encodingOf(message), share);
  share.shrinkTo((body.decoded ?? body.bytes).length);
  return body;
}

export function encodingOf({ headers }: IncomingMessage): string {
  return headers["content-encoding"]?.toLowerCase() || "identity";
}

async function decode(bytes: Buffer, encoding: string, share: Share): Promise<Body> {
  if (encoding === "identity") return { bytes, decoded: bytes };
  const decoder = DECODERS.get(encoding);
  if (!decoder) return { bytes };
  // The decoded size is not known beforehand, so a body that is not small takes room for the largest.
  for (const maxOutputLength of [SMALL_BODY_BYTES, MAX_BODY_BYTES]) {
    if (maxOutputLength > SMALL_BODY_BYTES) await share.growTo(MAX_BODY_BYTES);
    try {
      return { bytes, decoded: await decoder(bytes, { maxOutputLength }) };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_BUFFER_TOO_LARGE") return { bytes };
    }
  }
  return { bytes, isTooLarge: true };
}
