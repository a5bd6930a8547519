import { fieldsOf, itemsOf, type JsonObject, type Path } from "../json.ts";

/** A string that is rewritten where it stands. */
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

export interface Call {
  readonly id: string | undefined;
  readonly tool: string | undefined;
  /** JSON text: a snapshot that later changes to the caller's objects cannot reach. */
  readonly input: string | undefined;
}

export interface Result {
  readonly id: string | undefined;
  /** Set only by shapes that may pair a result with its call by name. */
  readonly tool?: string | undefined;
  readonly isError?: boolean;
  readonly slots: readonly Slot[];
}

/** Is told, in order, what a history holds. */
export interface Reader {
  call(call: Call): void;
  result(result: Result): void;
  /** From here on, the model sees a summary in place of everything earlier. */
  compaction(): void;
}

/** Reads the message at position `at`, and ignores a message of any other shape. */
export type Shape = (message: JsonObject, at: number, reader: Reader) => void;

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

/** A call made by the model's own code: a program parses the result, and the model never sees it. */
export function isFromProgram({ caller }: JsonObject): boolean {
  return (fieldsOf(caller).type ?? "direct") !== "direct";
}
