import { HeadroomError, messageOf, readFrame } from "@headroom/core";
import { sizeLimitPassed } from "@headroom/engines";
import { History, isOwnReference, type Reference } from "@headroom/output-delta";
import { isRetrieval, savedIdOf } from "@headroom/persist";
import type { ToolCall } from "@headroom/types";
import { readsFile } from "./file-reads.ts";
import { namesTool, type Settings } from "./options.ts";
import type { Persistence } from "./persistence.ts";
import type { ProcessOptions, ProcessResult } from "./receipt.ts";
import { ReceiptWriter } from "./receipt-writer.ts";
import { shrink } from "./shrink.ts";

/** One context window. A subagent has its own. */
export interface Session {
  /** What to send the model for this call. Calls count in the order they are made. */
  process(call: ToolCall, options?: ProcessOptions): Promise<ProcessResult>;
  /** Call this when the host compacts or drops history: nothing before it is pointed at again. */
  forget(): void;
}

export function createSession(settings: Settings, persistence: Persistence): Session {
  let history = new History();
  let queue: Promise<unknown> = Promise.resolve();
  return {
    process(call, options = {}) {
      // Taken now, so that a later forget() or a change to `call` cannot reach back.
      const context = { settings, persistence, history: settings.references ? history : undefined };
      const snapshot = { ...call };
      const result = queue.then(() => processCall(checked(snapshot), context, options));
      queue = result.catch(() => undefined);
      return result;
    },
    forget() {
      history = new History();
    },
  };
}

interface Context {
  readonly settings: Settings;
  readonly persistence: Persistence;
  readonly history: History | undefined;
}

export function checked(call: ToolCall): ToolCall {
  for (const field of ["tool", "output"] as const) {
    if (typeof call?.[field] === "string") continue;
    throw new HeadroomError(
      "INVALID_INPUT",
      `A call's "${field}" must be a string, not ${typeof call?.[field]}.`,
    );
  }
  return call;
}

async function processCall(
  call: ToolCall,
  context: Context,
  options: ProcessOptions,
): Promise<ProcessResult> {
  const { settings, persistence, history } = context;
  const receipt = new ReceiptWriter(call.output, options);
  const { steps } = receipt;
  const untouched = reasonToPass(call, settings);
  if (untouched) {
    receipt.skipTo("persist", untouched);
    return { text: (history ?? new History()).pass(call), lossless: true, steps, references: [] };
  }

  const maxChars = settings.persist ? settings.maxChars : Number.POSITIVE_INFINITY;
  let references: readonly Reference[] = [];
  const limit = sizeLimitPassed(call.output);
  if (limit) {
    history?.pass(call);
    receipt.skipTo("verify", limit);
  } else {
    references = shrink(call, receipt, {
      isRead: readsFile(call, settings.verbatim),
      maxChars,
      history,
    });
  }

  if (receipt.text.length <= maxChars) {
    receipt.declined("persist", settings.persist ? "short enough to send" : "persist is off");
    return { text: receipt.text, lossless: true, steps, references };
  }
  const saved = await persistence.withhold(call).catch((error: unknown) => messageOf(error));
  if (typeof saved === "string" || saved.text.length >= receipt.text.length) {
    receipt.declined(
      "persist",
      typeof saved === "string" ? saved : "its preview would be no shorter",
    );
    return { text: receipt.text, lossless: true, steps, references };
  }
  history?.withdraw();
  const { text, id, path } = saved;
  receipt.changed("persist", text);
  return {
    text,
    lossless: false,
    steps,
    references: [],
    persisted: path === undefined ? { id } : { id, path },
  };
}

function reasonToPass(call: ToolCall, settings: Settings): string | undefined {
  if (namesTool(settings.exclude, call.tool)) return "the tool is excluded";
  if (isRetrieval(call)) return "it was retrieved from a saved result";
  const isOwn = readFrame(call.output) || isOwnReference(call) || savedIdOf(call.output);
  return isOwn ? "already compressed" : undefined;
}
