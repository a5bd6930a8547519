import { fieldsOf } from "@headroom/core";
import { type Path, toJson } from "../json.ts";
import { SHAPES } from "../shapes/index.ts";
import { isPlainTalk, readSpeaker, readUserText } from "../shapes/plain.ts";
import type { Shape, ShapeCall, ShapeReader, ShapeResult, Slot } from "../shapes/shape.ts";
import { type Call, CallPairing } from "./pair-calls.ts";
import type { SlotText } from "./result.ts";

export interface CallEvent {
  readonly kind: "call";
  readonly call: Call;
  /** The call as the shape reported it. */
  readonly found: ShapeCall;
}

export interface ResultEvent {
  readonly kind: "result";
  /** Undefined if the model did not make the call in this history, or not since a compaction. */
  readonly call: Call | undefined;
  readonly found: ShapeResult;
  readonly texts: readonly SlotText[];
}

/** One thing that a message holds. */
export type Event =
  | CallEvent
  | ResultEvent
  | { readonly kind: "user"; readonly texts: readonly SlotText[] }
  | { readonly kind: "signed-thinking"; readonly paths: readonly Path[] | undefined }
  | { readonly kind: "reply" | "compaction" | "skipped" | "unknown" };

/** Reads a history one message at a time, whatever its shape. */
export class EventReader implements ShapeReader {
  readonly #shapes: readonly Shape[];
  readonly #pairing = new CallPairing();
  #events: Event[] = [];

  constructor(extraShapes: readonly Shape[]) {
    this.#shapes = [...extraShapes, ...SHAPES];
  }

  read(item: unknown): Event[] {
    const message = fieldsOf(item);
    const events: Event[] = [];
    this.#events = events;
    for (const shape of this.#shapes) {
      shape(message, this);
      if (events.some(({ kind }) => kind === "call" || kind === "result")) break;
    }
    if (events.length === 0 && !isPlainTalk(message)) events.push({ kind: "unknown" });
    if (!events.some(({ kind }) => kind === "user")) readUserText(message, this);
    // The event that says who speaks goes before the message's other events.
    this.#events = [];
    readSpeaker(message, this);
    return this.#events.concat(events);
  }

  call(found: ShapeCall): void {
    const { id, tool: name, namespace, input, inputJson } = found;
    if (name === undefined) return;
    const tool = namespace ? `${namespace.replace(/_{1,2}$/, "")}__${name}` : name;
    const call = { id, tool, name, input: inputJson ?? toJson(input) };
    this.#pairing.add(call);
    this.#events.push({ kind: "call", call, found });
  }

  result(found: ShapeResult): void {
    const call = this.#pairing.answer(found);
    this.#events.push({ kind: "result", call, found, texts: textsOf(found.slots) });
  }

  userText(slots: readonly Slot[]): void {
    this.#pairing.endRound();
    this.#events.push({ kind: "user", texts: textsOf(slots) });
  }

  compaction(): void {
    // A reference may point into a call's input, so the calls go too.
    this.#pairing.forget();
    if (this.#events.at(-1)?.kind !== "compaction") this.#events.push({ kind: "compaction" });
  }

  reply(): void {
    this.#events.push({ kind: "reply" });
  }

  signedThinking(paths?: readonly Path[]): void {
    this.#events.push({ kind: "signed-thinking", paths });
  }

  skip(): void {
    this.#events.push({ kind: "skipped" });
  }
}

function textsOf(slots: readonly Slot[]): SlotText[] {
  return slots
    .map((slot) => ({ slot, text: slot.kind === "data" ? toJson(slot.value) : slot.text }))
    .filter((found): found is SlotText => found.text !== undefined);
}
