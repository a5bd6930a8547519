import { checkValue } from "@headroom/core";
import { fieldsOf, itemsOf, type JsonObject, type Path } from "../json.ts";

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

/** What `pack` left behind. */
export interface PackedSlot {
  readonly kind: "packed";
  readonly path: Path;
  readonly text: string;
  unpack(value: unknown): unknown;
}

export type Slot = TextSlot | DataSlot | PackedSlot;

export interface ShapeCall {
  readonly id?: string | undefined;
  /** A call without one is ignored. */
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
}

export interface ShapeResult {
  readonly id?: string | undefined;
  /** Pairs the result with the next call of this tool, if no call has its id. */
  readonly tool?: string | undefined;
  /** Pairs it with the first call that still waits, if neither id nor tool does. */
  readonly inOrder?: boolean;
  readonly isError?: boolean;
  /** As on its call. Either may say so. */
  readonly readByProgram?: boolean;
  readonly staysJson?: boolean;
  /** One for each text that the model reads. */
  readonly slots: readonly Slot[];
}

/** Is told, in order, what one message holds. */
export interface ShapeReader {
  call(call: ShapeCall): void;
  result(result: ShapeResult): void;
  /** The user speaks. Known without a shape for `role: "user"`. */
  userText(slots: readonly Slot[]): void;
  /** The model speaks. Known without a shape for a call, and for `role: "assistant"` or `"model"`. */
  reply(): void;
  /** Thinking whose signature covers the messages before it. */
  signedThinking(): void;
  /** From here on, the model sees a summary in place of everything earlier. */
  compaction(): void;
  /** The message is understood, and holds none of the above. */
  skip(): void;
}

/** Reads one message, and tells the reader nothing about a message of any other shape. */
export type Shape = (message: JsonObject, reader: ShapeReader) => void;

/** The text of a field that is a string or a list of parts. Media and other parts are left out. */
export function textSlots(content: unknown, path: Path): TextSlot[] {
  if (typeof content === "string") return [{ kind: "text", path, text: content }];
  return itemsOf(content).flatMap((part, index): TextSlot[] => {
    const { type = "text", text } = fieldsOf(part);
    return (type === "text" || type === "input_text") && typeof text === "string"
      ? [{ kind: "text", path: [...path, index, "text"], text }]
      : [];
  });
}

/**
 * Data that must stay an object. Its compressed text goes under `key`, beside a check value that
 * tells it from a tool's own string.
 */
export function dataSlot(value: unknown, path: Path, key = "output"): DataSlot | PackedSlot {
  const { [key]: text, headroom } = fieldsOf(value);
  if (typeof text === "string" && headroom && headroom === checkValue(text)) {
    return { kind: "packed", path, text, unpack: (data) => data };
  }
  const pack = (packed: string): JsonObject => ({ [key]: packed, headroom: checkValue(packed) });
  return { kind: "data", path, value, valuePath: path, boxed: true, pack };
}

/** A call made by the model's own code: a program parses the result, and the model never sees it. */
export function isFromProgram({ caller }: JsonObject): boolean {
  return (fieldsOf(caller).type ?? "direct") !== "direct";
}
