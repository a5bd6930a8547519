import { HeadroomError } from "@headroom/core";
import type { Shape } from "../shapes/shape.ts";
import type { Entry } from "./entry.ts";
import { LineUp } from "./line-up.ts";
import { type Event, EventReader } from "./read-events.ts";

export type Source = "tool" | "user";

export interface ReadSettings {
  readonly include: readonly Source[];
  readonly shapes: readonly Shape[];
}

export interface History {
  /** In the order in which the calls were made. */
  readonly entries: readonly Entry[];
  /** How many times the model has spoken. An entry of this turn is new to it. */
  readonly turn: number;
  /** How many results answer no call that the model made in this history. */
  readonly unpaired: number;
  /** The positions of the messages that no shape understood. */
  readonly unknown: readonly number[];
}

export function readHistory(
  messages: readonly unknown[],
  { include, shapes }: ReadSettings,
): History {
  if (!Array.isArray(messages)) {
    throw new HeadroomError(
      "INVALID_INPUT",
      "messages must be an array, such as a request's `messages`, `input` or `contents`",
    );
  }
  const reader = new EventReader(shapes);
  const lineUp = new LineUp();
  const unknown: number[] = [];
  let unpaired = 0;
  for (const [at, message] of messages.entries()) {
    const events = reader.read(message);
    for (const event of events) {
      if (event.kind === "unknown") unknown.push(at);
      else if (event.kind === "result" && !event.call && include.includes("tool")) unpaired++;
    }
    lineUp.add(
      events.map((event) => withoutExcluded(event, include)),
      at,
    );
  }
  return { entries: lineUp.entries(), turn: lineUp.turn, unpaired, unknown };
}

function withoutExcluded(event: Event, include: readonly Source[]): Event {
  const isExcluded =
    (event.kind === "result" && !include.includes("tool")) ||
    (event.kind === "user" && !include.includes("user"));
  return isExcluded ? { ...event, texts: [] } : event;
}
