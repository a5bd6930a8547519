import type { IncomingMessage } from "node:http";
import { isRecord, parseJson, valueAt } from "@headroom/core";
import { readBodies } from "./body.ts";

const METHOD_NOT_FOUND = -32601;
const INVALID_PARAMS = -32602;
const MAX_REASON_CHARS = 500;
const MAX_READ_BYTES = 1024 * 1024;
const ABOUT_SESSION = /\bsession(?:[ _-]?id)?\b|not initialized/i;
/**
 * Statuses worth a retry: timeout, conflict with a stream still open, too early, and rate limit.
 */
const TEMPORARY_STATUSES = [408, 409, 425, 429];

type Conceal = (text: string) => string;

interface JsonRpcError {
  readonly code: number;
  readonly message: string;
}

/** A server turned a request down. The message has the status, the challenge and the body's start. */
export class Refusal extends Error {
  /** The server's own JSON-RPC error, if it sent one. */
  readonly error: JsonRpcError | undefined;
  /** Whether the refusal means that the server has forgotten our session, if we have one. */
  readonly endsSession: boolean;
  /** Whether the same request may succeed later. */
  readonly isTemporary: boolean;
  readonly retryAfterMs: number;

  /** `conceal` takes the user's keys out of words that a server may have copied them into. */
  static async read(response: IncomingMessage, conceal: Conceal): Promise<Refusal> {
    for await (const body of readBodies(response)) {
      return new Refusal(response, body.toString("utf8", 0, MAX_READ_BYTES), conceal);
    }
    return new Refusal(response, "", conceal);
  }

  constructor(
    { statusCode = 0, statusMessage, headers }: IncomingMessage,
    body: string,
    conceal: Conceal,
  ) {
    const shown = (text: string): string =>
      conceal(text).slice(0, MAX_REASON_CHARS).replace(/\s+/g, " ").toWellFormed();
    const header = headers["www-authenticate"];
    const challenge = header && shown(`WWW-Authenticate: ${header}`);
    // JSON is parsed and written again, since an escape such as `\/` could hide a key from
    // `conceal`.
    const parsed = parseJson(body);
    const plainBody = parsed === undefined ? body.trim() : JSON.stringify(parsed);
    const reasons = [shown(plainBody), challenge].filter(Boolean).join("; ");
    const status = conceal(`HTTP ${statusCode} ${statusMessage}`);
    super(reasons ? `${status} (${reasons})` : status);

    const error = concealIn(valueAt(parsed, "error"), conceal);
    if (isRecord(error) && typeof error.code === "number") {
      const words = String(error.message ?? status);
      const message = challenge ? `${words} (${status}; ${challenge})` : words;
      this.error = { ...error, code: error.code, message };
    }
    const code = this.error?.code;
    // The protocol says 404, but many servers follow an example that answers 400.
    this.endsSession =
      (statusCode === 404 && code !== METHOD_NOT_FOUND) ||
      (statusCode === 400 && code !== INVALID_PARAMS && ABOUT_SESSION.test(body));
    this.isTemporary = statusCode >= 500 || TEMPORARY_STATUSES.includes(statusCode);
    this.retryAfterMs = delayOf(headers["retry-after"] ?? "");
  }
}

/** A JSON value with `conceal` applied to each of its keys and strings. */
export function concealIn(value: unknown, conceal: Conceal): unknown {
  if (typeof value === "string") return conceal(value);
  if (Array.isArray(value)) return value.map((item) => concealIn(item, conceal));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [conceal(key), concealIn(member, conceal)]),
  );
}

/** `Retry-After` holds seconds or a date. */
function delayOf(retryAfter: string): number {
  if (/^\d+$/.test(retryAfter)) return Number(retryAfter) * 1000;
  return Math.max(0, Date.parse(retryAfter) - Date.now()) || 0;
}
