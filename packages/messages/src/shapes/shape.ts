import { checkValue, fieldsOf } from "@headroom/core";
import { type Edit, itemsOf, type JsonObject, type Path } from "../json.ts";

/** A string that is rewritten where it stands. Every path starts at the message. */
export interface TextSlot {
  readonly kind: "text";
  readonly path: Path;
  readonly text: string;
}

/** A result that is data. Its compressed form is text, which `pack` makes fit to stand at `path`. */
export interface DataSlot {
  readonly kind: "data";
  readonly path: Path;
  readonly value: unknown;
  readonly valuePath: Path;
  /** The text will sit inside an object that is itself the result, and so pay for its escapes. */
  readonly boxed: boolean;
  /** The tool's own output, where `value` is a wrapper that a framework put around it. */
  readonly content?: unknown;
  pack(text: string): unknown;
}

/** A data slot that already holds compressed text, as `pack` wrote it. */
export interface PackedSlot {
  readonly kind: "packed";
  readonly path: Path;
  readonly text: string;
  /** The same as `DataSlot.pack`. */
  pack(text: string): unknown;
  unpack(value: unknown): unknown;
}

export type Slot = TextSlot | DataSlot | PackedSlot;

/** A part of a result that is not text: an image, a document, a search result. */
export interface MediaSlot {
  readonly path: Path;
  readonly part: JsonObject;
}

/**
 * The edits that give a call other arguments, and perhaps another tool. Without `to`, they remove
 * it.
 */
export type CallRewrite = (to?: { readonly inputJson: string; readonly tool?: string }) => Edit[];

/**
 * The edits that replace a whole result with `text`. With `tool`, it also becomes a successful
 * answer of that tool. Without `to`, they remove the result.
 */
export type ResultRewrite = (to?: { readonly text: string; readonly tool?: string }) => Edit[];

export interface ShapeCall {
  readonly id?: string | undefined;
  /** The tool's name. A call without a name is ignored. */
  readonly tool: string | undefined;
  readonly namespace?: string | undefined;
  readonly input?: unknown;
  /** In place of `input`, where the message holds the arguments as JSON text. */
  readonly inputJson?: string | undefined;
  /** The model's own code made it and parses its result, which must be left as it is. */
  readonly readByProgram?: boolean;
  /** The model reads its result, but the provider takes only JSON there. */
  readonly staysJson?: boolean;
  /** Who made it, where one list holds the items of several agents that cannot see each other's. */
  readonly agent?: string | undefined;
  /** How to change or remove the call. Without this, compaction leaves the call as it is. */
  readonly rewrite?: CallRewrite | undefined;
}

export interface ShapeResult {
  readonly id?: string | undefined;
  /** Pairs the result with the next call of this tool, if no call has its id. */
  readonly tool?: string | undefined;
  /** Pairs it with the first call that still waits, if neither id nor tool does. */
  readonly inOrder?: boolean;
  readonly isError?: boolean;
  /** As on `ShapeCall`. It is enough that the call or the result sets it. */
  readonly readByProgram?: boolean;
  readonly staysJson?: boolean;
  /** One for each text that the model reads. */
  readonly slots: readonly Slot[];
  readonly media?: readonly MediaSlot[];
  /** Its texts would not work compressed, though the result may be set aside. */
  readonly staysUncompressed?: boolean;
  /** How to replace the whole result. Without this, its media stay and its call is never folded. */
  readonly rewrite?: ResultRewrite | undefined;
}

/** A shape calls these methods, in order, to report what one message holds. */
export interface ShapeReader {
  call(call: ShapeCall): void;
  result(result: ShapeResult): void;
  /** The user speaks. A shape need not report this for `role: "user"`. */
  userText(slots: readonly Slot[]): void;
  /**
   * The model speaks. A shape need not report this for a call, or for the roles `assistant` and
   * `model`.
   */
  reply(): void;
  /** Thinking whose signature covers the messages before it. A step leaves out what is at `paths`. */
  signedThinking(paths?: readonly Path[]): void;
  /** From here on, the model sees a summary in place of everything earlier. */
  compaction(): void;
  /** The message is understood, and holds none of the above. */
  skip(): void;
}

/** Reads one message, and tells the reader nothing about a message of any other shape. */
export type Shape = (message: JsonObject, reader: ShapeReader) => void;

/**
 * The text of a field that is a string or a list of parts. Media and other parts are left out.
 *
 * @example
 * textSlots([{ type: "text", text: "ok" }], ["content"]);
 * // [{ kind: "text", path: ["content", 0, "text"], text: "ok" }]
 */
export function textSlots(content: unknown, path: Path): TextSlot[] {
  if (typeof content === "string") return [{ kind: "text", path, text: content }];
  return itemsOf(content).flatMap((part, index): TextSlot[] =>
    isTextPart(part) ? [{ kind: "text", path: [...path, index, "text"], text: part.text }] : [],
  );
}

function isTextPart(part: unknown): part is { text: string } {
  const { type = "text", text } = fieldsOf(part);
  return (type === "text" || type === "input_text") && typeof text === "string";
}

/**
 * The parts of a list that `textSlots` leaves out.
 *
 * @example
 * mediaSlots([{ type: "text", text: "ok" }, image], ["content"]);
 * // [{ path: ["content", 1], part: image }]
 */
export function mediaSlots(content: unknown, path: Path): MediaSlot[] {
  return itemsOf(content).flatMap((part, index) =>
    isTextPart(part) ? [] : [{ path: [...path, index], part: fieldsOf(part) }],
  );
}

/** Where a call keeps its tool's name and its arguments: as a value (`input`) or as text (`json`). */
export type CallKeys = { readonly tool: Path } & (
  | { readonly input: Path }
  | { readonly json: Path }
);

/**
 * The `rewrite` of the call at `path`. The keys start there.
 *
 * @example
 * reader.call({ id, tool, input, rewrite: callAt(["content", 0], { tool: ["name"], input: ["input"] }) });
 */
export function callAt(path: Path, keys: CallKeys): CallRewrite {
  return (to) => {
    if (!to) return [{ path, value: undefined }];
    const input =
      "json" in keys
        ? { path: [...path, ...keys.json], value: to.inputJson }
        : { path: [...path, ...keys.input], value: JSON.parse(to.inputJson) };
    return to.tool ? [{ path: [...path, ...keys.tool], value: to.tool }, input] : [input];
  };
}

/**
 * The `rewrite` of the result at `path`. `write` gives what is to stand there.
 *
 * @example
 * reader.result({ id, slots, rewrite: resultAt([], ({ text }) => ({ ...message, body: text })) });
 */
export function resultAt(
  path: Path,
  write: (to: { readonly text: string; readonly tool?: string }) => unknown,
): ResultRewrite {
  return (to) => [{ path, value: to && write(to) }];
}

const CACHE_MARKS = ["cache_control", "prompt_cache_breakpoint"];

/** `text` in the form of `content`: a string, or a list whose one part has the list's cache marks. */
export function asOnlyText(content: unknown, text: string, type = "text"): unknown {
  if (!Array.isArray(content)) return text;
  return [{ type, text, ...Object.fromEntries(cacheMarksIn(content)) }];
}

export function hasCacheMark(content: unknown): boolean {
  return cacheMarksIn(content).length > 0;
}

function cacheMarksIn(content: unknown): [string, unknown][] {
  return itemsOf(content)
    .flatMap((part) => Object.entries(fieldsOf(part)))
    .filter(([key]) => CACHE_MARKS.includes(key));
}

/**
 * A copy with `changes` made, but only to fields that the object has. `undefined` removes a field.
 */
export function withChanged(object: JsonObject, changes: JsonObject): JsonObject {
  const entries = Object.entries(object)
    .map(([key, value]) => [key, Object.hasOwn(changes, key) ? changes[key] : value])
    .filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries);
}

/**
 * Data that must stay an object. Its compressed text goes under `key`, beside a check value that
 * tells it from a tool's own string.
 *
 * @example
 * reader.result({ id, slots: [dataSlot(message.response, ["response"])] });
 */
export function dataSlot(value: unknown, path: Path, key = "output"): DataSlot | PackedSlot {
  const { [key]: text, headroom } = fieldsOf(value);
  const pack = (packed: string): JsonObject => ({ [key]: packed, headroom: checkValue(packed) });
  if (typeof text === "string" && headroom && headroom === checkValue(text)) {
    return { kind: "packed", path, text, pack, unpack: (data) => data };
  }
  return { kind: "data", path, value, valuePath: path, boxed: true, pack };
}

/** A call made by the model's own code: a program parses the result, and the model never sees it. */
export function isFromProgram({ caller }: JsonObject): boolean {
  return (fieldsOf(caller).type ?? "direct") !== "direct";
}
