import { estimateTokens, fieldsOf, isRecord, stringOf } from "@headroom/core";
import { itemsOf, type JsonObject, type Path, toJson } from "../json.ts";
import type { MediaSlot, TextSlot } from "./shape.ts";

/** A part of a result that is not plain text, in the same terms whatever its shape. */
export interface Media {
  /** An `unknown` part may mean something to the provider, so it is never set aside. */
  readonly kind: "image" | "document" | "recording" | "search result" | "unknown";
  readonly mediaType: string | undefined;
  /** In base64. */
  readonly data: string | undefined;
  /** Its URL, or the provider's id for the file. */
  readonly url: string | undefined;
  /** What a search result or a text document says. */
  readonly texts: readonly string[];
  /** The content part itself, in its shape's own form. */
  readonly part: JsonObject;
}

/** Providers scale an image down to about this. */
const IMAGE_TOKENS = 1500;
/** A PDF costs about 2,000 tokens a page, and a page is about 60 kB in base64. */
const FILE_CHARS_PER_TOKEN = 30;
const MAX_PART_DEPTH = 3;

const KINDS: readonly [Media["kind"], RegExp][] = [
  ["search result", /search_?result/i],
  ["image", /image/],
  ["recording", /audio|video/],
  ["document", /document|file|media|inline_?data|pdf/i],
];
const MEDIA_TYPE_KEYS = ["media_type", "mediaType", "mimeType", "mime_type", "mime"];
const SOURCE_KEYS = /^(data|bytes|base64|image|file|file_?data|(image_|file_?)?ur[li]|file_?id)$/i;
const TEXT_KEYS = ["title", "source", "context", "content", "text"];

interface Field {
  readonly key: string;
  readonly value: unknown;
  readonly path: Path;
  readonly holder: JsonObject;
}

/** Every shape has its own names and nesting for the same few facts, so they are looked for by key. */
function fieldsIn(holder: JsonObject, path: Path, depth = 0): Field[] {
  return Object.entries(holder).flatMap(([key, value]): Field[] => {
    const at = [...path, key];
    if (ArrayBuffer.isView(value) || value instanceof URL || typeof value === "string") {
      return [{ key, value, path: at, holder }];
    }
    if (depth === MAX_PART_DEPTH || /^(cache_control|providerOptions)$/.test(key)) return [];
    if (isRecord(value)) return fieldsIn(value, at, depth + 1);
    return itemsOf(value).flatMap((item, index) =>
      fieldsIn(fieldsOf(item), [...at, index], depth + 1),
    );
  });
}

function isText({ key, value, holder }: Field): boolean {
  return (
    typeof value === "string" &&
    (TEXT_KEYS.includes(key) || (key === "data" && holder.type === "text"))
  );
}

/** The places of `Media.texts`. */
export function textsInMedia({ part, path }: MediaSlot): TextSlot[] {
  return fieldsIn(part, path)
    .filter(isText)
    .map((field) => ({ kind: "text", path: field.path, text: field.value as string }));
}

export function describeMedia(part: JsonObject): Media {
  const fields = fieldsIn(part, []);
  const source = fields.find((field) => SOURCE_KEYS.test(field.key) && !isText(field));
  const { data, url, mediaType: typeInUrl } = sourceOf(source);
  const named = fields.find(({ key }) => MEDIA_TYPE_KEYS.includes(key))?.value;
  // Bedrock has a part's kind as its only key.
  const label = stringOf(part.type) ?? Object.keys(part).join(" ");
  const format = stringOf(fieldsOf(part.image).format);
  const mediaType = stringOf(named) ?? typeInUrl ?? (format && `image/${format}`);
  const [kind = "unknown"] = KINDS.find(([, name]) => name.test(`${label} ${mediaType}`)) ?? [];
  const texts = fields.filter(isText).map(({ value }) => value as string);
  return { kind, mediaType, data, url, texts, part };
}

function sourceOf(field: Field | undefined): { data?: string; url?: string; mediaType?: string } {
  if (!field) return {};
  if (ArrayBuffer.isView(field.value)) return { data: toBase64(field.value) };
  const text = String(field.value);
  const [opening, mediaType] = /^data:([\w.+/-]{1,100})[^,]{0,100};base64,/.exec(text) ?? [];
  if (opening && mediaType) return { data: text.slice(opening.length), mediaType };
  return /ur[li]$|id$/i.test(field.key) || /^\w{1,10}:\/\//.test(text)
    ? { url: text }
    : { data: text };
}

/** Encoded bytes are kept, since each request reads the same objects of the history again. */
const encoded = new WeakMap<ArrayBufferView, string>();
const BYTES_PER_CHUNK = 8192;

function toBase64(view: ArrayBufferView): string {
  if (!encoded.has(view)) {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    let binary = "";
    for (let at = 0; at < bytes.length; at += BYTES_PER_CHUNK) {
      binary += String.fromCharCode(...bytes.subarray(at, at + BYTES_PER_CHUNK));
    }
    encoded.set(view, btoa(binary));
  }
  return encoded.get(view) as string;
}

export function tokensOfMedia({ kind, data, url, texts, part }: Media): number {
  if (kind === "image") return IMAGE_TOKENS;
  if (kind === "unknown" && data === undefined) return estimateTokens(toJson(part) ?? "");
  const hasFile = data !== undefined || url !== undefined;
  const file = hasFile ? Math.max(IMAGE_TOKENS, (data?.length ?? 0) / FILE_CHARS_PER_TOKEN) : 0;
  return file + estimateTokens(texts.join("\n"));
}

/** Whether `tokensOfMedia` is a mere guess: the part is a link to a file, or of no known kind. */
export function hasUnknownSize({ kind, url, part }: Media): boolean {
  if (kind === "unknown") return part.type !== "tool_reference";
  return kind !== "image" && kind !== "search result" && url !== undefined;
}
