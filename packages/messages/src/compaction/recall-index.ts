import { fieldsOf, HeadroomError } from "@headroom/core";
import { isSameContent, RECALL_TOOL_NAME } from "headroom";
import { groupBy } from "../group-by.ts";
import type { Call } from "../history/pair-calls.ts";
import type { History } from "../history/read-history.ts";
import { type Redact, redactedResult } from "../history/redact.ts";
import type { Result } from "../history/result.ts";
import { wordsOf } from "../shapes/plain.ts";
import { format2IdOf } from "../stored-formats.ts";
import { type Exchange, exchangesOf } from "./fold.ts";
import {
  contentOf,
  ID_PREFIX,
  idOfResult,
  idOfText,
  looseIdOf,
  markOf,
  type Run,
  runOfId,
} from "./ids.ts";
import {
  type InputString,
  isInputStub,
  longStringsIn,
  stringSpansIn,
  textOf,
  withStrings,
} from "./inputs.ts";
import { hasStandIn, readFold, summaryOf } from "./stand-ins.ts";

/** One text of a conversation that recall can give. */
interface Recallable {
  readonly id: string;
  /** What it is, in words for the model. */
  readonly label: string;
  readonly text: string;
  /** The position of its message. */
  readonly at: number;
  readonly call?: Call;
  readonly result?: Result;
}

export type Found = Pick<Recallable, "text" | "result">;

/** Bounds the search for a result that was redacted again at each step that it stayed through. */
const MAX_STEPS_STAYED = 20;
const MAX_LABEL_INPUT_CHARS = 160;
const MAX_LISTED_INPUT_CHARS = 600;
const MAX_LISTED_RESULT_CHARS = 120;
const MAX_LISTED_MATCHES = 20;
const WHOLE_ID_CHARS = ID_PREFIX.length + 15;

/** Everything in an uncompacted history that an id can name. */
export class RecallIndex {
  readonly #exchanges: readonly Exchange[];
  /** Oldest first. */
  readonly #texts: readonly Recallable[];

  constructor(messages: readonly unknown[], history: History) {
    this.#exchanges = exchangesOf(history);
    this.#texts = [
      ...[...history.speakers].flatMap(([at, speaker]) => spokenText(messages[at], speaker, at)),
      ...this.#exchanges.flatMap(({ call, place }) => inputTexts(call, place.at)),
      ...[...history.results, ...history.unpaired].flatMap(resultText),
    ].sort((left, right) => left.at - right.at);
  }

  /** What a search covers, newest first: each text once, and none of recall's own calls. */
  searchable(): Recallable[] {
    const texts = this.#texts.filter(({ call }) => !call?.tool.endsWith(RECALL_TOOL_NAME));
    return withoutCopies(texts).reverse();
  }

  /** Throws an error in words for the model if the id names nothing, or more than one thing. */
  async find(given: string, redact: Redact | undefined): Promise<Found> {
    const id = /^\d+$/.test(given) ? ID_PREFIX + given : given.trim();
    const [found, ...others] = withoutCopies(this.#matches(id, given));
    // Identical calls without ids may have given the same data in another layout.
    const isSame = ({ text, result }: Recallable): boolean =>
      !result?.media.length && isSameContent(found?.text ?? "", text);
    if (found && others.every(isSame)) return found;
    if (found) throw ambiguous([found, ...others]);
    const run = runOfId(id);
    const listing = run && this.#listing(run);
    if (listing) return { text: listing };
    const redactedAgain = redact && (await this.#findRedactedAgain(id, redact));
    if (redactedAgain) return redactedAgain;
    throw new HeadroomError(
      "RESULT_NOT_FOUND",
      'No result in this conversation has that id. Copy it again from "aside-" on, or leave it out and give a "search".',
    );
  }

  /**
   * A result that stays through a step is redacted again by the next. If the redactor changes its own
   * output, the id is then that of a text which was redacted several times.
   */
  async #findRedactedAgain(id: string, redact: Redact): Promise<Recallable | undefined> {
    for (const text of this.#texts) {
      let { result } = text;
      for (let steps = 0; result && steps < MAX_STEPS_STAYED; steps++) {
        const again = await redactedResult(result, redact);
        if (contentOf(again) === contentOf(result)) break;
        if ([idOfResult(again), looseIdOf(again)].some((own) => own.startsWith(id))) return text;
        result = again;
      }
    }
    return undefined;
  }

  /**
   * The texts that an id names. The ways of matching are tried in order, cheapest and surest first.
   */
  #matches(id: string, given: string): Recallable[] {
    const texts = this.#texts;
    const results = texts.filter(
      (text): text is Recallable & { result: Result } => text.result !== undefined,
    );
    const ways = [
      () => texts.filter((text) => text.id === id),
      () => results.filter(({ call }) => call?.id === given),
      () => (id.length < WHOLE_ID_CHARS ? texts.filter((text) => text.id.startsWith(id)) : []),
      () => results.flatMap((text) => partsWithId(text, id)),
      () => results.filter(({ result }) => looseIdOf(result).startsWith(id)),
    ];
    for (const way of ways) {
      const matches = way();
      if (matches.length > 0) return matches;
    }
    return [];
  }

  /** The calls of a folded run, each with the ids of its texts. */
  #listing(run: Run): string {
    const calls = this.#exchanges
      .filter(({ results }) => !results.some(readFold))
      .map((exchange) => ({ exchange, mark: markOf(exchange.call) }));
    // A host's transcript may hold a compacted copy of the conversation after the original.
    const firsts = [
      ...groupBy(calls, (call) =>
        call.exchange.call.id === undefined ? call : call.mark,
      ).values(),
    ];
    const unique = firsts.map(([first]) => first as Marked);
    const found =
      [inExactRun(calls, run), inExactRun(unique, run), inWidestRun(calls, run)].find(
        ({ length }) => length > 0,
      ) ?? [];
    const seen = new Set<string>();
    const entries = found.flatMap(({ exchange, mark }) => {
      const key = [mark, ...exchange.results.map(looseIdOf)].join();
      const isCopy = seen.has(key) || (seen.has(mark) && exchange.results.some(hasStandIn));
      seen.add(key).add(mark);
      return isCopy ? [] : [entryOf(exchange)];
    });
    return entries.join("\n");
  }
}

interface Marked {
  readonly exchange: Exchange;
  readonly mark: string;
}

/**
 * The calls of each stretch with the run's first mark, last mark and length. Calls without ids may
 * repeat, so several stretches can fit.
 */
function inExactRun(calls: readonly Marked[], { first, last, calls: count }: Run): Marked[] {
  let end = -1;
  return calls.filter(({ mark }, index) => {
    if (mark === first && calls[index + count - 1]?.mark === last) end = index + count - 1;
    return index <= end;
  });
}

/**
 * All calls from the run's first mark to its last. This serves a history with more calls than the
 * step saw, such as those of an abandoned branch.
 */
function inWidestRun(calls: readonly Marked[], { first, last }: Run): Marked[] {
  const start = calls.findIndex(({ mark }) => mark === first);
  return start < 0 ? [] : calls.slice(start, calls.findLastIndex(({ mark }) => mark === last) + 1);
}

function entryOf({ call, place, results }: Exchange): string {
  const [rest, ...long] = inputTexts(call, place.at);
  const input = rest?.text ?? "";
  const isCut = input.length > MAX_LISTED_INPUT_CHARS;
  const lines = [
    `${call.tool} ${shortened(input, MAX_LISTED_INPUT_CHARS)}`,
    ...[...(isCut && rest ? [rest] : []), ...long].map(
      ({ id, label }) => `  ${label.split(" of ")[0]}: id ${id}`,
    ),
    ...results.map((result) => {
      const text = contentOf(result);
      const isShort = text.length <= MAX_LISTED_RESULT_CHARS && result.media.length === 0;
      if (hasStandIn(result)) return `  result: ${text}`;
      return `  result: ${isShort ? JSON.stringify(text) : summaryOf(result)}, id ${idOfResult(result)}`;
    }),
  ];
  return lines.join("\n");
}

function spokenText(message: unknown, speaker: "user" | "model", at: number): Recallable[] {
  const text = wordsOf(fieldsOf(message));
  const label = speaker === "user" ? "what the user said" : "what you said";
  return text === "" ? [] : [{ id: idOfText(text), label, text, at }];
}

/**
 * The texts of an input that recall can give: the input with `…` for each long string, and then
 * each long string.
 */
function inputTexts(call: Call, at: number): Recallable[] {
  const { input: json } = call;
  if (json === undefined) return [];
  const rest = shortInputOf(json);
  const long = longStringsIn(json).map((string) => ({
    what: `input "${string.key}"`,
    text: textOf(json, string),
  }));
  return [{ what: "input", text: rest }, ...long].map(({ what, text }) => ({
    id: idOfText(text),
    label: `${what} of ${call.tool} ${shortened(rest, MAX_LABEL_INPUT_CHARS)}`,
    text,
    at,
    call,
  }));
}

function shortInputOf(json: string): string {
  const gaps = longStringsIn(json);
  for (const string of stringSpansIn(json)) if (isInputStub(json, string)) gaps.push(string);
  return withStrings(
    json,
    gaps.map((string): [InputString, string] => [string, "…"]),
  );
}

function resultText(result: Result): Recallable[] {
  const { call, place } = result;
  if (!place || hasStandIn(result)) return [];
  const input = shortened(shortInputOf(call.input ?? ""), MAX_LABEL_INPUT_CHARS);
  const label = `result of ${call.tool || "an earlier call"} ${input}`.trim();
  return [{ id: idOfResult(result), label, text: contentOf(result), at: place.at, call, result }];
}

/**
 * The parts of a result that a format 2 id names. That format set each part aside separately, and
 * may have hashed its compressed text.
 */
function partsWithId(
  { result, ...text }: Recallable & { result: Result },
  id: string,
): Recallable[] {
  return result.parts
    .filter((part) => {
      const forms = [part, ...(part.compressed ? [{ text: part.compressed }] : [])];
      return forms.some((form) => format2IdOf(form).startsWith(id));
    })
    .map((part) => ({ ...text, id: format2IdOf(part), text: part.content ?? part.text }));
}

/** Drops later copies of a text, also a copy of a result that differs only in its JSON's layout. */
function withoutCopies(texts: readonly Recallable[]): Recallable[] {
  const firsts = [...groupBy(texts, ({ id }) => id).values()].map(([first]) => first as Recallable);
  const byCall = groupBy(firsts, (text) => (text.result && text.call?.id) ?? text);
  const isRespelled = (text: Recallable): boolean => {
    const [first] = byCall.get((text.result && text.call?.id) ?? text) ?? [];
    return first !== undefined && first !== text && isSameContent(first.text, text.text);
  };
  return firsts.filter((text) => text.result?.media.length || !isRespelled(text));
}

function ambiguous(matches: readonly Recallable[]): HeadroomError {
  const listed = matches.slice(0, MAX_LISTED_MATCHES).map(({ id, label }) => `\n${id}: ${label}`);
  const message = `That id fits ${matches.length} texts. Give one of these whole ids, oldest first:${listed.join("")}`;
  return new HeadroomError("INVALID_INPUT", message);
}

/** On one line. A long input keeps both ends, since a path ends with its file's name. */
function shortened(text: string, maxChars: number): string {
  const cut =
    text.length > maxChars ? `${text.slice(0, maxChars / 2)}…${text.slice(-maxChars / 2)}` : text;
  return cut.replace(/\s*\n\s*/g, " ").toWellFormed();
}
