import type { MessagesOptions } from "../options.ts";
import { createRequestCompressor } from "./request-compressor.ts";

/**
 * A `fetch` for the Anthropic, OpenAI and Google SDKs that compresses the tool results in calls to
 * a model. Other requests, and the rest of each body, pass as they came.
 *
 * @example
 * const anthropic = new Anthropic({ fetch: headroomFetch() });
 */
export function headroomFetch(options?: MessagesOptions): typeof fetch {
  const compressor = createRequestCompressor(options);
  // Look up `fetch` now, so that the returned function can itself be installed as the global one.
  const send = options?.fetch ?? fetch;

  return async (input, init) => {
    const request = typeof input === "object" && "url" in input ? input : undefined;
    const head = {
      method: init?.method ?? request?.method ?? "GET",
      url: request?.url ?? String(input),
      headers: new Headers(init?.headers ?? request?.headers),
    };
    const given = init?.body;
    if (!compressor.accepts(head) || given instanceof FormData) return send(input, init);

    const original =
      typeof given === "string"
        ? given
        : new Uint8Array(await new Response(given ?? request?.clone().body).arrayBuffer());
    const sendInstead = (body: string): Promise<Response> => {
      head.headers.delete("content-length");
      return send(input, { ...init, headers: head.headers, body });
    };
    // A streamed body has just been consumed, so its bytes must be sent in its place.
    const isSpent = Symbol.asyncIterator in Object(given);

    const compressed = await compressor.compress(head, original);
    const response = await (compressed === undefined
      ? send(input, isSpent ? { ...init, body: original } : init)
      : sendInstead(compressed));
    if (response.status !== 400) return response;

    // If the body breaks off, the caller finds that out from the response itself.
    const refusal = await response
      .clone()
      .text()
      .catch(() => "");
    const recovered = await compressor.recover(head, original, refusal);
    return recovered === undefined ? response : sendInstead(recovered);
  };
}
