import type { IncomingMessage } from "node:http";
import { valueAt } from "@headroom/core";
import { messageOf } from "headroom";
import type { Log } from "../log.ts";
import {
  idOf,
  isRequest,
  isResponse,
  type Message,
  modernVersionOf,
  newMessage,
  readPacket,
} from "../protocol/json-rpc.ts";
import { withoutLineEnd } from "../protocol/lines.ts";
import { readBodies, type StreamPosition } from "./body.ts";
import type { HttpEndpoint } from "./endpoint.ts";
import { ProtocolHeaders } from "./protocol-headers.ts";
import { Refusal } from "./refusal.ts";

const HEADER_MISMATCH = -32020;
/** For all the requests that the relay makes on its own account before a call can go on. */
const OWN_REQUESTS_MS = 30_000;
const MAX_TOOL_PAGES = 100;
const GOODBYE_MS = 1000;

/**
 * Does for a stdio client what the protocol asks of an HTTP client: it sends the right headers, and
 * starts a new session when the server has forgotten this one. Each method throws a `Refusal`
 * when the server says no.
 */
export class HttpSession {
  readonly #endpoint: HttpEndpoint;
  readonly #stopped: AbortSignal;
  readonly #log: Log;
  readonly #onRenewed: () => void;
  readonly #headers = new ProtocolHeaders();
  /** The client's handshake, log level and subscriptions, to repeat to a new session. */
  #initialize: Message | undefined;
  readonly #settings = new Map<string, Message>();
  #renewal: Promise<void> | undefined;
  #listing: Promise<void> | undefined;
  #ownRequests = 0;

  constructor(endpoint: HttpEndpoint, stopped: AbortSignal, log: Log, onRenewed: () => void) {
    this.#endpoint = endpoint;
    this.#stopped = stopped;
    this.#log = log;
    this.#onRenewed = onRenewed;
  }

  get id(): string | undefined {
    return this.#headers.sessionId;
  }

  /** Posts a client's message. One that was refused did not run, so it is safe to send it again. */
  async send(message: Message, signal: AbortSignal): Promise<IncomingMessage> {
    if (message.value.method === "initialize") return this.#begin(message, signal);
    await this.#renewal?.catch(() => {});
    if (this.#headers.lacksSchemaFor(message)) {
      this.#listing ??= this.#listTools(message);
      await this.#listing;
    }
    const sessionId = this.id;
    try {
      return await this.#post(message, signal);
    } catch (error) {
      if (!(error instanceof Refusal) || !isRequest(message)) throw error;
      if (error.endsSession && sessionId) await this.renew(sessionId);
      else if (hasStaleHeaders(message, error)) await this.#listTools(message);
      else throw error;
      return this.#post(message, signal);
    }
  }

  /** Opens the stream on which the server speaks unasked, or resumes the one that has this event. */
  openStream({ lastEventId }: StreamPosition, signal: AbortSignal): Promise<IncomingMessage> {
    const headers = {
      ...this.#headers.for(),
      ...(lastEventId && { "last-event-id": lastEventId }),
      accept: "text/event-stream",
    };
    return this.#endpoint.request({ method: "GET", headers, signal });
  }

  /** Takes note of what a response means for later requests. */
  learn(request: Message, response: Message): void {
    this.#headers.learn(request, response);
    if (!("result" in response.value)) return;
    const { method, params } = request.value;
    const subscription = `subscription ${valueAt(params, "uri")}`;
    if (method === "logging/setLevel") this.#settings.set(method, request);
    if (method === "resources/subscribe") this.#settings.set(subscription, request);
    if (method === "resources/unsubscribe") this.#settings.delete(subscription);
  }

  /** Replaces a lost session, once, however many requests found it gone. */
  async renew(lostId: string): Promise<void> {
    if (this.id === lostId) {
      this.#renewal ??= this.#repeatHandshake(lostId).finally(() => {
        this.#renewal = undefined;
      });
    }
    await this.#renewal;
  }

  async end(): Promise<void> {
    if (!this.id) return;
    const signal = AbortSignal.timeout(GOODBYE_MS);
    await this.#endpoint.request({ method: "DELETE", headers: this.#headers.for(), signal }).then(
      (response) => response.destroy(),
      () => {},
    );
  }

  #begin(initialize: Message, signal: AbortSignal): Promise<IncomingMessage> {
    this.#initialize = initialize;
    this.#settings.clear();
    return this.#post(initialize, signal);
  }

  async #repeatHandshake(lostId: string): Promise<void> {
    const signal = this.#deadline();
    try {
      const response = await this.#ask("initialize", this.#initialize?.value.params, signal);
      const error = valueAt(response.value, "error");
      if (error) throw new Error(this.#endpoint.conceal(String(valueAt(error, "message"))));
      (await this.#post(newMessage({ method: "notifications/initialized" }), signal)).resume();
    } catch (cause) {
      // The next call then finds the session gone too, and tries again.
      this.#headers.sessionId = lostId;
      throw new Error(`its session has ended, and a new one was refused: ${messageOf(cause)}`);
    }
    this.#log("the server had forgotten its session, so a new one was started");
    for (const { value } of this.#settings.values()) {
      await this.#ask(value.method, value.params, signal).catch((error) =>
        this.#log(`${value.method} was not repeated: ${messageOf(error)}`),
      );
    }
    this.#onRenewed();
  }

  /** A client may call a tool from a list that it kept, but the headers need the tool's schema. */
  async #listTools(call: Message): Promise<void> {
    const given = Object.entries(valueAt(call.value, "params", "_meta") as object);
    const _meta = Object.fromEntries(
      given.filter(([key]) => key.startsWith("io.modelcontextprotocol/")),
    );
    const signal = this.#deadline();
    try {
      let cursor: unknown;
      for (let page = 0; page < MAX_TOOL_PAGES; page++) {
        const response = await this.#ask("tools/list", { _meta, cursor }, signal);
        cursor = valueAt(response.value, "result", "nextCursor");
        if (typeof cursor !== "string") return;
      }
    } catch (error) {
      this.#log(`the server's tools could not be listed: ${messageOf(error)}`);
    }
  }

  /** A request of the relay's own, whose response the client never sees. */
  async #ask(method: unknown, params: unknown, signal: AbortSignal): Promise<Message> {
    const request = newMessage({ id: `headroom-${++this.#ownRequests}`, method, params });
    for await (const body of readBodies(await this.#post(request, signal))) {
      const response = readPacket(body).messages.find(
        (message) => isResponse(message) && idOf(message) === idOf(request),
      );
      if (!response) continue;
      this.#headers.learn(request, response);
      return response;
    }
    throw new Error("its response ended without an answer");
  }

  async #post(message: Message, signal: AbortSignal): Promise<IncomingMessage> {
    this.#stopped.throwIfAborted();
    const headers = {
      ...this.#headers.for(message),
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    };
    const body = withoutLineEnd(message.bytes);
    const response = await this.#endpoint.request({ method: "POST", headers, body, signal });
    if (message.value.method === "initialize") {
      this.#headers.sessionId = response.headers["mcp-session-id"]?.toString();
    }
    return response;
  }

  #deadline(): AbortSignal {
    return AbortSignal.any([this.#stopped, AbortSignal.timeout(OWN_REQUESTS_MS)]);
  }
}

/** The tool's schema has changed since it was listed, and with it the headers that a call needs. */
function hasStaleHeaders(request: Message, { error }: Refusal): boolean {
  const isModernCall = request.value.method === "tools/call" && modernVersionOf(request);
  return Boolean(isModernCall) && error?.code === HEADER_MISMATCH;
}
