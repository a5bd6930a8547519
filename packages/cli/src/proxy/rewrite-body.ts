import type { IncomingMessage } from "node:http";
import { promisify } from "node:util";
import * as zlib from "node:zlib";
import type { RequestCompressor, RequestHead } from "@headroom/messages";
import { Refusal } from "./refusal.ts";

const MAX_BODY_MIB = 64;
const MAX_BODY_BYTES = MAX_BODY_MIB * 1024 * 1024;

type Decoder = (body: Buffer, options: { maxOutputLength: number }) => Promise<Buffer>;

/**
 * A client may encode only its larger bodies. Passing those on unread would change the earlier
 * results of a conversation on the turn when it grows past that size.
 */
const DECODERS = new Map<string, Decoder>([
  ["identity", async (body) => body],
  ["gzip", promisify(zlib.gunzip)],
  ["deflate", promisify(zlib.inflate)],
  ["br", promisify(zlib.brotliDecompress)],
]);

export interface OutgoingBody {
  readonly bytes: Buffer;
  /** A rewritten body is plain JSON, however the original was encoded. */
  readonly rewritten: boolean;
}

export async function rewriteBody(
  request: IncomingMessage,
  head: RequestHead,
  compressor: RequestCompressor,
): Promise<OutgoingBody> {
  const original = await readBody(request);
  const encoding = head.headers.get("content-encoding")?.toLowerCase() ?? "identity";
  const decoded = await DECODERS.get(encoding)?.(original, {
    maxOutputLength: MAX_BODY_BYTES,
  }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ERR_BUFFER_TOO_LARGE") throw tooLarge();
    return undefined;
  });
  if (decoded === undefined) compressor.skip(`the body could not be decoded from ${encoding}`);
  const json = decoded && (await compressor.compress(head, decoded));
  return {
    bytes: json === undefined ? original : Buffer.from(json),
    rewritten: json !== undefined,
  };
}

async function readBody(request: IncomingMessage): Promise<Buffer> {
  if (Number(request.headers["content-length"]) > MAX_BODY_BYTES) throw tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  // Destroying the request would close the socket before the refusal is written.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function tooLarge(): Refusal {
  return new Refusal(413, `a request to a model may be at most ${MAX_BODY_MIB} MiB`);
}
