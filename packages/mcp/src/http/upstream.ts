import { setMaxListeners } from "node:events";
import type { IncomingMessage } from "node:http";
import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { HeadroomError, messageOf } from "headroom";
import type { Log } from "../log.ts";
import {
  cancelledIdOf,
  INTERNAL_ERROR,
  idOf,
  isRequest,
  isResponse,
  type Message,
  modernVersionOf,
  readPacket,
  responseTo,
} from "../protocol/json-rpc.ts";
import { toLine, writeLine } from "../protocol/lines.ts";
import type { Upstream } from "../upstream.ts";
import { isEventStream, readBodies, type StreamPosition } from "./body.ts";
import type { HttpEndpoint } from "./endpoint.ts";
import { concealIn, Refusal } from "./refusal.ts";
import { HttpSession } from "./session.ts";

const RETRY_MS = 1000;
const MAX_RETRY_MS = 30_000;
/** Tries in a row to resume a call's stream, before the call fails. */
const MAX_RESUME_FAILURES = 5;
/**
 * Later messages wait `NOTIFICATION_WAIT_MS` for the server to accept a notification. The
 * notification itself is given up after `NOTIFICATION_LIMIT_MS`.
 */
const NOTIFICATION_WAIT_MS = 1500;
const NOTIFICATION_LIMIT_MS = 30_000;
/**
 * How long a stream may stay open after its answer. If it ends by itself, its connection is reused.
 */
const STREAM_END_MS = 1000;

interface OpenRequest {
  readonly request: Message;
  readonly abort: AbortController;
}

/** A Streamable HTTP server, made to look like one on stdio. */
export class HttpUpstream implements Upstream {
  readonly lines = new PassThrough({ objectMode: true, highWaterMark: 1 });
  readonly status: Promise<number>;
  readonly #endpoint: HttpEndpoint;
  readonly #session: HttpSession;
  readonly #log: Log;
  readonly #stopped = new AbortController();
  readonly #unanswered = new Map<string, OpenRequest>();
  /** Each message's exchange, until its response has ended. */
  readonly #exchanges = new Map<Promise<void>, AbortController>();
  #listening = new AbortController();
  /** Separate connections keep no order, so messages wait for the handshake and notifications. */
  #handshake: Promise<unknown> = Promise.resolve();
  #turn: Promise<unknown> = Promise.resolve();
  #hasFailed = false;

  constructor(endpoint: HttpEndpoint, log: Log) {
    this.#endpoint = endpoint;
    this.#session = new HttpSession(endpoint, this.#stopped.signal, log, () => void this.#listen());
    this.#log = log;
    setMaxListeners(0, this.#stopped.signal);
    this.status = new Promise((resolve) => {
      this.#stopped.signal.addEventListener("abort", () => resolve(this.#close()));
    });
  }

  send(line: Buffer, messages: readonly Message[]): void {
    if (messages.length === 0 && line.toString("latin1").trim()) {
      this.#log("a line from the client is not a JSON-RPC message, and was not sent");
    }
    for (const message of messages) {
      const cancelledId = cancelledIdOf(message) ?? "";
      const cancelled = this.#unanswered.get(cancelledId);
      this.#unanswered.delete(cancelledId);
      // From 2026-07-28, closing the request's stream is the cancellation.
      if (cancelled && modernVersionOf(cancelled.request)) {
        cancelled.abort.abort();
        continue;
      }
      this.#start(message);
      if (cancelled) void this.#turn.then(() => cancelled.abort.abort());
    }
  }

  end(graceMs: number): void {
    const done = Promise.all(this.#exchanges.keys());
    void Promise.race([done, pause(graceMs, this.#stopped.signal)]).then(() => this.stop());
  }

  stop(): void {
    this.#stopped.abort();
  }

  #start(message: Message): void {
    const abort = new AbortController();
    const { signal } = abort;
    if (isRequest(message)) this.#unanswered.set(idOf(message), { request: message, abort });
    const posted = this.#turn.then(() => this.#session.send(message, signal));
    const settled = posted.catch(() => {});
    if (message.value.method === "initialize") {
      this.#handshake = settled;
      this.#turn = settled;
    } else if (!isRequest(message)) {
      const waited = this.#handshake.then(() => sleep(NOTIFICATION_WAIT_MS, 0, { ref: false }));
      this.#turn = Promise.race([settled, waited]);
      abortAfter(NOTIFICATION_LIMIT_MS, abort);
    }
    if (message.value.method === "notifications/initialized") {
      void this.#turn.then(() => this.#listen());
    }
    const exchange = posted
      .then((response) => this.#receive(message, response, signal))
      .catch((error) => (signal.aborted ? undefined : this.#fail(message, error)))
      .finally(() => this.#exchanges.delete(exchange));
    this.#exchanges.set(exchange, abort);
  }

  /** Passes on a request's stream, and resumes it each time that it ends without the answer. */
  async #receive(message: Message, first: IncomingMessage, signal: AbortSignal): Promise<void> {
    this.#hasFailed = false;
    if (!isRequest(message)) return void first.resume();
    const position: StreamPosition = {};
    for (let response = first; ; response = await this.#resume(position, signal)) {
      await this.#deliverAll(response, position);
      if (this.#unanswered.get(idOf(message))?.request !== message) return;
      if (!position.lastEventId || !isEventStream(response) || modernVersionOf(message)) {
        throw new Error("its response ended without an answer");
      }
    }
  }

  async #resume(position: StreamPosition, signal: AbortSignal): Promise<IncomingMessage> {
    let lastError: unknown;
    for (let failures = 0; failures < MAX_RESUME_FAILURES && isTemporary(lastError); failures++) {
      await sleep(retryDelay(position, failures, lastError), undefined, { signal });
      try {
        return await this.#session.openStream(position, signal);
      } catch (error) {
        lastError = error;
      }
    }
    throw lastError;
  }

  /** Keeps the stream open on which a server before 2026-07-28 speaks unasked, if it has one. */
  async #listen(): Promise<void> {
    this.#listening.abort();
    if (this.#stopped.signal.aborted) return;
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const sessionId = this.#session.id;
    const position: StreamPosition = {};
    let hasOpened = false;
    for (let failures = 0; !signal.aborted; ) {
      let lastError: unknown;
      try {
        const response = await this.#session.openStream(position, signal);
        if (!isEventStream(response)) return void response.destroy();
        hasOpened = true;
        await this.#deliverAll(response, position);
        failures = 0;
      } catch (error) {
        lastError = error;
        failures++;
      }
      // A server that has no such stream may answer 404 from the start, in any session.
      if (lastError instanceof Refusal && lastError.endsSession && hasOpened && sessionId) {
        // A new session starts to listen anew, which ends this loop.
        await this.#session.renew(sessionId).catch(() => {});
      } else if (!isTemporary(lastError)) return;
      await pause(retryDelay(position, failures, lastError), signal);
    }
  }

  async #deliverAll(response: IncomingMessage, position: StreamPosition): Promise<void> {
    try {
      for await (const body of readBodies(response, position)) await this.#deliver(body);
    } catch (error) {
      // A broken connection is one more way for a stream to end.
      if (error instanceof HeadroomError) throw error;
    }
  }

  async #deliver(body: Buffer): Promise<void> {
    for (const message of readPacket(body).messages) {
      const answered = isResponse(message) && this.#unanswered.get(idOf(message));
      if (answered) {
        this.#unanswered.delete(idOf(message));
        this.#session.learn(answered.request, message);
        abortAfter(STREAM_END_MS, answered.abort);
      }
      if (this.lines.writable) await writeLine(this.lines, toLine(this.#withoutKeys(message)));
    }
  }

  /** A server may also quote the user's key in an error that it sends with the status 200. */
  #withoutKeys(message: Message): Buffer {
    const { error } = message.value;
    if (error === undefined) return message.bytes;
    const concealed = concealIn(error, (text) => this.#endpoint.conceal(text));
    return isDeepStrictEqual(concealed, error)
      ? message.bytes
      : responseTo(message, "error", concealed);
  }

  async #fail(message: Message, cause: unknown): Promise<void> {
    if (isRequest(message) && cause instanceof Refusal && cause.error) {
      return this.#deliver(responseTo(message, "error", cause.error));
    }
    const text = `The MCP server at ${this.#endpoint.origin} failed: ${messageOf(cause)}`;
    this.#hasFailed = true;
    this.#log(text);
    if (!isRequest(message)) return;
    await this.#deliver(responseTo(message, "error", { code: INTERNAL_ERROR, message: text }));
  }

  async #close(): Promise<number> {
    this.lines.end();
    for (const abort of [this.#listening, ...this.#exchanges.values()]) abort.abort();
    await this.#session.end();
    return this.#hasFailed ? 1 : 0;
  }
}

/** Whether a retry may succeed. It may after a failed connection, and after some refusals. */
function isTemporary(error: unknown): boolean {
  return !(error instanceof Refusal) || error.isTemporary;
}

/** What the server asked for, doubled with each failure in a row. */
function retryDelay(
  { retryMs = RETRY_MS }: StreamPosition,
  failures: number,
  error: unknown,
): number {
  const backOff = failures === 0 ? retryMs : Math.max(retryMs, 100) * 2 ** (failures - 1);
  const asked = error instanceof Refusal ? error.retryAfterMs : 0;
  return Math.min(Math.max(backOff, asked), MAX_RETRY_MS);
}

function pause(delayMs: number, signal: AbortSignal): Promise<void> {
  return sleep(delayMs, undefined, { signal }).catch(() => {});
}

function abortAfter(delayMs: number, abort: AbortController): void {
  setTimeout(() => abort.abort(), delayMs).unref();
}
