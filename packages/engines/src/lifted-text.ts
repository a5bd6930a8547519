import { isClearSaving, messageOf, readFrame, writeFrame } from "@headroom/core";
import { liftTextPart, TEXT_PART_KEY } from "@headroom/text-part";
import type { SentLine } from "@headroom/types";
import { compressDetailed, type DetailedResult, expand } from "./compress.ts";
import { isPathField } from "./json/file-text.ts";
import { isSameContent } from "./same-content.ts";

const NOTE = {
  id: "part",
  words: `the string that ${TEXT_PART_KEY} names follows the JSON, unescaped`,
};
/** A reply with more structure than this is better served by the JSON engine, which unescapes too. */
const MAX_KEYS = 16;
const KEY = /[^\\]"\s*:/g;
const CONTROL = /[^\P{Cc}\t\n\r]/u;

export interface Lifted {
  /** The reply with its string lifted, before the engines. */
  readonly text: string;
  readonly compressed: DetailedResult;
}

interface Declined {
  readonly reason: string;
  readonly failed?: true;
}

interface LiftOptions {
  /** What a read returns may be a JSON file, so it is an envelope only if it names one of these. */
  readonly askedPaths: readonly unknown[] | undefined;
  readonly maxChars: number;
}

/** A JSON envelope around one long text, as one string: the envelope, then the text compressed. */
export function liftText(output: string, options: LiftOptions): Lifted | Declined {
  try {
    return lift(output, options);
  } catch (error) {
    return { reason: `verification failed: ${messageOf(error)}`, failed: true };
  }
}

function lift(output: string, { askedPaths, maxChars }: LiftOptions): Lifted | Declined {
  if (!output.startsWith("{") || !output.includes("\\n") || hasManyKeys(output)) {
    return { reason: "not a small JSON envelope around a long text" };
  }
  const { content, lifted } = liftTextPart([{ type: "text", text: output }]);
  const [envelope, raw] = content.map((part) => part.text);
  if (!lifted || envelope === undefined || raw === undefined)
    return { reason: "too few escapes to save" };
  const paths = pathsNamedIn(envelope);
  const isFile = paths.length > 0;
  if (askedPaths && !paths.some((path) => askedPaths.includes(path))) {
    return { reason: "a file's text stays exact" };
  }
  if (
    envelope.length * 4 > raw.length ||
    CONTROL.test(raw) ||
    readFrame(raw) ||
    (!isFile && /^\s*[[{]/.test(raw))
  ) {
    return { reason: "the engines can do more with it" };
  }

  // JSON allows a line break only between its tokens.
  const head = envelope.trimEnd().replace(/\s*\n\s*/g, "");
  const trail = output.slice(output.trimEnd().length);
  const inner = compressDetailed(raw, { verbatim: isFile, depth: 1 });
  const frame = (body: string): string =>
    writeFrame([NOTE], `${head}${JSON.stringify(trail).slice(1, -1)}\n${body}`);
  const text = frame(inner.text);
  if (!inner.lines || text.length >= output.length || !isClearSaving(output, text)) {
    return { reason: "the saving would not pay for its header" };
  }
  if (text.length > maxChars) return { reason: "it is on its way to be saved whole" };
  if (!isSameContent(output, expand(text)))
    throw new Error("the decoded reply differs from the original");
  const [header = "", envelopeLine = ""] = text.split("\n", 2);
  const lead: SentLine[] = [
    { text: header, role: "marker", hangsOn: "" },
    { text: envelopeLine, role: "notice", hangsOn: "" },
  ];
  return { text: frame(raw), compressed: { ...inner, text, lines: lead.concat(inner.lines) } };
}

function hasManyKeys(json: string): boolean {
  let keys = 0;
  for (const _ of json.matchAll(KEY)) if (++keys > MAX_KEYS) return true;
  return false;
}

/** The note's own `path` does not count. Any other, at any level of so small a reply, does. */
function pathsNamedIn(envelope: string): unknown[] {
  const paths: unknown[] = [];
  const { [TEXT_PART_KEY]: _note, ...reply } = JSON.parse(envelope);
  JSON.stringify(reply, (key, value) => {
    if (isPathField(key, value)) paths.push(value);
    return value;
  });
  return paths;
}
