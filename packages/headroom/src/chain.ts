import { markedIfImitation, messageOf } from "@headroom/core";
import { type CompressedCall, compressCall } from "@headroom/engines";
import { History, isOwnReference, type Reference } from "@headroom/output-delta";
import type { ToolCall } from "@headroom/types";
import type { Persistence } from "./persistence.ts";
import type { ProcessOptions, ProcessResult } from "./receipt.ts";
import { ReceiptWriter } from "./receipt-writer.ts";
import type { Settings } from "./settings.ts";
import { namesTool } from "./tool-names.ts";

/** What the stages work with. */
export interface Chain {
  readonly settings: Settings;
  readonly persistence: Persistence;
  /** Absent where each result stands alone. */
  readonly history: History | undefined;
}

interface Job extends Chain {
  readonly call: ToolCall;
  readonly options: ProcessOptions;
  readonly receipt: ReceiptWriter;
  /** Longer text is withheld. */
  readonly maxChars: number;
}

/** Takes one result through the stages. Each writes its own line of the receipt. */
export async function runChain(
  call: ToolCall,
  chain: Chain,
  options: ProcessOptions,
): Promise<ProcessResult> {
  const job = jobOf(call, chain, options);
  const passed = await passOn(job);
  if (passed) return passed;

  const compressed = engines(job);
  const references = outputDelta(job, compressed);
  verify(job);
  return (await persist(job)) ?? deliver(job, references);
}

function jobOf(call: ToolCall, chain: Chain, options: ProcessOptions): Job {
  const { settings, persistence, history } = chain;
  const { persist, maxChars } = settings;
  const receipt = new ReceiptWriter(call.output, options);
  return {
    settings,
    persistence,
    history,
    call,
    options,
    receipt,
    maxChars: persist ? (options.maxChars ?? maxChars) : Infinity,
  };
}

/** The result for a text that is not to be rewritten; nothing for any other. */
async function passOn(job: Job): Promise<ProcessResult | undefined> {
  const { call, settings, persistence, history, options, receipt } = job;
  const asItIs = (text: string, reason: string): ProcessResult => {
    history?.count({ ...call, output: text });
    receipt.skipTo("persist", reason);
    return { text, lossless: true, steps: receipt.steps, references: [] };
  };
  if (options.sendAs !== undefined) return asItIs(options.sendAs, "the caller chose what to send");
  if (namesTool(settings.exclude, call.tool)) return asItIs(call.output, "the tool is excluded");
  if (await persistence.owns(call.output)) return asItIs(call.output, "already a preview");
  if (isOwnReference(call)) {
    const text = (history ?? new History()).pass(call);
    receipt.skipTo("engines", "already compressed");
    if (text === call.output) receipt.declined("output-delta", "already compressed");
    else receipt.changed("output-delta", text);
    verify(job);
    return (await persist(job)) ?? deliver(job, []);
  }
  if (!(await persistence.isRetrieval(call, options.maxChars))) return undefined;
  return asItIs(markedIfImitation(call.output), "it was retrieved from a saved result");
}

/** `text-part`, `nested` and the engines proper. */
function engines({ call, settings, history, options, receipt, maxChars }: Job): CompressedCall {
  return compressCall(call, {
    verbatim: namesTool(settings.verbatim, call.tool),
    lineNumbers: settings.lineNumbers,
    maxChars,
    explained: (id, phrase) => !options.alone && history?.explains(id, phrase) === true,
    receipt,
  });
}

function outputDelta(
  job: Job,
  { text, lines, isRead, reason }: CompressedCall,
): readonly Reference[] {
  const { call, history, options, receipt } = job;
  if (!history || !lines) {
    history?.count({ ...call, output: text });
    receipt.declined(
      "output-delta",
      history ? (reason ?? "it imitates our own text") : "references are off",
    );
    return [];
  }
  const referred = history.refer(call, { text, lines, isRead, alone: options.alone ?? false });
  if (referred.reason) receipt.declined("output-delta", referred.reason, referred.failed);
  else receipt.changed("output-delta", referred.text);
  return referred.references;
}

/** Each stage has decoded what it wrote, and handed on its input if that differed. */
function verify({ call, receipt }: Job): void {
  const failure = receipt.steps.find(({ failed }) => failed);
  if (failure) receipt.declined("verify", `${failure.name} was undone: ${failure.reason}`, true);
  else if (receipt.text === call.output) receipt.declined("verify", "nothing was rewritten");
  else receipt.counted("verify", 0);
}

/** The result with a preview, if the text is still too long and could be saved. */
async function persist(job: Job): Promise<ProcessResult | undefined> {
  const { call, settings, persistence, history, options, receipt, maxChars } = job;
  const decline = (reason: string): undefined => void receipt.declined("persist", reason);
  if (!settings.persist) return decline("persist is off");
  if (receipt.text.length <= maxChars) return decline("short enough to send");

  const saved = await persistence.withhold(call, options.maxChars).catch(messageOf);
  if (typeof saved === "string") return decline(saved);
  const { text, ...persisted } = saved;
  if (text.length >= receipt.text.length) return decline("its preview would be no shorter");
  history?.withdraw(text);
  receipt.changed("persist", text);
  return { text, lossless: false, steps: receipt.steps, references: [], persisted };
}

function deliver(
  { call, history, options, receipt }: Job,
  references: readonly Reference[],
): ProcessResult {
  const { text, steps } = receipt;
  if (text === call.output || options.accept?.(text) !== false) {
    return { text, lossless: true, steps, references };
  }
  history?.withdraw(call.output, { mayBeBase: true });
  const undone = new ReceiptWriter(call.output, {});
  undone.skipTo("persist", "the caller refused the rewrite");
  return { text: call.output, lossless: true, steps: undone.steps, references: [] };
}
