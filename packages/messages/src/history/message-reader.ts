import type { ToolCall } from "headroom";
import { type MessagesOptions, resolveOptions } from "../options.ts";
import { parseInput } from "./entry.ts";
import type { Call } from "./pair-calls.ts";
import { type Event, EventReader } from "./read-events.ts";

export type MadeCall = Pick<ToolCall, "id" | "tool" | "input">;

/** One thing that a message holds. */
export type MessageEvent =
  | { readonly kind: "call"; readonly call: MadeCall }
  | {
      readonly kind: "result";
      readonly id: string | undefined;
      /** The very object of its `call` event. Undefined if there was none since the last compaction. */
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

/** Reads a history of any shape one message at a time, as from a transcript. */
export function createMessageReader(options?: Pick<MessagesOptions, "shapes">): MessageReader {
  const reader = new EventReader(resolveOptions(options).shapes);
  const made = new WeakMap<Call, MadeCall>();

  function publish(event: Event): MessageEvent[] {
    switch (event.kind) {
      case "call": {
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
        return [{ ...event, call: event.call && made.get(event.call), texts }];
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
