import { messageOf } from "headroom";
import { fieldsOf, itemsOf, type JsonObject } from "./json.ts";
import { openBody } from "./open-body.ts";
import { type MessagesOptions, resolveOptions, type Settings } from "./options.ts";
import { planEdits } from "./plan-edits.ts";
import { readHistory } from "./read-history.ts";
import { findServerControl } from "./server-control.ts";
import { type MessagesStats, untouchedStats } from "./stats.ts";

/** Matched by their ending, since gateways and clouds put the same endpoints under other roots. */
const ENDPOINTS = [
  /\/messages(\/count_tokens)?$/,
  /\/chat\/completions$/,
  /\/responses(\/compact|\/input_tokens)?$/,
  /(:|%3A)(generateContent|streamGenerateContent|countTokens|rawPredict|streamRawPredict)$/,
];

const HISTORY_KEYS = ["messages", "input", "contents"];

const DIGEST_HEADERS = ["content-digest", "content-md5", "digest", "x-amz-content-sha256"];

export interface RequestHead {
  readonly method: string;
  /** A whole URL or only its path. */
  readonly url: string;
  readonly headers: Headers;
}

/** The rewriting behind `headroomFetch`, for a gateway that does its own sending. */
export interface RequestCompressor {
  /** Whether this is a call to a model, and so worth reading the body of. */
  accepts(head: RequestHead): boolean;
  /** The body to send in place of this one, or undefined to send it as it came. Never throws. */
  compress(head: RequestHead, body: string | Uint8Array): Promise<string | undefined>;
  /** Reports a request that the caller could not hand over. */
  skip(reason: string): void;
}

export function createRequestCompressor(options?: MessagesOptions): RequestCompressor {
  const settings = resolveOptions(options);
  const skip = (reason: string): void =>
    settings.report(untouchedStats(`sent as it came: ${reason}`));
  return {
    skip,
    accepts: ({ method, url }) =>
      method.toUpperCase() === "POST" && ENDPOINTS.some((endpoint) => endpoint.test(pathOf(url))),
    async compress(head, body) {
      try {
        const { json, stats } = await rewrite(head, body, settings);
        settings.report(stats);
        return json;
      } catch (error) {
        skip(messageOf(error));
        return undefined;
      }
    },
  };
}

function pathOf(url: string): string {
  return url.replace(/[?#].*/s, "");
}

async function rewrite(
  { url, headers }: RequestHead,
  body: string | Uint8Array,
  settings: Settings,
): Promise<{ json: string | undefined; stats: MessagesStats }> {
  if (
    DIGEST_HEADERS.some((name) => headers.has(name)) ||
    headers.get("authorization")?.startsWith("AWS4-")
  ) {
    throw new Error("the body is signed");
  }
  const { bom, json, parsed } = parseBody(body);
  // Gemini's countTokens may wrap the request that it counts.
  const wrapper = parsed.generateContentRequest ? ["generateContentRequest"] : [];
  const request = fieldsOf(parsed.generateContentRequest ?? parsed);
  // A thread gets each result once, without its call, and all of them again if the server loses it.
  // Both must be the same bytes, which only leaving every one alone can promise.
  if (request.thread) throw new Error("the server holds this thread");

  const key = HISTORY_KEYS.find((name) => Array.isArray(request[name])) ?? "messages";
  const history = readHistory(itemsOf(request[key]), settings);
  const source = openBody(json, [...wrapper, key], history.entries);
  const { edits, stats } = await planEdits(
    { ...history, entries: source.entries },
    settings,
    // That endpoint hands some of the items back, to be sent later without the rest.
    pathOf(url).endsWith("/compact") ? "/responses/compact" : findServerControl(request),
  );
  return { json: edits.length > 0 ? bom + source.write(edits) : undefined, stats };
}

function parseBody(body: string | Uint8Array): { bom: string; json: string; parsed: JsonObject } {
  try {
    const text =
      typeof body === "string"
        ? body
        : new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(body);
    const bom = text.startsWith("\uFEFF") ? "\uFEFF" : "";
    const json = text.slice(bom.length);
    return { bom, json, parsed: fieldsOf(JSON.parse(json)) };
  } catch {
    // The parser's own message quotes the body, which must not reach a log.
    throw new Error("the body is not JSON in UTF-8");
  }
}
