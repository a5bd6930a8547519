// The loop over the stages: forwards to compress a result, and backwards to restore it.
import {
  estimateTokens,
  HeadroomError,
  imitatesOurText,
  markedAsOwn,
  messageOf,
  OWN_NOTE,
  parseJson,
  unmarked,
} from "@headroom/core";
import type { Draft, Outcome, Recognition, Stage, ToolCall } from "@headroom/types";
import type { Settings } from "./options.ts";
import type { ProcessOptions, ProcessResult, Step } from "./receipt.ts";
import type { StageTrace, StageWindows } from "./stage-windows.ts";

/** A result that is ready to be sent, but is not yet committed to the context window. */
export interface Prepared {
  readonly result: ProcessResult;
  /**
   * What each stage did. Absent if the stages were skipped, as for an excluded tool: `commit` then
   * finds out by undoing the text.
   */
  readonly traces: readonly StageTrace[] | undefined;
}

type Rewrite = Extract<Outcome, { text: string }>;

/** Applies each stage to what the one before it left, and keeps only what can be undone. */
export async function applyStages(
  call: ToolCall,
  settings: Settings,
  window: StageWindows,
  own: ProcessOptions,
  forcedPass?: Recognition,
): Promise<Prepared> {
  const shared = {
    call,
    options: settings.optionsFor(call.tool, own),
    isExplained: own.alone ? undefined : window.explains.bind(window),
    definitionOf: own.alone ? undefined : window.definitionOf.bind(window),
  };
  const pass =
    forcedPass ?? (await reasonToPass({ ...shared, text: call.output }, settings, window));
  let draft: Draft = { ...shared, ...(pass ? { text: pass.text ?? call.output } : startOf(call)) };
  let last: Pick<Rewrite, "references" | "persisted"> = {};
  const steps: Step[] = [];
  const traces: StageTrace[] = [];

  for (const stage of settings.stages) {
    const given = window.draftFor(stage, draft);
    const isSkipped = pass && !(pass.mayBeWithheld && stage.withholds);
    const outcome = isSkipped ? { declined: pass.reason } : await applyAfter(traces, stage, given);
    const step = { name: stage.name, before: given.text.length, after: given.text.length };
    if ("declined" in outcome) {
      const { declined, failed, lines = draft.lines } = outcome;
      if (!pass && (await takesForItsOwn(stage, given))) {
        return applyStages(call, settings, window, own, markedFor(stage, call));
      }
      steps.push({ ...step, reason: declined, ...(failed && { failed }) });
      if (lines !== draft.lines) draft = { ...draft, lines };
    } else {
      const { text, notes, lines, lifted } = outcome;
      steps.push({ ...step, after: text.length });
      draft = { ...shared, text, notes, lines, lifted };
      last = outcome;
      own.onStage?.(stage.name, text);
    }
    traces.push({ stage, given, text: draft.text });
  }

  const { references = [], persisted } = last;
  const result = { text: draft.text, lossless: !persisted, steps, references };
  return {
    result: persisted ? { ...result, persisted } : result,
    traces: pass ? undefined : traces,
  };
}

/** An output that imitates our text starts under a header which says that it is the tool's own. */
export function startOf({ output, staysJson }: ToolCall): Pick<Draft, "text" | "notes"> {
  const needsMark = !staysJson && imitatesOurText(output);
  return needsMark ? { text: markedAsOwn(output), notes: [OWN_NOTE] } : { text: output };
}

/**
 * Why the stages should skip this output, if they should: its tool is excluded, or it is already
 * compressed. A user's stage is undone first, since our text may lie beneath that stage's.
 */
async function reasonToPass(
  start: Draft,
  settings: Settings,
  window: StageWindows,
): Promise<Recognition | undefined> {
  if (settings.excludes(start.call.tool)) return { reason: "the tool is excluded" };
  let { text } = start;
  for (const stage of settings.decoders.toReversed()) {
    const draft = window.draftFor(stage, { ...start, text });
    try {
      if (!stage.recognise) text = await stage.undo(draft);
      const recognition = await stage.recognise?.(draft);
      if (recognition) return recognition;
    } catch {
      // A stage that cannot read the text did not write it.
    }
  }
  return undefined;
}

/**
 * Applies a stage. Some rewrites, such as an addition, undo straight to the tool's output. A
 * restore still runs the earlier stages' `undo` on that output, so the rewrite is declined if one
 * of them would change it.
 */
async function applyAfter(
  earlier: readonly StageTrace[],
  stage: Stage,
  draft: Draft,
): Promise<Outcome> {
  const outcome = await applyChecked(stage, draft);
  if ("declined" in outcome || !outcome.restoresOutput) return outcome;
  for (const { stage: other, given } of earlier) {
    if (await takesForItsOwn(other, { ...given, text: draft.call.output })) {
      return { declined: `${other.name} would take the restored output for its own text` };
    }
  }
  return outcome;
}

/** What a stage wrote, if that is smaller and its `undo` gives back what it was given. */
async function applyChecked(stage: Stage, draft: Draft): Promise<Outcome> {
  try {
    const outcome = await stage.apply(draft);
    if ("declined" in outcome) return outcome;
    const { text, isSame = (undone) => undone === draft.text } = outcome;
    if (!isSame(await stage.undo({ ...draft, text }))) {
      return { declined: "verification failed: its undo gives other text back", failed: true };
    }
    const objection = objectionTo(text, stage, draft);
    return objection ? { declined: objection } : outcome;
  } catch (error) {
    const isLimit = error instanceof HeadroomError && error.code === "LIMIT_EXCEEDED";
    if (isLimit) return { declined: error.message };
    return { declined: `verification failed: ${messageOf(error)}`, failed: true };
  }
}

function objectionTo(
  text: string,
  stage: Stage,
  { text: before, call }: Draft,
): string | undefined {
  if (text.length >= before.length) return "its text is no shorter";
  // A stage that can recognise its own text is trusted to count tokens and keep characters whole.
  if (stage.recognise) return undefined;
  if (estimateTokens(text) > estimateTokens(before)) return "its text is more tokens";
  if (!text.isWellFormed() && before.isWellFormed()) return "its text splits a character";
  return call.staysJson && parseJson(text) === undefined ? "it must stay JSON" : undefined;
}

/** Whether a restore would wrongly undo a stage that left this text alone. */
async function takesForItsOwn(stage: Stage, draft: Draft): Promise<boolean> {
  if (stage.recognise || draft.call.staysJson) return false;
  try {
    return (await undoIfApplied(stage, draft)) !== draft.text;
  } catch {
    return true;
  }
}

function markedFor({ name }: Stage, { output }: ToolCall): Recognition {
  return {
    reason: `it imitates the text of ${name}`,
    text: markedAsOwn(output),
    mayBeWithheld: true,
  };
}

/** The outcome of undoing every stage on a result that was sent. */
export interface Undone {
  readonly original: string;
  /** In the chain's order: what each stage was given, and what it handed on. */
  readonly levels: readonly { stage: Stage; before: string; after: string }[];
}

/** Undoes each stage, the last one first. A preview is opened only with `opensPreviews`. */
export async function undoStages(
  call: ToolCall,
  settings: Settings,
  window: StageWindows,
  opensPreviews: boolean,
): Promise<Undone> {
  const toolsOwn = unmarked(call.output);
  if (toolsOwn !== undefined) return { original: toolsOwn, levels: [] };
  const options = settings.optionsFor(call.tool);
  const levels: Undone["levels"][number][] = [];
  let text = call.output;
  for (const stage of settings.decoders.toReversed()) {
    const isUnused = stage.withholds
      ? !opensPreviews
      : !stage.recognise && settings.excludes(call.tool);
    if (isUnused) continue;
    const before = await undoIfApplied(stage, window.draftFor(stage, { text, call, options }));
    if (stage.withholds && before !== text) return { original: before, levels: [] };
    levels.unshift({ stage, before, after: text });
    text = before;
  }
  return { original: unmarked(text) ?? text, levels };
}

/**
 * A user's stage with a wrong `undo` was discarded when this text was sent, and its `undo` would now
 * damage the text. Nothing records that, so the stage is applied again to see whether it fails.
 */
async function undoIfApplied(stage: Stage, draft: Draft): Promise<string> {
  if (stage.recognise) return stage.undo(draft);
  const wasDiscarded = async (): Promise<boolean> => "failed" in (await applyChecked(stage, draft));
  try {
    const text = await stage.undo(draft);
    if (text === draft.text) return text;
    const again = await applyChecked(stage, { ...draft, text });
    const isItsWork = "text" in again && again.text === draft.text;
    return isItsWork || !(await wasDiscarded()) ? text : draft.text;
  } catch (error) {
    if (await wasDiscarded()) return draft.text;
    throw error;
  }
}
