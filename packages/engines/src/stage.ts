import {
  bodyUnder,
  FILE,
  type Origin,
  originOf,
  originOfText,
  readFrame,
  sizeLimitPassed,
} from "@headroom/core";
import type { Draft, Outcome, Stage } from "@headroom/types";
import { type Classified, classify, classifyBlock } from "./classify.ts";
import { expand, render, undoEngines } from "./compress.ts";
import { line } from "./engine.ts";
import { withFailureInView } from "./notices.ts";
import { shorthandIn, toSentLine } from "./sent-lines.ts";

/**
 * The stage that finds a result's repeating unit and states it once. Unlike `compress` it knows the
 * call, which tells a file from other output.
 *
 * @example
 * createHeadroom({ stages: [engines()] });
 */
export function engines(): Stage {
  return {
    name: "engines",
    apply: applyEngines,
    undo: ({ text }) => undoEngines(text),
    recognise: ({ text }) =>
      decodes(text) ? { reason: "already compressed", mayBeWithheld: true } : undefined,
    shorthandIn,
  };
}

function applyEngines(draft: Draft): Outcome {
  const { call, options = {}, lifted } = draft;
  if (call.staysJson) return { declined: "it must stay JSON" };
  const body = bodyUnder(draft.notes, draft.text);
  const limit = sizeLimitPassed(body);
  if (limit) return { declined: limit };

  const ofReply = originOf(call, options.verbatim);
  const ofString = (): Origin =>
    lifted?.isFile ? FILE : originOfText(body.slice(body.indexOf("\n") + 1));
  const origin = lifted && ofReply.kind === "unknown" ? ofString() : ofReply;
  const rendered = render(draft, lifted ? classifyLifted(body, origin) : classify(body, origin), {
    depth: lifted ? 1 : 0,
    lineNumbers: ofReply.ownsNumbers ? "all" : (options.lineNumbers ?? "sparse"),
    plain: options.plain ?? false,
    origin,
    meaningOf: (name) => draft.definitionOf?.(name)?.slice(name.length).replace(/^ = /, ""),
  });
  const lines = rendered.lines.map(toSentLine);
  return { ...rendered, lines: call.isError ? withFailureInView(lines) : lines };
}

/** An envelope on one line, which stays as it is, and then the text that was lifted out of it. */
function classifyLifted(body: string, origin: Origin): Classified {
  const end = body.indexOf("\n");
  const envelope = line(body.slice(0, end), "fixed", "notice");
  return {
    pieces: undefined,
    lines: [envelope].concat(classifyBlock(body.slice(end + 1), origin)),
  };
}

/** A good check value on a body that does not decode is the tool's own text after all. */
function decodes(text: string): boolean {
  if (!readFrame(text)) return false;
  try {
    expand(text);
    return true;
  } catch {
    return false;
  }
}
