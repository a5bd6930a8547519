import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { createParser } from "eventsource-parser";
import { HeadroomError } from "headroom";
import { MAX_MESSAGE_BYTES, messageTooLarge } from "./lines.ts";

const MAX_REDIRECTS = 5;

export interface HttpRequest {
  readonly method: "GET" | "POST" | "DELETE";
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: Buffer;
  readonly signal: AbortSignal;
}

/** Where an event stream stood when it ended, and how soon the server wants us back. */
export interface StreamPosition {
  lastEventId?: string;
  retryMs?: number;
}

/** One URL and the user's headers. Not `fetch`, which gives up on a call after five silent minutes. */
export class HttpEndpoint {
  readonly #url: URL;
  readonly #headers: Readonly<Record<string, string>>;

  constructor(url: string, headers: Readonly<Record<string, string>>) {
    if (!URL.canParse(url) || !/^https?:$/.test(new URL(url).protocol)) {
      throw new HeadroomError("INVALID_OPTIONS", "url must be an http:// or https:// address");
    }
    for (const [name, value] of Object.entries(headers)) {
      try {
        http.validateHeaderName(name);
        http.validateHeaderValue(name, value);
      } catch {
        // Not even the name is shown: a mistyped header may have its secret there.
        throw new HeadroomError("INVALID_OPTIONS", "headers has a name or value that HTTP forbids");
      }
    }
    this.#url = new URL(url);
    this.#headers = headers;
  }

  /** Names the server in messages. The rest of a URL may hold a key. */
  get origin(): string {
    return this.#url.origin;
  }

  /** Follows redirects within the origin only, so that credentials go nowhere else. */
  async request({ method, headers, body, signal }: HttpRequest): Promise<IncomingMessage> {
    const options = { method, headers: { ...this.#headers, ...headers }, signal };
    const transport = this.#url.protocol === "https:" ? https : http;
    for (let url = this.#url, redirects = 0; ; redirects++) {
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        transport.request(url, options, resolve).on("error", reject).end(body);
      });
      const keepsMethod = response.statusCode === 307 || response.statusCode === 308;
      if (!keepsMethod || redirects === MAX_REDIRECTS) return response;
      url = new URL(response.headers.location ?? "", url);
      if (url.origin !== this.origin) return response;
      response.resume();
    }
  }
}

export function isSuccess({ statusCode = 0 }: IncomingMessage): boolean {
  return statusCode >= 200 && statusCode < 300;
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
  for await (const chunk of response) {
    const text = decoder.decode(chunk, { stream: true });
    if (isStream) parser.feed(text);
    else whole += text;
    if (whole.length > MAX_MESSAGE_BYTES) throw messageTooLarge();
    yield* bodies.splice(0);
  }
  if (whole) yield whole;
}
