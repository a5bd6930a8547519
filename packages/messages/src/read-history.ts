import { HeadroomError, type ToolCall } from "headroom";
import { fieldsOf, toJson } from "./json.ts";
import { readAiSdk } from "./shapes/ai-sdk.ts";
import { readAnthropic } from "./shapes/anthropic.ts";
import { readGemini } from "./shapes/gemini.ts";
import { readOpenAiChat } from "./shapes/openai-chat.ts";
import { readOpenAiResponses } from "./shapes/openai-responses.ts";
import {
  type Call,
  type Reader,
  type Result,
  type Shape,
  type Slot,
  textSlots,
} from "./shapes/shape.ts";

/**
 * Each message is offered to every shape. Guessing one shape for the whole list would let a later
 * message change how the earlier ones are read.
 */
const SHAPES: readonly Shape[] = [
  readAnthropic,
  readOpenAiChat,
  readOpenAiResponses,
  readGemini,
  readAiSdk,
];

export type Source = "tool" | "user";

interface NamedCall extends Call {
  readonly tool: string;
}

const USER_MESSAGE: NamedCall = { id: undefined, tool: "user message", input: undefined };

/** One text that the model reads, with the call that it answers. */
export interface Entry extends NamedCall {
  readonly output: string;
  readonly isError: boolean;
  readonly afterCompaction: boolean;
  readonly slot: Slot;
}

export interface History {
  readonly entries: readonly Entry[];
  /** How many results answer no call that the model made in this history. */
  readonly unpaired: number;
}

export function readHistory(messages: readonly unknown[], include: readonly Source[]): History {
  if (!Array.isArray(messages)) {
    throw new HeadroomError(
      "INVALID_INPUT",
      "messages must be an array, such as a request's `messages`, `input` or `contents`",
    );
  }
  const reader = new HistoryReader(include);
  for (const [at, item] of messages.entries()) {
    const message = fieldsOf(item);
    for (const read of SHAPES) read(message, at, reader);
    if (message.role === "user") {
      const key = "parts" in message ? "parts" : "content";
      reader.userText(textSlots(message[key], [at, key]));
    }
  }
  return { entries: reader.entries, unpaired: reader.unpaired };
}

class HistoryReader implements Reader {
  readonly entries: Entry[] = [];
  unpaired = 0;
  readonly #include: readonly Source[];
  /** Ids stay after their answer, since a running call is answered several times. */
  readonly #byId = new Map<string, Queue>();
  readonly #byName = new Map<string, Queue>();
  /** Calls of one round were made together, with no answer or user text between them. */
  #round = 0;
  #compacted = false;

  constructor(include: readonly Source[]) {
    this.#include = include;
  }

  call({ id, tool, input }: Call): void {
    if (tool === undefined) return;
    const call = { id, tool, input };
    if (id !== undefined) this.#enqueue(this.#byId, id, call);
    this.#enqueue(this.#byName, tool, call);
  }

  result({ id, tool, isError = false, slots }: Result): void {
    this.#round++;
    if (!this.#include.includes("tool")) return;
    const sameId = id === undefined ? undefined : this.#byId.get(id);
    const sameName = tool === undefined ? undefined : this.#byName.get(tool);
    const nextByName = sameName?.calls[sameName.answered++];
    const call = sameId ? (sameId.calls[sameId.answered++] ?? sameId.calls.at(-1)) : nextByName;
    if (call) this.#add(call, slots, isError);
    else this.unpaired++;
  }

  userText(slots: readonly Slot[]): void {
    this.#round++;
    if (this.#include.includes("user")) this.#add(USER_MESSAGE, slots, false);
  }

  compaction(): void {
    // A reference may point into a call's input, so the calls go too.
    this.#byId.clear();
    this.#byName.clear();
    this.#compacted = true;
  }

  /** Some servers reuse ids, and some calls are never answered: a new round replaces the last. */
  #enqueue(queues: Map<string, Queue>, key: string, call: NamedCall): void {
    const queue = queues.get(key);
    if (queue?.round === this.#round) queue.calls.push(call);
    else queues.set(key, { round: this.#round, calls: [call], answered: 0 });
  }

  #add({ id, tool, input }: NamedCall, slots: readonly Slot[], isError: boolean): void {
    for (const slot of slots) {
      const output = slot.kind === "data" ? toJson(slot.value) : slot.text;
      if (output === undefined) continue;
      const afterCompaction = this.#compacted;
      this.entries.push({ id, tool, input, output, isError, afterCompaction, slot });
      this.#compacted = false;
    }
  }
}

interface Queue {
  readonly round: number;
  readonly calls: NamedCall[];
  answered: number;
}

export function toToolCall({ id, tool, input, output, isError }: Omit<Entry, "slot">): ToolCall {
  return {
    ...(id !== undefined && { id }),
    tool,
    ...(input !== undefined && { input: parseInput(input) }),
    output,
    ...(isError && { isError }),
  };
}

function parseInput(input: string): unknown {
  try {
    return JSON.parse(input);
  } catch {
    // Models sometimes write arguments that are not JSON.
    return input;
  }
}
