import { fieldsOf, HeadroomError, stringOf } from "@headroom/core";
import { type Edit, inMessage, type Path, toJson, valueAtPath } from "../json.ts";
import { ASSUMED_TERMS, type RequestTerms } from "../request-terms.ts";
import { describeMedia } from "../shapes/media.ts";
import { anyTextsIn } from "../shapes/plain.ts";
import type { Shape, ShapeCall, TextSlot } from "../shapes/shape.ts";
import { hasSignedThinking } from "../shapes/signed-thinking.ts";
import { LineUp } from "./line-up.ts";
import type { Call } from "./pair-calls.ts";
import { type CallEvent, type Event, EventReader, type ResultEvent } from "./read-events.ts";
import { emptyResult, type Part, type Result, type SlotText, type Thinking } from "./result.ts";

export type Source = "tool" | "user";

export interface ReadSettings {
  readonly include: readonly Source[];
  readonly shapes: readonly Shape[];
}

/** Where and when the model made a call. */
export interface CallPlace extends Pick<ShapeCall, "rewrite" | "staysJson"> {
  /** The position of the message. */
  readonly at: number;
  readonly turn: number;
}

export interface History {
  /** In the order in which the calls were made. */
  readonly results: readonly Result[];
  /** Results whose call is not in the history. They are only ever redacted. */
  readonly unpaired: readonly Result[];
  /**
   * Also only ever redacted: results that a program reads, that `include` leaves out, or that no
   * shape can read.
   */
  readonly leftAlone: readonly Result[];
  /** The model's calls, in order. */
  readonly calls: ReadonlyMap<Call, CallPlace>;
  /** The positions of the messages in which the user or the model speaks. */
  readonly speakers: ReadonlyMap<number, "user" | "model">;
  /** Removes the signed thinking that the caller's own shapes found. */
  readonly thinkingRemovals: readonly Edit[];
  /**
   * `fixed` if some signed thinking cannot be left out, `signed` if all can, and `none` if there is
   * none.
   */
  readonly thinking: Thinking;
  /** How many times the model has spoken. A result of this turn is new to it. */
  readonly turn: number;
  /** The positions of the messages that no shape understood. */
  readonly unknown: readonly number[];
  /** It holds the calls of several agents, which cannot see each other's. */
  readonly hasSeveralAgents: boolean;
}

/** The name of the call that the user's own text is taken to answer. */
const USER_MESSAGE = "user message";

export function readHistory(
  messages: readonly unknown[],
  settings: ReadSettings,
  terms: RequestTerms = ASSUMED_TERMS,
): History {
  checkIsList(messages);
  const events = new EventReader(settings.shapes);
  const reader = new HistoryReader(settings, terms);
  for (const [at, message] of messages.entries()) reader.add(events.read(message), message, at);
  return reader.history();
}

function checkIsList(messages: unknown): void {
  if (Array.isArray(messages)) return;
  throw new HeadroomError(
    "INVALID_INPUT",
    "messages must be an array, such as a request's `messages`, `input` or `contents`",
  );
}

class HistoryReader {
  readonly #include: readonly Source[];
  readonly #terms: RequestTerms;
  readonly #lineUp = new LineUp();
  readonly #found = {
    unpaired: [] as Result[],
    leftAlone: [] as Result[],
    calls: new Map<Call, CallPlace>(),
    speakers: new Map<number, "user" | "model">(),
    thinkingRemovals: [] as Edit[],
    thinking: "none" as Thinking,
    unknown: [] as number[],
    hasSeveralAgents: false,
  };

  constructor({ include }: ReadSettings, terms: RequestTerms) {
    this.#include = include;
    this.#terms = terms;
  }

  history(): History {
    return { ...this.#found, results: this.#lineUp.results(), turn: this.#lineUp.turn };
  }

  add(events: readonly Event[], message: unknown, at: number): void {
    if (events.some(isFromModel)) {
      this.#lineUp.modelSpeaks();
      this.#found.speakers.set(at, "model");
    }
    const isUnknown = events.some(({ kind }) => kind === "unknown");
    if (isUnknown) this.#addUnknown(message, at);
    for (const event of events) {
      if (event.kind === "call") this.#addCall(event, at);
      else if (event.kind === "result") this.#addResult(event, message, at);
      else if (event.kind === "user") this.#addUserText(isUnknown ? [] : event.texts, at);
      else if (event.kind === "signed-thinking") this.#addThinking(event.paths, message, at);
      else if (event.kind === "compaction") this.#lineUp.compaction();
    }
    this.#lineUp.endMessage();
  }

  #addCall({ call, found }: CallEvent, at: number): void {
    const { rewrite, staysJson = false, agent, readByProgram } = found;
    this.#found.hasSeveralAgents ||= agent !== undefined;
    // The model never sees what its own code calls, so references do not count that.
    if (readByProgram) return;
    this.#found.calls.set(call, { at, turn: this.#lineUp.turn, rewrite, staysJson });
    this.#lineUp.addCall(call);
  }

  #addUnknown(message: unknown, at: number): void {
    const { toolName, tool_name, tool, name } = fieldsOf(message);
    this.#found.unknown.push(at);
    this.#addUnread(stringOf(toolName ?? tool_name ?? tool ?? name), anyTextsIn(message, []), at);
  }

  /** Lets `redact` reach texts that no shape has told of. Nothing else ever changes them. */
  #addUnread(tool = "", slots: readonly TextSlot[], at: number): void {
    this.#found.leftAlone.push({
      ...emptyResult({ id: undefined, tool, name: tool, input: undefined }, 0),
      parts: slots.map(({ text }) => ({ text })),
      place: {
        at,
        texts: slots.map((slot) => ({ slot, text: slot.text })),
        media: [],
        rewrite: undefined,
      },
    });
  }

  #addResult(event: ResultEvent, message: unknown, at: number): void {
    const { call, found, texts } = event;
    let result = this.#resultOf(event, at);
    const unread = unreadTextsOf(event, message);
    if (unread.length > 0) {
      this.#addUnread(result.call.tool, unread, at);
      // Recall could not give these texts back, so the result must not be replaced as a whole.
      result = { ...result, isReplaceable: false };
    }
    const isForProgram =
      found.readByProgram ||
      (call && !this.#found.calls.has(call)) ||
      (this.#terms.providerTools?.includes(result.call.name) &&
        texts.some(({ slot }) => slot.kind === "data"));
    this.#lineUp.anotherSpeaks();
    if (!isForProgram && this.#include.includes("tool")) {
      if (call) this.#lineUp.addAnswer(result);
      else this.#found.unpaired.push(result);
      return;
    }
    this.#found.leftAlone.push(result);
    if (call && this.#found.calls.has(call)) {
      this.#lineUp.addAnswer({ ...emptyResult(call, 0), thinkingBefore: this.#found.thinking });
    }
  }

  #resultOf({ call: paired, found, texts: parsed }: ResultEvent, at: number): Result {
    const { id, tool = "", isError = false, media: mediaSlots = [], rewrite } = found;
    const call = paired ?? { id, tool, name: tool, input: undefined };
    const texts = parsed.map((text) => this.#asSpelled(text, at));
    const media = mediaSlots.map(({ part }) => describeMedia(part));
    const parts = texts.map((text, index) => partOf(text, parsed[index] as SlotText));
    return {
      ...emptyResult(call, 0),
      parts: found.staysUncompressed ? parts.map((part) => ({ ...part, room: 0 })) : parts,
      media,
      isError,
      thinkingBefore: this.#found.thinking,
      staysJson: Boolean(
        found.staysJson ||
          this.#found.calls.get(call)?.staysJson ||
          this.#terms.jsonTools?.includes(call.name),
      ),
      isReplaceable: rewrite !== undefined && media.every(({ kind }) => kind !== "unknown"),
      place: { at, texts, media: mediaSlots, rewrite },
    };
  }

  #asSpelled({ slot, text }: SlotText, at: number): SlotText {
    const source = slot.kind === "data" && this.#terms.sourceOf?.([at, ...slot.valuePath]);
    return { slot, text: source || text };
  }

  #addUserText(texts: readonly SlotText[], at: number): void {
    this.#lineUp.anotherSpeaks();
    this.#found.speakers.set(at, "user");
    if (texts.length === 0 || !this.#include.includes("user")) return;
    const call = { id: undefined, tool: USER_MESSAGE, name: USER_MESSAGE, input: undefined };
    this.#lineUp.addCall(call);
    this.#lineUp.addAnswer({
      ...emptyResult(call, 0),
      parts: texts.map((text) => partOf(text, text)),
      thinkingBefore: this.#found.thinking,
      isUserText: true,
      place: { at, texts, media: [], rewrite: undefined },
    });
  }

  #addThinking(paths: readonly Path[] | undefined, message: unknown, at: number): void {
    const removals = (paths ?? []).map((path) => ({ path, value: undefined }));
    this.#found.thinkingRemovals.push(...inMessage(at, removals));
    const canBeLeftOut = paths !== undefined || hasSignedThinking(fieldsOf(message));
    if (this.#found.thinking !== "fixed") this.#found.thinking = canBeLeftOut ? "signed" : "fixed";
  }
}

/** The texts of a result whose content is not in its shape's form, such as an object for a string. */
function unreadTextsOf({ found, texts }: ResultEvent, message: unknown): TextSlot[] {
  const hasMedia = found.media?.some(({ part }) => Object.keys(part).length > 0);
  if (texts.length > 0 || hasMedia) return [];
  // The edit that would remove a result says where it stands.
  const [{ path } = {}] = found.rewrite?.() ?? [];
  return path ? anyTextsIn(valueAtPath(message, path), path) : [];
}

function isFromModel(event: Event): boolean {
  return event.kind === "reply" || (event.kind === "call" && !event.found.readByProgram);
}

/**
 * Makes a result's part from a slot. `parsed` is that slot's text as a framework would hold it,
 * after parsing. Ids are made from it, so they do not depend on how a request spells its JSON.
 */
function partOf({ slot, text }: SlotText, parsed: SlotText): Part {
  if (slot.kind === "text") return { text };
  if (slot.kind === "packed") return { text, room: 0 };
  const content = stringOf(slot.content) ?? toJson(slot.content) ?? parsed.text;
  return {
    text,
    content: content === text ? undefined : content,
    room: slot.boxed ? text.length - JSON.stringify(slot.pack("")).length : undefined,
  };
}
