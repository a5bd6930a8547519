// Sends one window's results through the chain, counts their tokens, and restores them.
import {
  type Headroom,
  isSameContent,
  messageOf,
  type ProcessResult,
  type Session,
  type StageName,
} from "headroom";
import { countTokens } from "./count-tokens.ts";
import type { Recovered } from "./recover-originals.ts";
import type { Tokens } from "./report.ts";

/** Stands in the stages' figures for the line that marks a tool's imitation of our text. */
const MARK = "mark";

interface Measured {
  readonly result: ProcessResult;
  /** As compression alone would send it. */
  readonly compressed: string;
  readonly tokens: Tokens;
  /** Of what the model was really sent, if the recording was made with Headroom on. */
  readonly tokensRecorded: number | undefined;
  readonly savedByStage: ReadonlyMap<StageName, number>;
}

export interface Replayed extends Recovered, Measured {
  /** Why what was sent did not give the original back, if it did not. */
  readonly failure?: string | undefined;
}

export async function replayWindow(
  results: readonly Recovered[],
  headroom: Headroom,
): Promise<Replayed[]> {
  const session = headroom.session();
  const replayed: Replayed[] = [];
  for (const each of results) replayed.push({ ...each, ...(await measure(session, each)) });

  const errors = new Map<number, string>();
  const restored = await headroom.restore(
    replayed.map(({ original, result }) => ({ ...original, output: result.text })),
    { onError: (error, index) => errors.set(index, messageOf(error)) },
  );
  return replayed.map((each, index) => {
    const isRestored =
      each.isStranded || isSameContent(each.original.output, restored[index] ?? "");
    const failure = errors.get(index) ?? "it differs from the original";
    return isRestored ? each : { ...each, failure };
  });
}

/** Counts the tokens after each stage that changed the text. */
async function measure(
  session: Session,
  { original, recorded, isStranded }: Recovered,
): Promise<Measured> {
  const texts: Array<[StageName, string]> = [];
  let result: ProcessResult = { text: original.output, lossless: true, steps: [], references: [] };
  if (isStranded) await session.commit(original);
  else result = await session.process(original, { onStage: (...step) => texts.push(step) });
  const compressed = texts.findLast(([, text]) => result.lossless || text !== result.text)?.[1];

  // The model gets only the preview of a withheld result, so the other stages saved it nothing.
  if (!result.lossless) texts.splice(0, texts.length, ["persist", result.text]);
  else if (texts.length === 0 && result.text !== original.output) texts.push([MARK, result.text]);
  const tokensBefore = countTokens(original.output);
  const savedByStage = new Map<StageName, number>();
  let tokensAfter = tokensBefore;
  for (const [name, text] of texts) {
    const tokens = countTokens(text);
    savedByStage.set(name, tokensAfter - tokens);
    tokensAfter = tokens;
  }
  const tokensLossless = result.lossless ? tokensAfter : tokensBefore;
  return {
    result,
    compressed: compressed ?? original.output,
    savedByStage,
    tokens: { tokensBefore, tokensLossless, tokensAfter },
    tokensRecorded: recorded === undefined ? undefined : countTokens(recorded),
  };
}
