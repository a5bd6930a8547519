import { fieldsOf, isRecord, valueAt } from "@headroom/core";
import type { JsonObject } from "@headroom/messages";
import type { Entry } from "../recording.ts";
import { type Dialect, recordsOf, sumOf, timeOf } from "./dialect.ts";

/** Gemini CLI's chats: lines that amend one another, or in older versions one document. */
export const geminiCli: Dialect = {
  format: "Gemini CLI",
  recognises: (record) =>
    ("sessionId" in record && "projectHash" in record) ||
    (record.type === "gemini" && "id" in record),
  open() {
    const chat = new Chat();
    return (record) => chat.read(record);
  },
};

/** A message is written again whenever it changes, and a result stands in two messages. */
class Chat {
  readonly #places = new Map<unknown, number>();
  readonly #calls = new Set<unknown>();
  /** The size of each response, by the id of its call. */
  readonly #responses = new Map<unknown, number>();

  read(record: JsonObject): Entry[] {
    if ("$rewindTo" in record) return [{ rewindTo: this.#places.get(record.$rewindTo) ?? 0 }];
    if (isRecord(record.$patch)) return this.#patch(record.$patch);
    const history = record.messages ?? valueAt(record, "$set", "messages");
    if (!Array.isArray(history)) return this.#message(record);
    const messages = recordsOf(history);
    const kept = new Set(messages.map(({ id }) => id));
    const dropped = [...this.#places.keys()].filter((id) => !kept.has(id));
    return [...this.#drop(dropped), ...messages.flatMap((message) => this.#message(message))];
  }

  /** Applies a patch. A result that it removes, or masks with a shorter one, leaves the context. */
  #patch({ removeIds, updates }: JsonObject): Entry[] {
    const masked = recordsOf(updates).filter(({ content }) =>
      responsesIn(content).some(
        (response) => sizeOf(response) < (this.#responses.get(response.id) ?? 0),
      ),
    );
    return this.#drop([[removeIds ?? []].flat(), masked.map(({ id }) => id)].flat());
  }

  #drop(ids: readonly unknown[]): Entry[] {
    const last = ids.reduce<number>((max, id) => Math.max(max, this.#places.get(id) ?? 0), 0);
    return last === 0 ? [] : [{ compactTo: last + 1 }];
  }

  #message({ id, type, timestamp, content, toolCalls, tokens }: JsonObject): Entry[] {
    if (type !== "user" && type !== "gemini") return [];
    const isNew = !this.#places.has(id);
    if (isNew) this.#places.set(id, this.#places.size + 1);
    const parts = partsOf(content);
    const texts = isNew ? parts.filter((part) => "text" in part) : [];
    const calls = [
      ...parts.map((part) => part.functionCall).filter(isRecord),
      ...recordsOf(toolCalls),
    ];
    const responses = [...responsesIn(content), ...recordsOf(toolCalls).flatMap(responsesTo)];

    const made = calls
      .filter((call) => this.#isNewCall(call))
      .map(({ id, name, args }) => ({ functionCall: { id, name, args } }));
    const answers = responses
      .filter((response) => this.#isNewResponse(response))
      .map((functionResponse) => ({ functionResponse }));
    const step = {
      place: this.#places.get(id),
      time: timeOf(timestamp),
      origins: [`${id} ${timestamp}`],
    };
    return [
      {
        ...step,
        contextTokens: isNew ? sumOf(valueAt(tokens, "input")) : undefined,
        message: { role: type === "user" ? "user" : "model", parts: [...texts, ...made] },
      },
      { ...step, message: { role: "user", parts: answers } },
    ];
  }

  #isNewCall({ id }: JsonObject): boolean {
    return !this.#calls.has(id) && Boolean(this.#calls.add(id));
  }

  #isNewResponse(response: JsonObject): boolean {
    if (this.#responses.has(response.id)) return false;
    this.#responses.set(response.id, sizeOf(response));
    return true;
  }
}

function partsOf(content: unknown): JsonObject[] {
  return [content ?? []]
    .flat()
    .map((part) => (typeof part === "string" ? { text: part } : fieldsOf(part)));
}

function responsesIn(content: unknown): JsonObject[] {
  return partsOf(content)
    .map((part) => part.functionResponse)
    .filter(isRecord);
}

function responsesTo({ id, name, result }: JsonObject): JsonObject[] {
  if (typeof result === "string") return [{ id, name, response: { output: result } }];
  return responsesIn(result).map((response) => ({ id, ...response }));
}

function sizeOf({ response }: JsonObject): number {
  return JSON.stringify(response ?? "").length;
}
