import { fieldsOf, messageOf, valueAt } from "@headroom/core";
import { createMessageReader } from "../history/message-reader.ts";
import { itemsOf, type JsonObject, type Path, valueAtPath } from "../json.ts";
import type { MessagesOptions } from "../options.ts";
import { Adapter, type HistoryRequest } from "./adapter.ts";
import { RequestBody } from "./request-body.ts";
import { termsOf } from "./request-terms.ts";
import { isSignatureRefusal } from "./signature-refusal.ts";

/** Matched by their ending, since gateways and clouds put the same endpoints under other roots. */
const ENDPOINTS = [
  /\/messages(\/count_tokens|\/batches)?$/,
  /\/chat\/completions$/,
  /\/responses(\/compact|\/input_tokens)?$/,
  /(:|%3A)(generateContent|streamGenerateContent|countTokens|rawPredict|streamRawPredict)$/,
  /\/v1(alpha|beta)?\/interactions$/,
  // Bounded: it reads a request's path, and at most 2,048 characters after each `/model/`.
  /\/model\/.{1,2048}\/(invoke|invoke-with-response-stream|converse|converse-stream)$/,
  /\/api\/chat$/,
  /\/invocations$/,
];

const HISTORY_KEYS = ["messages", "input", "contents"];

/** Where a body holds the request: itself, or wrapped for counting tokens or by Code Assist. */
const REQUEST_PATHS: readonly Path[] = [
  ["generateContentRequest"],
  ["request"],
  ["input", "converse"],
  [],
];

/**
 * At an unknown path, one of these tells a call to a model from, say, a history that is being
 * saved, which must never get our text.
 */
const MODEL_CALL_KEYS = [
  "tools",
  "toolConfig",
  "max_tokens",
  "max_completion_tokens",
  "max_output_tokens",
  "generationConfig",
  "inferenceConfig",
];

const DIGEST_HEADERS = ["content-digest", "content-md5", "digest", "x-amz-content-sha256"];

export interface RequestHead {
  readonly method: string;
  /** A whole URL or only its path. */
  readonly url: string;
  readonly headers: Headers;
}

/**
 * The rewriting behind `headroomFetch`, for a gateway that does its own sending. Its methods throw
 * only `REDACT_FAILED`, and the request must then not be sent.
 */
export interface RequestCompressor {
  /** Whether this may be a call to a model, and so is worth reading the body of. */
  accepts(head: RequestHead): boolean;
  /** Whether the path alone shows that this is a call to a model. */
  knowsEndpoint(head: RequestHead): boolean;
  /** The body to send in place of this one, or undefined to send it as it came. */
  compress(head: RequestHead, body: string | Uint8Array): Promise<string | undefined>;
  /**
   * After a 400: the body to send once more, or undefined to pass the refusal on. Takes the
   * original body, and the text of the response.
   */
  recover(
    head: RequestHead,
    body: string | Uint8Array,
    refusal: string,
  ): Promise<string | undefined>;
  /** Reports a request that the caller could not hand over. */
  skip(reason: string): void;
}

/**
 * Makes a compressor. Keep it for all requests, since it remembers which conversations were refused.
 *
 * @example
 * const compressor = createRequestCompressor();
 * const compressed = compressor.accepts(head) ? await compressor.compress(head, body) : undefined;
 * await forward(compressed ?? body);
 */
export function createRequestCompressor(options?: MessagesOptions): RequestCompressor {
  return compressorFor(new Adapter(options));
}

export function compressorFor(adapter: Adapter): RequestCompressor {
  return {
    accepts: (head) =>
      knowsEndpoint(head) || (isPost(head) && /json/i.test(head.headers.get("content-type") ?? "")),
    knowsEndpoint,
    skip: (reason) => adapter.skip(reason),

    async compress(head, given) {
      const { body, requests, fault } = open(head, given, adapter);
      if (!body) {
        if (knowsEndpoint(head)) adapter.skip(fault);
        return undefined;
      }
      for (const request of requests) {
        body.replace(request.path, request.messages, (await adapter.prepare(request)).messages);
      }
      const json = body.write();
      // Only `redact` changes a signed body. The change voids the signature, so this throws.
      if (json !== undefined && isSigned(head)) adapter.skip("the body is signed");
      return json;
    },

    async recover(head, given, refusal) {
      if (!isSignatureRefusal(refusal)) return undefined;
      const { body, requests } = open(head, given, adapter);
      if (!body) return undefined;
      // Only a single request is mended. A batch's requests are refused later, one by one.
      const [request] = requests.length === 1 ? requests : [];
      const messages = request && (await adapter.recover(request, refusal));
      if (messages) body.replace(request.path, request.messages, messages);
      return body.write();
    },
  };
}

function isPost({ method }: RequestHead): boolean {
  return method.toUpperCase() === "POST";
}

function knowsEndpoint(head: RequestHead): boolean {
  return isPost(head) && ENDPOINTS.some((endpoint) => endpoint.test(pathOf(head)));
}

function pathOf({ url }: RequestHead): string {
  return url.replace(/[?#].*/s, "").replace(/\/$/, "");
}

function isSigned({ headers }: RequestHead): boolean {
  const isAws = headers.get("authorization")?.startsWith("AWS4-") ?? false;
  return isAws || DIGEST_HEADERS.some((name) => headers.has(name));
}

interface PlacedRequest extends HistoryRequest {
  /** Where the request's history stands in the body. */
  readonly path: Path;
}

type Opened =
  | { body: RequestBody; requests: PlacedRequest[]; fault?: undefined }
  | { body?: undefined; requests?: undefined; fault: string };

function open(head: RequestHead, given: string | Uint8Array, adapter: Adapter): Opened {
  try {
    const body = new RequestBody(given);
    return { body, requests: requestsIn(head, body, adapter) };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

/** The histories in a body: one, or one for each request of a batch. */
function requestsIn(head: RequestHead, body: RequestBody, adapter: Adapter): PlacedRequest[] {
  const { parsed } = body;
  const { recallToolName } = adapter.settings;
  const requestAt = (path: Path): JsonObject => fieldsOf(valueAtPath(parsed, path));
  const historyKeyAt = (path: Path): string | undefined =>
    HISTORY_KEYS.find((key) => Array.isArray(requestAt(path)[key]));
  const batch = itemsOf(parsed.requests).map((_, index): Path => ["requests", index, "params"]);
  const single = REQUEST_PATHS.find(historyKeyAt);

  const isKnown = knowsEndpoint(head);
  const requests = (single ? [single] : batch).flatMap((base): PlacedRequest[] => {
    const key = historyKeyAt(base);
    if (key === undefined) return [];
    const [request, path] = [requestAt(base), [...base, key]];
    const messages = itemsOf(request[key]);
    if (!isKnown && !hasResults(messages, adapter)) return [];
    const tools = [request.tools, valueAt(request.toolConfig, "tools"), request.functions];
    const terms = termsOf(
      [request, request.additionalModelRequestFields],
      tools.flatMap(itemsOf),
      messages,
      recallToolName,
    );
    const serverControl = terms.serverControl ?? controlInHead(head, request);
    const sourceOf = (inner: Path): string => body.sourceOf([...path, ...inner]);
    const leaveAlone = reasonToLeaveAlone(head, request);
    return [{ path, messages, leaveAlone, terms: { ...terms, serverControl, sourceOf } }];
  });
  if (requests.length > 0 || !isKnown) return requests;

  // A string of input is a first message, with no results.
  const leaveAlone =
    typeof parsed.input === "string"
      ? undefined
      : `the body has no list under ${HISTORY_KEYS.join(", ")}`;
  return [
    {
      path: [],
      messages: [],
      leaveAlone,
      terms: termsOf([parsed], parsed.tools, [], recallToolName),
    },
  ];
}

function hasResults(messages: readonly unknown[], { settings }: Adapter): boolean {
  const reader = createMessageReader({ shapes: settings.shapes });
  return messages.some((message) => reader.read(message).some(({ kind }) => kind === "result"));
}

function reasonToLeaveAlone(head: RequestHead, request: JsonObject): string | undefined {
  if (isSigned(head)) return "the body is signed";
  // A thread is sent each result once without its call, and the whole history again if the server
  // loses it. Both must have the same bytes, so its results are never compressed.
  if (request.thread) return "the server holds this thread";
  return knowsEndpoint(head) || MODEL_CALL_KEYS.some((key) => request[key])
    ? undefined
    : "neither the path nor the body shows that this is a call to a model";
}

function controlInHead(head: RequestHead, request: JsonObject): string | undefined {
  const path = pathOf(head);
  // That endpoint hands some of the items back, to be sent later without the rest.
  if (path.endsWith("/compact")) return "/responses/compact";
  // With this beta, a later request may have the start summarised and must keep the rest as it was.
  if (head.headers.get("anthropic-beta")?.includes("compact-2026-09")) return "the compaction beta";
  // Ollama drops the oldest messages that do not fit, and does not say so.
  const mayTruncate = path.endsWith("/api/chat") && request.truncate !== false;
  return mayTruncate ? "Ollama's truncate" : undefined;
}
