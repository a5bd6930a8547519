import { stringOf, toJson } from "../json.ts";
import type { Slot } from "../shapes/shape.ts";
import { type Entry, USER_MESSAGE } from "./entry.ts";
import type { Call } from "./pair-calls.ts";
import type { Event, SlotText } from "./read-events.ts";

/** A call, and the entries that a session is given at its place. */
interface Place {
  readonly index: number;
  readonly call: Call;
  readonly afterCompaction: boolean;
  readonly entries: Entry[];
  parts: number;
  isAnswered: boolean;
}

/**
 * Puts results in the order in which their calls were made, which is how references count. Answers
 * arrive in any order, yet one that arrives must never change how an earlier message is sent.
 */
export class LineUp {
  /** How many times the model has spoken. */
  turn = 0;
  readonly #places: Place[] = [];
  readonly #placeOf = new Map<Call, Place>();
  /** The first call of the model's last turn that has no answer. */
  #waiting = 0;
  /** Nothing can be put before this place any more: a text there may depend on all before it. */
  #sealed = 0;
  #lastFilled = -1;
  #arrivals = 0;
  #isModelSpeaking = false;
  #isSigned = false;
  #compacted = false;
  #turnsSinceEnd = 0;

  /** Takes what the message at position `at` holds. */
  add(events: readonly Event[], at: number): void {
    if (events.some(({ kind }) => kind === "call" || kind === "reply")) this.#startTurn();
    const arrived: [Place, Entry][] = [];
    let hasResult = false;
    for (const event of events) {
      if (event.kind === "call") this.#open(event.call);
      else if (event.kind === "compaction") this.#compacted = true;
      else if (event.kind === "signed-thinking") this.#isSigned = true;
      else if (event.kind === "user" || event.kind === "result") {
        this.#isModelSpeaking = false;
        const isResult = event.kind === "result";
        const place = isResult
          ? event.call && this.#placeOf.get(event.call)
          : event.texts.length > 0 && this.#open(USER_MESSAGE);
        if (!place) continue;
        hasResult ||= isResult;
        const entries = this.#answer(place, event.texts, isResult && event.isError, at);
        for (const entry of entries) arrived.push([place, entry]);
      }
    }
    this.#settle(arrived, hasResult);
  }

  /** Calls after the last text are left out, since nothing counts back across them. */
  entries(): Entry[] {
    return this.#places
      .slice(0, this.#lastFilled + 1)
      .flatMap(({ call, entries, afterCompaction }) => {
        const all = entries.length > 0 ? entries : [emptyEntry(call)];
        (all[0] as Entry).afterCompaction = afterCompaction;
        return all;
      });
  }

  #startTurn(): void {
    if (this.#isModelSpeaking) return;
    this.#isModelSpeaking = true;
    this.turn++;
    this.#turnsSinceEnd++;
    this.#waiting = this.#places.length;
  }

  #open(call: Call): Place {
    const place: Place = {
      index: this.#places.length,
      call,
      afterCompaction: this.#compacted,
      entries: [],
      parts: 0,
      isAnswered: false,
    };
    this.#compacted = false;
    this.#places.push(place);
    this.#placeOf.set(call, place);
    return place;
  }

  #answer(place: Place, texts: readonly SlotText[], isError: boolean, at: number): Entry[] {
    place.isAnswered = true;
    const isLate = place.index < this.#sealed;
    const home = isLate ? (this.#places[this.#sealed] as Place) : place;
    const { id, tool, name, input } = place.call;
    const arrival = this.#arrivals++;
    return texts.map(({ slot, text }, index) => {
      const entry: Entry = {
        id,
        tool,
        name,
        input,
        output: text,
        content:
          slot.kind === "data" ? (stringOf(slot.content) ?? toJson(slot.content)) : undefined,
        isError,
        part: isLate ? index : place.parts++,
        slot: inMessage(slot, at),
        arrival,
        turn: this.turn,
        isSigned: this.#isSigned,
        isUserText: place.call === USER_MESSAGE,
        afterCompaction: false,
        isAlone: false,
        isLate,
        endsTurn: false,
      };
      home.entries.push(entry);
      this.#lastFilled = Math.max(this.#lastFilled, home.index);
      return entry;
    });
  }

  /** A message is sent whole or not at all, so the order of the answers within one is free. */
  #settle(arrived: readonly [Place, Entry][], hasResult: boolean): void {
    while (this.#places[this.#waiting]?.isAnswered) this.#waiting++;
    for (const [place, entry] of arrived) {
      if (entry.isLate) continue;
      entry.isAlone = place.index > this.#waiting && !entry.isUserText;
      if (!entry.isAlone) this.#sealed = Math.max(this.#sealed, place.index);
    }
    // A host that leaves a call unanswered in every turn still gets an end in every other.
    const isComplete = this.#waiting === this.#places.length || this.#turnsSinceEnd > 1;
    if (!hasResult || !isComplete || this.#turnsSinceEnd === 0) return;
    const last = this.#places[this.#lastFilled]?.entries.at(-1);
    if (last?.turn !== this.turn) return;
    last.endsTurn = true;
    this.#sealed = this.#lastFilled;
    this.#turnsSinceEnd = 0;
  }
}

function emptyEntry({ id, tool, name, input }: Call): Entry {
  return {
    id,
    tool,
    name,
    input,
    output: "",
    content: undefined,
    isError: false,
    part: 0,
    slot: undefined,
    arrival: -1,
    turn: -1,
    isSigned: false,
    isUserText: false,
    afterCompaction: false,
    isAlone: false,
    isLate: false,
    endsTurn: false,
  };
}

function inMessage(slot: Slot, at: number): Slot {
  const path = [at, ...slot.path];
  if (slot.kind !== "data") return { ...slot, path };
  return {
    ...slot,
    path,
    valuePath: slot.valuePath === slot.path ? path : [at, ...slot.valuePath],
  };
}
