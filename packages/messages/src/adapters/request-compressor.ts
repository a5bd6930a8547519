import { messageOf } from "@headroom/core";
import { readHistory } from "../history/read-history.ts";
import { fieldsOf, itemsOf, type JsonObject } from "../json.ts";
import { type MessagesOptions, resolveOptions, type Settings } from "../options.ts";
import { planEdits } from "../replay/plan-edits.ts";
import { type MessagesStats, untouchedStats } from "../stats.ts";
import { openBody } from "./open-body.ts";
import { termsOf } from "./request-terms.ts";

/** Matched by their ending, since gateways and clouds put the same endpoints under other roots. */
const ENDPOINTS = [
  /\/messages(\/count_tokens)?$/,
  /\/chat\/completions$/,
  /\/responses(\/compact|\/input_tokens)?$/,
  /(:|%3A)(generateContent|streamGenerateContent|countTokens|rawPredict|streamRawPredict)$/,
  // Bounded: it reads a request's path, and at most 2,048 characters after each `/model/`.
  /\/model\/.{1,2048}\/(invoke|invoke-with-response-stream|converse|converse-stream)$/,
  /\/api\/chat$/,
];

const HISTORY_KEYS = ["messages", "input", "contents"];

/** Gemini's countTokens may wrap the request that it counts, and Code Assist wraps every one. */
const WRAPPER_KEYS = ["generateContentRequest", "request"];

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
  const skip = (reason: string): void => settings.report(untouchedStats(reason));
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
  return url.replace(/[?#].*/s, "").replace(/\/$/, "");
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
  const wrapper = WRAPPER_KEYS.find((key) => historyKeyOf(fieldsOf(parsed[key])));
  const request = wrapper ? fieldsOf(parsed[wrapper]) : parsed;
  // A thread gets each result once, without its call, and all of them again if the server loses it.
  // Both must be the same bytes, which only leaving every one alone can promise.
  if (request.thread) throw new Error("the server holds this thread");

  const key = historyKeyOf(request);
  // A string of input is a first message, with no results.
  if (!key && typeof request.input !== "string") {
    throw new Error(`the body has no list under ${HISTORY_KEYS.join(", ")}`);
  }
  const messages = key ? itemsOf(request[key]) : [];
  const history = readHistory(messages, settings);
  const base = [wrapper, key].filter((step) => step !== undefined);
  const source = openBody(json, base, history.entries);

  const terms = termsOf(
    [request, request.additionalModelRequestFields],
    toolsOf(request, messages),
  );
  const { edits, stats } = await planEdits({ ...history, entries: source.entries }, settings, {
    ...terms,
    serverControl: terms.serverControl ?? endpointControl(pathOf(url), request),
  });
  return { json: edits.length > 0 ? bom + source.write(edits) : undefined, stats };
}

function historyKeyOf(request: JsonObject): string | undefined {
  return HISTORY_KEYS.find((key) => Array.isArray(request[key]));
}

function toolsOf(request: JsonObject, messages: readonly unknown[]): unknown[] {
  const added = messages.map(fieldsOf).filter(({ type }) => type === "additional_tools");
  return [request, fieldsOf(request.toolConfig), ...added]
    .flatMap(({ tools }) => itemsOf(tools))
    .concat(itemsOf(request.functions));
}

function endpointControl(path: string, request: JsonObject): string | undefined {
  // That endpoint hands some of the items back, to be sent later without the rest.
  if (path.endsWith("/compact")) return "/responses/compact";
  // Ollama drops the oldest messages that do not fit, and does not say so.
  const mayTruncate = path.endsWith("/api/chat") && request.truncate !== false;
  return mayTruncate ? "Ollama's truncate" : undefined;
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
