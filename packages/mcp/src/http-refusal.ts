import type { IncomingMessage } from "node:http";
import { isRecord, parseJson, valueAt } from "@headroom/core";
import { readBodies } from "./http-body.ts";

const INVALID_PARAMS = -32602;
const MAX_REASON_CHARS = 500;
const ABOUT_SESSION = /\bsession(?:[ _-]?id)?\b|not initialized/i;

/** What a server said when it turned a request down. */
export interface Refusal {
  /** The status, the challenge and the start of the body. */
  readonly words: string;
  /** The server's own JSON-RPC error, if it sent one. */
  readonly error: unknown;
  /** Whether it would mean that our session is gone, if we have one. */
  readonly endsSession: boolean;
}

/** `conceal` takes the user's keys out of words that a server may have copied them into. */
export async function readRefusal(
  response: IncomingMessage,
  conceal: (text: string) => string,
): Promise<Refusal> {
  const { statusCode, statusMessage, headers } = response;
  let body = "";
  for await (const last of readBodies(response)) body = last;
  const error = valueAt(parseJson(body), "error");
  const code = isRecord(error) && typeof error.code === "number" ? error.code : undefined;

  const challenge = headers["www-authenticate"];
  const reasons = [body.trim(), challenge && `WWW-Authenticate: ${challenge}`].flatMap((reason) =>
    reason ? conceal(reason).slice(0, MAX_REASON_CHARS).replace(/\s+/g, " ").toWellFormed() : [],
  );
  const status = `HTTP ${statusCode} ${statusMessage}`;
  // The protocol says 404, but many servers follow an example that answers 400.
  const blamesSession = statusCode === 400 && code !== INVALID_PARAMS && ABOUT_SESSION.test(body);
  return {
    words: reasons.length > 0 ? `${status} (${reasons.join("; ")})` : status,
    error: code === undefined ? undefined : error,
    endsSession: statusCode === 404 || blamesSession,
  };
}
