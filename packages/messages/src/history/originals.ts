import { isRecord, parseJson } from "@headroom/core";
import { type Headroom, savedIdOf, type ToolCall } from "headroom";
import { isStandIn } from "../compaction/stand-ins.ts";
import { type Edit, inMessage } from "../json.ts";
import { asInFormat1, hasFormat1Pointer, inFormat1Order } from "../stored-formats.ts";
import { inCallOrder } from "./line-up.ts";
import type { History } from "./read-history.ts";
import { type Part, type Place, type Result, type SlotText, toToolCalls } from "./result.ts";

/*
 * A result's original is what the tool returned, after redaction. A history may hold it in
 * Headroom's compressed form. This file gets from a history to its originals, and writes texts back
 * into it.
 */

/** Gets the failure to restore a result, which then stays as it is. */
type OnError = (error: Error, result: Result) => void;

/** A preview or a stub that was in the history already. */
export function isWithheldAlready(result: Result, text: string): boolean {
  return savedIdOf(text) !== undefined || isStandIn(result.call, text);
}

/** Whether anything in a history may be Headroom's compressed text. */
export function mayHoldOwnText({ results }: History): boolean {
  return results.some(({ parts }) => parts.some(({ text }) => /\[(headroom v|same as)/.test(text)));
}

/** The history with each compressed part's original as its `text`. */
export async function restored(
  history: History,
  chain: Headroom,
  onError: OnError = () => {},
): Promise<History> {
  const { results } = history;
  const originals = new Map<Part, string>();
  // Each format counts calls in its own way, so each pointer is resolved in its own listing.
  const old = new Set(results.filter(hasFormat1Pointer));
  const listings = [
    { listed: inCallOrder(results), toCall: (call: ToolCall) => call, isOld: false },
    ...(old.size > 0
      ? [{ listed: inFormat1Order(results), toCall: asInFormat1, isOld: true }]
      : []),
  ];
  for (const { listed, toCall, isOld } of listings) {
    const texts = listed.flatMap((result) =>
      toToolCalls(result).map((call, index) => ({
        result,
        part: result.parts[index],
        // A preview is not restored, so that the outcome does not depend on reaching its store.
        call: toCall(
          isWithheldAlready(result, call.output) ? { ...call, output: "" } : call,
          result,
        ),
      })),
    );
    const errors = new Map<number, Error>();
    const outputs = await chain.restore(
      texts.map(({ call }) => call),
      { onError: (error, index) => errors.set(index, error) },
    );
    for (const [index, { result, part, call }] of texts.entries()) {
      if (!part || old.has(result) !== isOld) continue;
      const error = errors.get(index);
      if (error) onError(error, result);
      else if (outputs[index] !== call.output) originals.set(part, outputs[index] as string);
    }
  }
  const restoredPart = (part: Part): Part =>
    originals.has(part) ? { text: originals.get(part) as string, compressed: part.text } : part;
  return {
    ...history,
    results: results.map((result) => ({ ...result, parts: result.parts.map(restoredPart) })),
  };
}

export function withoutCompressed(result: Result): Result {
  if (result.parts.every(({ compressed }) => compressed === undefined)) return result;
  return { ...result, parts: result.parts.map((part) => ({ ...part, compressed: undefined })) };
}

/** The edits that give a result `texts`, one for each part, and its redacted media. */
export function editsToWrite(result: Result, texts: readonly string[]): Edit[] {
  const { place, parts, media, staysJson } = result;
  if (!place) return [];
  const edits = mediaEdits(place, media);
  for (const [index, given] of place.texts.entries()) {
    const text = texts[index] as string;
    const isData = staysJson || text === parts[index]?.text;
    if (text !== given.text) edits.push(editOf(given, text, isData));
  }
  return inMessage(place.at, edits);
}

/** The edits that give a result its redacted media. Paths start at its message. */
export function mediaEdits(place: Place, media: Result["media"]): Edit[] {
  return place.media.flatMap(({ path, part }, index) =>
    media[index]?.part === part ? [] : [{ path, value: media[index]?.part }],
  );
}

/**
 * The edit that puts `text` in a slot. `isData` says that the text is plain JSON and not our
 * notation, so a slot that held data gets it back parsed.
 */
export function editOf({ slot }: SlotText, text: string, isData: boolean): Edit {
  if (slot.kind === "text") return { path: slot.path, value: text };
  const data = isData ? parseJson(text) : undefined;
  if (slot.kind === "packed") {
    return { path: slot.path, value: data === undefined ? slot.pack(text) : slot.unpack(data) };
  }
  // A redactor may leave text that is no JSON, or no longer the object that the provider needs.
  const fits = data !== undefined && (isRecord(data) || !isRecord(slot.value));
  return fits && !roundsNumbers(text, data)
    ? { path: slot.valuePath, value: data }
    : { path: slot.path, value: slot.pack(text) };
}

/** Whether parsing `json` changed a number that is too long for JavaScript. */
export function roundsNumbers(json: string, data: unknown = parseJson(json)): boolean {
  const longNumbers = (text = ""): string => String(text.match(/\d{16,}/g)?.sort());
  return longNumbers(json) !== longNumbers(JSON.stringify(data));
}
