import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { HeadroomError } from "headroom";
import { agentFor } from "./proxy-agent.ts";
import { Refusal } from "./refusal.ts";

const MAX_REDIRECTS = 5;
/** Some gateways refuse a request without a user agent. */
const USER_AGENT = "headroom-mcp";
/** A shorter value is not concealed: it is no key, and would match inside ordinary words. */
const MIN_SECRET_CHARS = 6;

interface HttpRequest {
  readonly method: "GET" | "POST" | "DELETE";
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: Buffer;
  readonly signal: AbortSignal;
}

/** One URL and the user's headers. Not `fetch`, which gives up on a call after five silent minutes. */
export class HttpEndpoint {
  readonly #url: URL;
  readonly #headers: Readonly<Record<string, string>>;
  readonly #agent: http.Agent | undefined;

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
    this.#agent = agentFor(this.#url);
  }

  /** Names the server in messages. The rest of a URL may hold a key. */
  get origin(): string {
    return this.#url.origin;
  }

  /** `text` without what may be a key: the last word of each header, and the URL's own values. */
  conceal(text: string): string {
    const { password, searchParams } = this.#url;
    const tokens = Object.values(this.#headers).map(
      (value) => String(value).split(" ").at(-1) ?? "",
    );
    return [...tokens, password, ...searchParams.values()]
      .flatMap((secret) => [secret, encodeURIComponent(secret)])
      .filter((secret) => secret.length >= MIN_SECRET_CHARS)
      .reduce((concealed, secret) => concealed.replaceAll(secret, "***"), text);
  }

  /** Resolves to a response with a status of 2xx, and throws any other as a `Refusal`. */
  async request(request: HttpRequest): Promise<IncomingMessage> {
    const response = await this.#follow(request);
    const { statusCode = 0 } = response;
    if (statusCode >= 200 && statusCode < 300) return response;
    throw await Refusal.read(response, (text) => this.conceal(text));
  }

  /** Follows redirects within the origin only, so that credentials go nowhere else. */
  async #follow({ method, headers, body, signal }: HttpRequest): Promise<IncomingMessage> {
    const options = {
      method,
      headers: { "user-agent": USER_AGENT, ...this.#headers, ...headers },
      signal,
      agent: this.#agent,
    };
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
