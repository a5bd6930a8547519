// Gives a context window results that were written earlier: after a restart, or when it is trimmed.
import { parseFrame } from "@headroom/core";
import type { Draft, Outcome, Stage, ToolCall } from "@headroom/types";
import { applyStages, type Prepared, startOf, type Undone, undoStages } from "./chain.ts";
import type { Settings } from "./options.ts";
import type { Reading } from "./restore.ts";
import { type StageTrace, StageWindows } from "./stage-windows.ts";

/** What the stages knew when they wrote a result. */
interface Replay {
  readonly traces: readonly StageTrace[];
  /** The explanations that its header left out, because the model had them then. */
  readonly leftOut: readonly (readonly [id: string, phrase: string])[];
}

/** Records in the window the text that the model got for a call, whether or not we prepared it. */
export async function commit(
  sent: ToolCall,
  settings: Settings,
  window: StageWindows,
  prepared?: Prepared,
): Promise<void> {
  const traces = prepared?.traces;
  if (traces) return window.commit(sent, () => traces[0]?.given.call.output, traces);
  const undone = await undoStages(sent, settings, window, false).catch(() => undefined);
  await adopt({ sent, ...(undone && { undone }) }, settings, window);
}

/**
 * Records a call that the model already sees. If it could not be undone, nothing will point at it.
 */
export async function adopt(
  reading: Reading,
  settings: Settings,
  window: StageWindows,
): Promise<void> {
  const { traces } = await replay(reading, settings, window);
  window.commit(reading.sent, () => reading.undone?.original, traces);
}

/** The calls that a trim keeps, as the model will have them. */
export interface Kept {
  readonly texts: string[];
  readonly window: StageWindows;
}

/**
 * Builds a new window from the calls that survive a trim. A survivor whose base or explanation was
 * dropped is compressed again from its original. A survivor whose base comes later in its turn is
 * kept if that base is too. If the base proves to be rewritten, the work starts over without waiting
 * for bases.
 */
export async function keepSurvivors(
  survivors: readonly Reading[],
  settings: Settings,
  hasDropped: boolean,
  waitsForBases = true,
): Promise<Kept> {
  const window = new StageWindows(settings.stages, "sending");
  const texts: string[] = [];
  let waiting: { until: number; isReadable(): boolean }[] = [];
  for (const [at, reading] of survivors.entries()) {
    const { sent, undone, laterBase } = reading;
    const { traces, leftOut } = await replay(reading, settings, window);
    const isReadable = (): boolean =>
      window.canFollow(sent) && leftOut.every(([id, phrase]) => window.explains(id, phrase));
    const mustStay = !hasDropped || !undone || settings.excludes(sent.tool);
    const until = laterBase && waitsForBases ? survivors.indexOf(laterBase, at) : -1;
    const waits = !mustStay && until > at;
    if (mustStay || (!isOfUnlistedStage(undone, settings) && (waits || isReadable()))) {
      if (waits) waiting.push({ until, isReadable });
      window.commit(sent, () => undone?.original, traces);
      texts.push(sent.output);
    } else {
      const prepared = await applyStages(
        { ...sent, output: undone.original },
        settings,
        window,
        {},
      );
      await commit({ ...sent, output: prepared.result.text }, settings, window, prepared);
      texts.push(prepared.result.text);
    }
    waiting = waiting.filter((survivor) => !survivor.isReadable());
    // A like result of a later turn could resolve it too, but the model would not look there.
    if (waiting.some((survivor) => survivor.until <= at)) break;
  }
  return waiting.length > 0 ? keepSurvivors(survivors, settings, true, false) : { texts, window };
}

/**
 * Whether the text was written by a stage that keeps state and is not in `stages`. That stage
 * cannot be asked whether the text is still readable, so the text has to be written again.
 */
function isOfUnlistedStage({ levels }: Undone, { stages }: Settings): boolean {
  return levels.some(
    ({ stage, before, after }) => stage.open && before !== after && !stages.includes(stage),
  );
}

/**
 * A text does not show what each of its lines depends on, so the stages that wrote its header are
 * asked to write it again. Their findings count only if they give the same bytes.
 */
async function replay(
  { sent, undone }: Reading,
  settings: Settings,
  window: StageWindows,
): Promise<Replay> {
  const traces: StageTrace[] = [];
  const leftOut: [string, string][] = [];
  if (!undone || settings.excludes(sent.tool)) return { traces, leftOut };
  const call = { ...sent, output: undone.original };
  const shared = {
    call,
    options: settings.optionsFor(call.tool),
    definitionOf: window.definitionOf.bind(window),
  };
  let draft: Draft = { ...shared, ...startOf(call) };

  for (const { stage, before, after } of undone.levels) {
    const given: Draft = draft.text === before ? draft : { ...shared, text: before };
    traces.push({ stage, given, text: after });
    const isReplay = before !== after;
    const { notes } = parseFrame(after) ?? {};
    if (!notes || stage.open || !stage.recognise) {
      draft = isReplay ? { ...shared, text: after } : given;
      continue;
    }
    const isExplained = (id: string, phrase: string): boolean => {
      const isLeftOut = notes.some((note) => note.id === id && !note.words.includes(phrase));
      if (isLeftOut) leftOut.push([id, phrase]);
      return isLeftOut;
    };
    const outcome = await outcomeOf(stage, isReplay ? { ...given, isReplay, isExplained } : given);
    const again: Draft =
      "declined" in outcome
        ? { ...given, lines: outcome.lines ?? given.lines }
        : { ...shared, ...outcome };
    draft = again.text === after ? again : { ...shared, text: after, notes };
  }
  return { traces, leftOut };
}

async function outcomeOf(stage: Stage, draft: Draft): Promise<Outcome> {
  try {
    return await stage.apply(draft);
  } catch {
    return { declined: "it threw" };
  }
}
