import { HeadroomError, inputAsData } from "@headroom/core";
import type { ToolCall } from "@headroom/types";
import type { CallName } from "../notation.ts";
import type { SeenText } from "../seen-text.ts";
import { CallInput, inputTexts } from "./call-input.ts";
import { labelOf } from "./label.ts";
import { ToolCalls } from "./tool-calls.ts";

/** One call that the model made. */
export interface Call {
  /** The serial of its first turn. */
  readonly serial: number;
  /** As a reference writes it. */
  readonly tool: string;
  readonly input: CallInput;
  /** Its first texts came before the history began, and a decoder may or may not be given them. */
  readonly lacksStart: boolean;
  readonly inputTexts: ReadonlyMap<string, SeenText>;
  /** The texts that answered it, as they were sent. */
  readonly outputs: SeenText[];
  /** For each of those texts, what the tool had printed, where that is known. */
  readonly originals: (() => string | undefined)[];
}

/** One text in answer to a call. Most calls have one. */
export interface Turn {
  /** How many turns came before it. */
  readonly serial: number;
  readonly label: string;
  readonly call: Call;
  /** As the host gave it, with the input in whatever form. */
  readonly given: Omit<ToolCall, "output">;
  output: SeenText | undefined;
}

const MAX_TOOL_CHARS = 80;
const WORD_OF_THE_NOTATION = /^(?:last|earlier|this|above|)$/;

/** The calls so far. References count back from the present, so older calls do not matter. */
export class Ledger {
  /** Every turn that was added, in order. */
  readonly turns: Turn[] = [];
  readonly #readInput: (input: unknown) => unknown;
  readonly #byTool = new Map<string, ToolCalls<Call>>();
  readonly #byLabel = new Map<string, Turn[]>();
  #nextSerial: number;

  /** `firstSerial` is how many turns have come already. */
  constructor(firstSerial = 0, readInput = inputAsData) {
    this.#nextSerial = firstSerial;
    this.#readInput = readInput;
  }

  /** The turn that would come next. It counts only once it is added. */
  next({ tool: name, input: givenInput, part = 0 }: Omit<ToolCall, "output">): Turn {
    const serial = this.#nextSerial;
    const tool = spelled(name);
    const input = this.#readInput(givenInput);
    const latest = this.turns.at(-1)?.call;
    const call =
      part > 0 && latest?.tool === tool
        ? latest
        : {
            serial,
            tool,
            lacksStart: part > 0,
            input: new CallInput(input),
            inputTexts: inputTexts(input),
            outputs: [],
            originals: [],
          };
    const given = { tool: name, input: givenInput, part };
    return { serial, label: labelOf({ tool: name, input }), call, given, output: undefined };
  }

  /** Counts a turn with the text that was sent for it. */
  answer(turn: Turn, sent: SeenText, original: () => string | undefined): void {
    turn.output = sent;
    turn.call.outputs.push(sent);
    turn.call.originals.push(original);
    this.add(turn);
  }

  /** Counts a turn that has its answer. */
  add(turn: Turn): void {
    const { call, label } = turn;
    if (call !== this.turns.at(-1)?.call) this.callsOf(call.tool).add(call);
    if (!this.#byLabel.get(label)?.push(turn)) this.#byLabel.set(label, [turn]);
    this.turns.push(turn);
    this.#nextSerial = turn.serial + 1;
  }

  callsOf(tool: string): ToolCalls<Call> {
    if (!this.#byTool.has(tool)) this.#byTool.set(tool, new ToolCalls());
    return this.#byTool.get(tool)!;
  }

  /** The call that a reference in the answer to `current` names. */
  find(name: CallName, current: Call): Call | undefined {
    return name.back === 0 ? current : this.callsOf(name.tool).find(name, name.back, current);
  }

  /** The `back`th latest turn with this label, which is how format 1 names one. */
  labelled(label: string, back: number): Turn | undefined {
    return this.#byLabel.get(label)?.at(-back);
  }
}

function spelled(tool: string): string {
  const name = tool.slice(-MAX_TOOL_CHARS).replace(/[\s",\]]/g, "_");
  return WORD_OF_THE_NOTATION.test(name) ? `${name}_tool` : name.toWellFormed();
}

export function missingBase({ label, serial }: Turn, cause: string): HeadroomError {
  return new HeadroomError(
    "MISSING_BASE",
    `Result ${serial + 1} (${label}) cannot be restored: ${cause}. Pass every call since the last forget(), in order and with its input.`,
  );
}
