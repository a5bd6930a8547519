// The host stores what the model was sent, and would draw that. People get the original.
import { isRecord, printable } from "@headroom/core";
import { isToolResult, textsOf } from "./host.ts";
import type { Transcript } from "./transcript.ts";

const OUR_TEXT = /\[(headroom v\d|same as |set aside )/;

const COLOUR_CODE = /\p{Cc}\[[\d;]*m/gu;
const FOLDED_LINES = 10;

export class ScreenTexts {
  readonly #texts = new Map<string, string>();
  #loading: Promise<void> | undefined;

  /** For a result that was just rewritten, since it is drawn before the transcript has it. */
  remember(id: string, text: string): void {
    this.#texts.set(id, text);
  }

  /** An id that is not known is from before a resume, so the whole transcript is read, once. */
  async find(id: string, transcript: () => Promise<Transcript>): Promise<string | undefined> {
    if (!this.#texts.has(id)) this.#loading ??= transcript().then((found) => this.#load(found));
    await this.#loading;
    return this.#texts.get(id);
  }

  async #load(transcript: Transcript): Promise<void> {
    await transcript.refresh();
    const restored = await transcript.originals();
    for (const { tool_use_id: id, content } of restored.flatMap(({ content }) =>
      content.filter(isToolResult),
    )) {
      const original = textsOf(content).join("\n");
      // An edit's diff may merely mention our notation, and must be drawn as it is.
      const wasRewritten = original !== textsOf(transcript.result(id)?.content).join("\n");
      if (wasRewritten && !this.#texts.has(id)) this.#texts.set(id, original);
    }
  }
}

export function holdsOurText(output: unknown): boolean {
  return OUR_TEXT.test(JSON.stringify(output) ?? "");
}

/** A tool's record with the original in place of our text. Its shape stays, as the host requires. */
export function withOriginal(output: unknown, original: string): unknown {
  let left = original;
  const visit = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(visit);
    if (isRecord(value))
      return Object.fromEntries(Object.entries(value).map(([key, it]) => [key, visit(it)]));
    if (typeof value !== "string" || !OUR_TEXT.test(value)) return value;
    const text = left;
    // The original may have been spread over two fields, such as stdout and stderr.
    left = "";
    return text;
  };
  return visit(output);
}

/** The host draws a failure from its own copy, whatever it is given. This looks as that would. */
export function drawnError(text: string, isExpanded = false): object {
  const lines = text.replace(COLOUR_CODE, "").trimEnd().split("\n").map(printable);
  const shown = isExpanded ? lines : lines.slice(0, FOLDED_LINES);
  const hidden = lines.length - shown.length;
  const element = (type: string, props: object, ...children: unknown[]): object => ({
    type,
    props,
    children,
  });
  return element(
    "Box",
    { flexDirection: "row" },
    element("Box", { flexShrink: 0 }, element("Text", { dimColor: true }, "  ⎿  ")),
    element(
      "Box",
      { flexDirection: "column" },
      element("Text", { color: "error" }, `Error: ${shown.join("\n")}`),
      ...(hidden > 0 ? [element("Text", { dimColor: true }, `… +${hidden} lines`)] : []),
    ),
  );
}
