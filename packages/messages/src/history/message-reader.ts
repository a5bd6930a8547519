import type { ToolCall } from "headroom";
import { type MessagesOptions, resolveOptions } from "../options.ts";
import type { Call } from "./pair-calls.ts";
import { type Event, EventReader } from "./read-events.ts";
import { parseInput } from "./result.ts";

export type MadeCall = Pick<ToolCall, "id" | "tool" | "input">;

/** One thing that a message holds. */
export type MessageEvent =
  | { readonly kind: "call"; readonly call: MadeCall }
  | {
      readonly kind: "result";
      readonly id: string | undefined;
      /**
       * The same object as in its `call` event. Undefined if no such call came since the last
       * compaction.
       */
      readonly call: MadeCall | undefined;
      readonly isError: boolean;
      /** Data is given as JSON. */
      readonly texts: readonly string[];
    }
  | { readonly kind: "user"; readonly texts: readonly string[] }
  | { readonly kind: "reply" | "compaction" | "unknown" };

export interface MessageReader {
  /** What the next message of the history holds, in order. */
  read(message: unknown): MessageEvent[];
}

/**
 * Reads a history of any shape one message at a time, as from a transcript.
 *
 * @example
 * createMessageReader().read({ role: "user", content: "Hi" }); // [{ kind: "user", texts: ["Hi"] }]
 */
export function createMessageReader(options?: Pick<MessagesOptions, "shapes">): MessageReader {
  const reader = new EventReader(resolveOptions(options).shapes);
  const made = new WeakMap<Call, MadeCall>();

  function publish(event: Event): MessageEvent[] {
    switch (event.kind) {
      case "call": {
        if (event.found.readByProgram) return [];
        const { id, tool, input } = event.call;
        const call = {
          ...(id !== undefined && { id }),
          tool,
          ...(input !== undefined && { input: parseInput(input) }),
        };
        made.set(event.call, call);
        return [{ kind: "call", call }];
      }
      case "result": {
        const texts = event.texts.map(({ text }) => text);
        const { id, isError = false, readByProgram } = event.found;
        if (readByProgram) return [];
        return [{ kind: "result", id, call: event.call && made.get(event.call), isError, texts }];
      }
      case "user":
        return [{ kind: "user", texts: event.texts.map(({ text }) => text) }];
      case "signed-thinking":
      case "skipped":
        return [];
      default:
        return [{ kind: event.kind }];
    }
  }
  return { read: (message) => reader.read(message).flatMap(publish) };
}
