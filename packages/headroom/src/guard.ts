// Stops a call that would write our shorthand into a user's data.
import { charsIn, headerIn, inputAsData, stringsIn, stubsIn, unmarked } from "@headroom/core";
import { MAX_HISTORY_CHARS } from "@headroom/output-delta";
import { RECALL_TOOL_NAME, RETRIEVE_TOOL_NAME } from "@headroom/persist";
import type { Shorthand, ToolCall } from "@headroom/types";
import type { Settings } from "./options.ts";

/** A call that the model has made, and that has not run yet. */
export type PlannedCall = Pick<ToolCall, "tool" | "input">;

const REFUSAL = "This call was not run, because its input holds shorthand from headroom";
const MAX_STUB_CHARS = 1000;
const MAX_NAMED = 5;
const MAX_MEANING_CHARS = 400;
/**
 * Shorthand is grouped by its first characters, so a few searches show that an input holds none.
 */
const OPENING_CHARS = 2;
const HEADER_MEANING = "is the header of a compressed result, and no part of what the tool printed";
const STUB_MEANING = `stands for text that was set aside. Read that with ${RECALL_TOOL_NAME}`;

/** The shorthand that one context window was sent. Texts are read only when a call is checked. */
export class Guard {
  chars = 0;
  readonly #settings: Settings;
  #unread: { sent: ToolCall; stubs: string[]; inputChars: number }[] = [];
  #read: { output: string; shorthand: readonly Shorthand[] }[] = [];
  readonly #byOpening = new Map<string, Map<string, Shorthand>>();
  #wasSentStub = false;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  add(sent: ToolCall): void {
    // Skip our own refusal. It quotes the shorthand, which would then seem to be a tool's own text.
    if (sent.output.includes(REFUSAL) && sent.output.length < MAX_NAMED * 4 * MAX_MEANING_CHARS)
      return;
    const stubs = [sent.output, ...stringsIn(inputAsData(sent.input))]
      .filter((text) => text.startsWith("[") && !this.#settings.excludes(sent.tool))
      .flatMap((text) =>
        stubsIn(text.slice(0, MAX_STUB_CHARS)).filter((stub) => text.startsWith(stub)),
      );
    this.#wasSentStub ||= stubs.length > 0;
    const inputChars = charsIn(sent.input);
    this.#unread.push({ sent, stubs, inputChars });
    this.chars += sent.output.length + inputChars;
    if (this.chars <= MAX_HISTORY_CHARS) return;
    this.#readAll();
    while (this.chars > MAX_HISTORY_CHARS / 2) this.#forgetOldest();
  }

  /** The error to give the model in the place of running this call, if it holds shorthand. */
  check({ tool, input }: PlannedCall): string | undefined {
    const readers = [RETRIEVE_TOOL_NAME, RECALL_TOOL_NAME, this.#settings.retrieveToolName];
    if (readers.some((name) => name && tool.endsWith(name))) return undefined;
    this.#readAll();
    const text = stringsIn(inputAsData(input), { withKeys: true }).join("\n");
    const stubs = this.#wasSentStub ? stubsIn(text) : [];
    const found = [...this.#byOpening]
      .flatMap(([opening, group]) => (text.includes(opening) ? [...group.values()] : []))
      .filter((shorthand) => holds(text, shorthand))
      .concat(stubs.map((stub) => ({ text: stub, meaning: STUB_MEANING })))
      .filter((shorthand) => !this.#wasPrinted(shorthand));
    if (found.length === 0) return undefined;
    const lines = found
      .slice(0, MAX_NAMED)
      .map(({ text, meaning }) => `- ${cut(text)} ${cut(meaning)}.`);
    return [
      `${REFUSAL}, which only you can read:`,
      ...lines,
      "Write out the real text, and call again.",
    ].join("\n");
  }

  #readAll(): void {
    for (const { sent, stubs, inputChars } of this.#unread) {
      this.chars -= inputChars;
      const shorthand = this.#shorthandIn(sent, stubs);
      this.#read.push({ output: sent.output, shorthand });
      for (const piece of shorthand) {
        const opening = piece.text.slice(0, OPENING_CHARS);
        const group = this.#byOpening.get(opening) ?? new Map();
        this.#byOpening.set(opening, group.set(piece.text, piece));
      }
    }
    this.#unread = [];
  }

  #shorthandIn(sent: ToolCall, stubs: readonly string[]): Shorthand[] {
    const { tool, output } = sent;
    if (this.#settings.excludes(tool)) return [];
    const header = headerIn(output);
    const ofStages = unmarked(output) === undefined ? this.#settings.decoders : [];
    return [
      ...stubs.map((text) => ({ text, meaning: STUB_MEANING })),
      ...(header ? [{ text: header, meaning: HEADER_MEANING }] : []),
      ...ofStages.flatMap((stage) => stage.shorthandIn?.(sent) ?? []),
    ];
  }

  /** Whether some result has these characters as the tool's own, and not in our notation. */
  #wasPrinted(piece: Shorthand): boolean {
    return this.#read.some(({ output, shorthand }) => {
      if (!holds(output, piece)) return false;
      const ours = shorthand.filter(({ text }) => text.includes(piece.text));
      return holds(
        ours.reduce((rest, { text }) => rest.replaceAll(text, ""), output),
        piece,
      );
    });
  }

  #forgetOldest(): void {
    const { output, shorthand } = this.#read.shift()!;
    this.chars -= output.length;
    for (const piece of shorthand) {
      const group = this.#byOpening.get(piece.text.slice(0, OPENING_CHARS));
      if (group?.get(piece.text) === piece) group.delete(piece.text);
    }
  }
}

function holds(text: string, shorthand: Shorthand): boolean {
  return text.includes(shorthand.text) && (shorthand.pattern?.test(text) ?? true);
}

function cut(text: string): string {
  return text.length > MAX_MEANING_CHARS
    ? `${text.slice(0, MAX_MEANING_CHARS).toWellFormed()}…`
    : text;
}
