import { HeadroomError } from "@headroom/core";
import type { ToolCall } from "@headroom/types";
import type { CallName } from "../notation.ts";
import type { SeenText } from "../seen-text.ts";
import { CallInput } from "./call-input.ts";
import { inputTexts } from "./input-texts.ts";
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
}

/** One text in answer to a call. Most calls have one. */
export interface Turn {
  /** How many turns came before it. */
  readonly serial: number;
  readonly label: string;
  readonly call: Call;
  output: SeenText | undefined;
}

const MAX_TOOL_CHARS = 80;
const WORD_OF_THE_NOTATION = /^(?:last|earlier|this|above|)$/;

/** The calls so far. References count back from the present, so older calls do not matter. */
export class Ledger {
  readonly #byTool = new Map<string, ToolCalls>();
  readonly #byLabel = new Map<string, Turn[]>();
  #latest: Turn | undefined;
  #turns: number;

  /** `turns` is how many have come already. */
  constructor(turns = 0) {
    this.#turns = turns;
  }

  /** The turn that would come next. It counts only once it is added. */
  next(given: ToolCall): Turn {
    const serial = this.#turns;
    const tool = spelled(given.tool);
    const goesOn = given.part && this.#latest?.call.tool === tool;
    const call = goesOn
      ? this.#latest!.call
      : {
          serial,
          tool,
          lacksStart: Boolean(given.part),
          input: new CallInput(given.input),
          inputTexts: inputTexts(given.input),
          outputs: [],
        };
    return { serial, label: labelOf(given), call, output: undefined };
  }

  add(turn: Turn): void {
    const { call, label } = turn;
    if (call !== this.#latest?.call) this.callsOf(call.tool).add(call);
    if (!this.#byLabel.get(label)?.push(turn)) this.#byLabel.set(label, [turn]);
    this.#latest = turn;
    this.#turns = turn.serial + 1;
  }

  callsOf(tool: string): ToolCalls {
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
