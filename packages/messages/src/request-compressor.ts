import { messageOf } from "headroom";
import { fieldsOf, type JsonObject, type Path } from "./json.ts";
import { locate, minify, spliceEdits } from "./json-source.ts";
import { type MessagesOptions, resolveOptions, type Settings } from "./options.ts";
import { planEdits } from "./plan-edits.ts";
import { type Entry, readHistory } from "./read-history.ts";
import { findServerControl } from "./server-control.ts";
import { type MessagesStats, untouchedStats } from "./stats.ts";

/** Matched by their ending, since gateways and clouds put the same endpoints under other roots. */
const ENDPOINTS = [
  /\/messages(\/count_tokens)?$/,
  /\/chat\/completions$/,
  /\/responses(\/compact|\/input_tokens)?$/,
  /(:|%3A)(generateContent|streamGenerateContent|countTokens|rawPredict|streamRawPredict)$/,
];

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

  const key = ["messages", "input", "contents"].find((name) => Array.isArray(request[name]));
  const root = key === undefined ? [] : [...wrapper, key];
  const history = readHistory(key === undefined ? [] : (request[key] as []), settings.include);
  const { edits, stats } = await planEdits(
    { ...history, entries: withSpelledNumbers(history.entries, json, root) },
    settings,
    // That endpoint hands some of the items back, to be sent later without the rest.
    pathOf(url).endsWith("/compact") ? "/responses/compact" : findServerControl(request),
  );
  const rooted = edits.map(({ path, value }) => ({ path: [...root, ...path], value }));
  return { json: edits.length > 0 ? bom + spliceEdits(json, rooted) : undefined, stats };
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

/** Takes results that are data from the request's text, since parsing rounds large numbers. */
function withSpelledNumbers(entries: readonly Entry[], json: string, root: Path): Entry[] {
  const paths = entries.flatMap(({ slot }) =>
    slot.kind === "data" ? [[...root, ...slot.valuePath]] : [],
  );
  const sources = locate(json, paths).map(({ start, end }) => json.slice(start, end));
  let next = 0;
  return entries.map((entry) => {
    const source = entry.slot.kind === "data" ? (sources[next++] as string) : entry.output;
    return source === entry.output ? entry : { ...entry, output: minify(source) };
  });
}
