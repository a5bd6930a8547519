import { setMaxListeners } from "node:events";
import type { IncomingMessage } from "node:http";
import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { HeadroomError, messageOf } from "headroom";
import { isEventStream, readBodies, type StreamPosition } from "./http-body.ts";
import { type HttpEndpoint, isSuccess } from "./http-endpoint.ts";
import { ProtocolHeaders } from "./http-headers.ts";
import { readRefusal } from "./http-refusal.ts";
import {
  cancelledIdOf,
  idOf,
  isRequest,
  isResponse,
  type Message,
  modernVersionOf,
  readPacket,
  responseTo,
} from "./json-rpc.ts";
import { toLine, writeLine } from "./lines.ts";
import type { Log } from "./log.ts";
import type { Upstream } from "./upstream.ts";

const INTERNAL_ERROR = -32603;
const RETRY_MS = 1000;
const MAX_RETRY_MS = 30_000;
const GOODBYE_MS = 1000;

/** A Streamable HTTP server, made to look like one on stdio. */
export class HttpUpstream implements Upstream {
  readonly lines = new PassThrough({ objectMode: true, highWaterMark: 1 });
  readonly status: Promise<number>;
  readonly #endpoint: HttpEndpoint;
  readonly #log: Log;
  readonly #headers = new ProtocolHeaders();
  readonly #stopped = new AbortController();
  readonly #unanswered = new Map<string, { request: Message; abort: AbortController }>();
  readonly #exchanges = new Set<Promise<void>>();
  /** Separate connections keep no order, so messages wait for the handshake and notifications. */
  #turn: Promise<unknown> = Promise.resolve();
  #hasFailed = false;

  constructor(endpoint: HttpEndpoint, log: Log) {
    this.#endpoint = endpoint;
    this.#log = log;
    setMaxListeners(0, this.#stopped.signal);
    this.status = new Promise((resolve) => {
      this.#stopped.signal.addEventListener("abort", () => resolve(this.#close()));
    });
  }

  send(line: Buffer): void {
    const { messages } = readPacket(line.toString());
    if (messages.length === 0 && line.toString().trim()) {
      this.#log("a line from the client is not a JSON-RPC message, and was not sent");
    }
    for (const message of messages) {
      const cancelledId = cancelledIdOf(message) ?? "";
      const cancelled = this.#unanswered.get(cancelledId);
      this.#unanswered.delete(cancelledId);
      // From 2026-07-28, closing the request's stream is the cancellation.
      if (cancelled && modernVersionOf(cancelled.request)) cancelled.abort.abort();
      else void this.#start(message).then(() => cancelled?.abort.abort());
    }
  }

  end(graceMs: number): void {
    const grace = sleep(graceMs, undefined, { signal: this.#stopped.signal }).catch(() => {});
    void Promise.race([Promise.all(this.#exchanges), grace]).then(() => this.stop());
  }

  stop(): void {
    this.#stopped.abort();
  }

  #start(message: Message): Promise<void> {
    const abort = new AbortController();
    const { signal } = isRequest(message) ? abort : this.#stopped;
    if (isRequest(message)) this.#unanswered.set(idOf(message), { request: message, abort });
    const posted = this.#turn.then(() => this.#post(message, signal));
    if (!isRequest(message) || message.value.method === "initialize") {
      this.#turn = posted.catch(() => {});
    }
    const exchange = posted
      .then((response) => this.#receive(message, response, signal))
      .catch((error) => (signal.aborted ? undefined : this.#fail(message, messageOf(error))))
      .finally(() => this.#exchanges.delete(exchange));
    this.#exchanges.add(exchange);
    return exchange;
  }

  async #post(message: Message, signal: AbortSignal): Promise<IncomingMessage> {
    this.#stopped.signal.throwIfAborted();
    const headers = {
      ...this.#headers.for(message),
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    };
    const body = Buffer.from(message.source.trim());
    const response = await this.#endpoint.request({ method: "POST", headers, body, signal });
    if (message.value.method === "initialize") {
      this.#headers.sessionId = response.headers["mcp-session-id"]?.toString();
    }
    return response;
  }

  async #receive(message: Message, first: IncomingMessage, signal: AbortSignal): Promise<void> {
    if (!isSuccess(first)) return this.#refused(message, first);
    this.#hasFailed = false;
    if (message.value.method === "notifications/initialized") void this.#listen();
    if (!isRequest(message)) return void first.resume();

    const position: StreamPosition = {};
    for (let response = first; ; ) {
      await this.#deliverAll(response, position);
      if (this.#unanswered.get(idOf(message))?.request !== message) return;
      if (!position.lastEventId || modernVersionOf(message)) {
        return this.#fail(message, "its response ended without an answer");
      }
      await sleep(Math.min(position.retryMs ?? RETRY_MS, MAX_RETRY_MS), undefined, { signal });
      response = await this.#openStream(position, signal);
      if (!isSuccess(response)) return this.#refused(message, response);
      if (!isEventStream(response)) position.lastEventId = undefined;
    }
  }

  /** Keeps the stream open on which a server before 2026-07-28 speaks unasked, if it has one. */
  async #listen(): Promise<void> {
    const { signal } = this.#stopped;
    const position: StreamPosition = {};
    for (let failures = 0; !signal.aborted; ) {
      try {
        const response = await this.#openStream(position, signal);
        const isOpen = isSuccess(response) && isEventStream(response);
        if (isOpen) await this.#deliverAll(response, position);
        else response.resume();
        // 409: the server has not yet noticed that the last stream broke.
        const { statusCode = 0 } = response;
        if (!isOpen && statusCode < 500 && statusCode !== 409) return;
        failures = isOpen ? 0 : failures + 1;
      } catch {
        failures++;
      }
      const delayMs = failures > 0 ? RETRY_MS * 2 ** failures : (position.retryMs ?? RETRY_MS);
      await sleep(Math.min(delayMs, MAX_RETRY_MS), undefined, { signal }).catch(() => {});
    }
  }

  #openStream({ lastEventId }: StreamPosition, signal: AbortSignal): Promise<IncomingMessage> {
    const headers = {
      ...this.#headers.for(),
      ...(lastEventId && { "last-event-id": lastEventId }),
      accept: "text/event-stream",
    };
    return this.#endpoint.request({ method: "GET", headers, signal });
  }

  async #deliverAll(response: IncomingMessage, position: StreamPosition): Promise<void> {
    try {
      for await (const body of readBodies(response, position)) await this.#deliver(body);
    } catch (error) {
      // A broken connection is one more way for a stream to end.
      if (error instanceof HeadroomError) throw error;
    }
  }

  async #deliver(body: string): Promise<void> {
    for (const message of readPacket(body).messages) {
      const answered = isResponse(message) && this.#unanswered.get(idOf(message));
      if (answered) {
        this.#unanswered.delete(idOf(message));
        this.#headers.learn(answered.request, message);
      }
      if (this.lines.writable) await writeLine(this.lines, toLine(message.source));
    }
  }

  async #refused(message: Message, response: IncomingMessage): Promise<void> {
    const conceal = (text: string): string => this.#endpoint.conceal(text);
    const { words, error, endsSession } = await readRefusal(response, conceal);
    if (endsSession && this.#headers.sessionId) {
      // Only the client can begin a new session, and over stdio it does so by restarting us.
      this.#headers.sessionId = undefined;
      await this.#fail(message, `${words}: the session has ended`);
      return this.stop();
    }
    if (isRequest(message) && error) {
      return this.#deliver(responseTo(message, "error", error));
    }
    return this.#fail(message, words);
  }

  async #fail(message: Message, cause: string): Promise<void> {
    const text = `The MCP server at ${this.#endpoint.origin} failed: ${cause}`;
    this.#hasFailed = true;
    this.#log(text);
    if (!isRequest(message)) return;
    await this.#deliver(responseTo(message, "error", { code: INTERNAL_ERROR, message: text }));
  }

  async #close(): Promise<number> {
    this.lines.end();
    for (const { abort } of this.#unanswered.values()) abort.abort();
    if (this.#headers.sessionId) {
      const signal = AbortSignal.timeout(GOODBYE_MS);
      await this.#endpoint.request({ method: "DELETE", headers: this.#headers.for(), signal }).then(
        (response) => response.destroy(),
        () => {},
      );
    }
    return this.#hasFailed ? 1 : 0;
  }
}
