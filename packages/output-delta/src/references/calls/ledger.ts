import { HeadroomError, inputAsData } from "@headroom/core";
import type { ToolCall } from "@headroom/types";
import type { CallName } from "../notation.ts";
import type { SeenText } from "../seen-text.ts";
import { CallInput, inputTexts } from "./call-input.ts";
import { labelOf } from "./label.ts";
import { ToolCalls } from "./tool-calls.ts";

/** One call that the model made. */
export interface Call {
  /** The serial number of this call's first entry. */
  readonly serial: number;
  /** The tool's name, spelled as it is in a reference. */
  readonly tool: string;
  readonly input: CallInput;
  /**
   * The history begins partway through this call's texts. A decoder may not be given the earlier
   * ones, so no pointer names this call.
   */
  readonly lacksStart: boolean;
  readonly inputTexts: ReadonlyMap<string, SeenText>;
  /** The texts that answered it, as they were sent. */
  readonly outputs: SeenText[];
  /** For each of those texts, what the tool had printed, where that is known. */
  readonly originals: (() => string | undefined)[];
}

/** The ledger's record of one text in answer to a call. A result in several parts has several. */
export interface LedgerEntry {
  /** How many entries came before this one. */
  readonly serial: number;
  readonly label: string;
  readonly call: Call;
  /** The call as the host gave it. Its input may be an object or JSON text. */
  readonly given: Omit<ToolCall, "output">;
  output: SeenText | undefined;
}

const MAX_TOOL_CHARS = 80;
const WORD_OF_THE_NOTATION = /^(?:last|earlier|this|above|)$/;

/** The calls so far. References count back from the present, so older calls do not matter. */
export class Ledger {
  /** Every entry that was added, in order. */
  readonly entries: LedgerEntry[] = [];
  readonly #readInput: (input: unknown) => unknown;
  readonly #byTool = new Map<string, ToolCalls<Call>>();
  readonly #byLabel = new Map<string, LedgerEntry[]>();
  #nextSerial: number;

  /** `firstSerial` is the number of entries that came before this ledger begins. */
  constructor(firstSerial = 0, readInput = inputAsData) {
    this.#nextSerial = firstSerial;
    this.#readInput = readInput;
  }

  /** Makes the entry for the next answer. The ledger does not change until it is added. */
  next({ tool: name, input: givenInput, part = 0 }: Omit<ToolCall, "output">): LedgerEntry {
    const serial = this.#nextSerial;
    const tool = spelled(name);
    const input = this.#readInput(givenInput);
    const latest = this.entries.at(-1)?.call;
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

  /** Adds an entry, with the text that was sent for it. */
  answer(entry: LedgerEntry, sent: SeenText, original: () => string | undefined): void {
    entry.output = sent;
    entry.call.outputs.push(sent);
    entry.call.originals.push(original);
    this.add(entry);
  }

  /** Adds an entry whose `output` is set already. */
  add(entry: LedgerEntry): void {
    const { call, label } = entry;
    if (call !== this.entries.at(-1)?.call) this.callsOf(call.tool).add(call);
    if (!this.#byLabel.get(label)?.push(entry)) this.#byLabel.set(label, [entry]);
    this.entries.push(entry);
    this.#nextSerial = entry.serial + 1;
  }

  callsOf(tool: string): ToolCalls<Call> {
    if (!this.#byTool.has(tool)) this.#byTool.set(tool, new ToolCalls());
    return this.#byTool.get(tool)!;
  }

  /** The call that a reference in the answer to `current` names. */
  find(name: CallName, current: Call): Call | undefined {
    return name.back === 0 ? current : this.callsOf(name.tool).find(name, name.back, current);
  }

  /** The `back`th latest entry with this label. Format 1 names its bases in this way. */
  labelled(label: string, back: number): LedgerEntry | undefined {
    return this.#byLabel.get(label)?.at(-back);
  }
}

function spelled(tool: string): string {
  const name = tool.slice(-MAX_TOOL_CHARS).replace(/[\s",\]]/g, "_");
  return WORD_OF_THE_NOTATION.test(name) ? `${name}_tool` : name.toWellFormed();
}

export function missingBase({ label, serial }: LedgerEntry, cause: string): HeadroomError {
  return new HeadroomError(
    "MISSING_BASE",
    `Result ${serial + 1} (${label}) cannot be restored: ${cause}. Pass every call since the last forget(), in order and with its input.`,
  );
}
