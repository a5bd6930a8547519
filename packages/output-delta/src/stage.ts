import { originOf, sizeLimitPassed } from "@headroom/core";
import type { Draft, Outcome, Shorthand, Stage, ToolCall } from "@headroom/types";
import { History } from "./references/history.ts";
import { OPENING } from "./references/notation.ts";
import { referencesIn } from "./references/read/read-reference.ts";
import { isOwnReference } from "./references/read/resolve.ts";
import { Restorer } from "./references/restorer.ts";
import { SeenText } from "./references/seen-text.ts";

/**
 * The stage that turns lines which the model already has into pointers, and a small change into a
 * diff. It remembers each context window.
 *
 * @example
 * const session = createHeadroom({ stages: [outputDelta()] }).session();
 * await session.process(read); // the file
 * await session.process(read); // [same as the whole result of last Read src/app.ts, …]
 */
export function outputDelta(): Stage<History | Restorer> {
  return {
    name: "output-delta",
    open: (use) => (use === "sending" ? new History() : new Restorer()),
    apply: refer,
    undo: ({ text, call, window = new Restorer() }) => window.resolve({ ...call, output: text }),
    recognise({ text, call, window }) {
      const sent = { ...call, output: text };
      if (isOwnReference(sent)) return { reason: "already compressed", mayBeWithheld: true };
      const isAwaited = window instanceof History && window.isAwaited(sent);
      return isAwaited ? { reason: "a pointer leads to it", mayBeWithheld: true } : undefined;
    },
    shorthandIn: pointersIn,
  };
}

function refer({ text, call, lines, options = {}, window }: Draft<History | Restorer>): Outcome {
  if (!(window instanceof History)) return { declined: "there is no history to refer to" };
  if (call.staysJson) return { declined: "it must stay JSON" };
  const limit = sizeLimitPassed(call.output);
  if (limit) return { declined: limit };
  const isRead = originOf(call, options.verbatim).kind === "file";
  return window.prepare(call, { text, lines, isRead, alone: options.alone });
}

function pointersIn(sent: ToolCall): Shorthand[] {
  if (!isOwnReference(sent)) return [];
  const seen = new SeenText(sent.output);
  return [...referencesIn(seen)].map(([at, reference]) => {
    const line = seen.lines[at]!.text;
    const [start, end] =
      reference.form === "string"
        ? [reference.before.length, line.length - reference.after.length]
        : [line.indexOf(OPENING), line.length];
    const meaning = `stands for lines of the call that it names. Copy those, or repeat your ${sent.tool} call to get the whole text`;
    return { text: line.slice(start, end), meaning };
  });
}
