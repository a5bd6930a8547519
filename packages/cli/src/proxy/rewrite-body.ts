import type { IncomingMessage } from "node:http";
import { promisify } from "node:util";
import * as zlib from "node:zlib";
import type { RequestCompressor, RequestHead } from "@headroom/messages";
import type { Share } from "./body-memory.ts";
import { Refusal } from "./refusal.ts";

const MIB = 1024 * 1024;
const MAX_BODY_BYTES = 64 * MIB;
/** Room for one body of the largest size, and for ordinary ones beside it. */
export const MAX_HELD_BYTES = 96 * MIB;
/** A body this small never waits for memory. */
const SMALL_BODY_BYTES = MIB;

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
  share: Share,
): Promise<OutgoingBody> {
  const encoding = head.headers.get("content-encoding")?.toLowerCase() ?? "identity";
  const length = Number(request.headers["content-length"] ?? MAX_BODY_BYTES);
  if (length > MAX_BODY_BYTES) throw tooLarge();
  const makeRoom = (): Promise<void> =>
    share.take(encoding === "identity" ? length : MAX_BODY_BYTES);

  const original = await readBody(request, makeRoom);
  const decoded = await decode(original, encoding, makeRoom);
  if (decoded === undefined) compressor.skip(`the body could not be decoded from ${encoding}`);
  share.keep((decoded ?? original).length);
  const json = decoded && (await compressor.compress(head, decoded));
  const bytes = json === undefined ? original : Buffer.from(json);
  share.keep(bytes.length);
  return { bytes, rewritten: json !== undefined };
}

async function readBody(request: IncomingMessage, makeRoom: () => Promise<void>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  // Destroying the request would close the socket before the refusal is written.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw tooLarge();
    if (size > SMALL_BODY_BYTES) await makeRoom();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function decode(
  body: Buffer,
  encoding: string,
  makeRoom: () => Promise<void>,
): Promise<Buffer | undefined> {
  for (const maxOutputLength of [SMALL_BODY_BYTES, MAX_BODY_BYTES]) {
    if (maxOutputLength > SMALL_BODY_BYTES) await makeRoom();
    try {
      return await DECODERS.get(encoding)?.(body, { maxOutputLength });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_BUFFER_TOO_LARGE") return undefined;
    }
  }
  throw tooLarge();
}

function tooLarge(): Refusal {
  return new Refusal(413, `a request to a model may be at most ${MAX_BODY_BYTES / MIB} MiB`);
}
