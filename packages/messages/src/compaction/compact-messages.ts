import {
  type CompressedMessages,
  editsToRedact,
  readyToSend,
  reasonNotToWithhold,
  send,
  uncountedReason,
  withHistoryTerms,
} from "../compress-messages.ts";
import { type History, readHistory } from "../history/read-history.ts";
import { type Result, type Sent, textAsItStands, tokensAsItStands } from "../history/result.ts";
import { withEdits } from "../json.ts";
import { type MessagesOptions, resolveOptions, type Settings } from "../options.ts";
import { ASSUMED_TERMS } from "../request-terms.ts";
import { type MessagesStats, statsOf } from "../stats.ts";
import { contextCounter } from "./context-size.ts";
import { withShortIds } from "./fold.ts";
import { followsStep, Plan } from "./plan.ts";
import { afterStep, REASONING_LEFT_OUT, reasonToHoldStep } from "./step.ts";

export interface CompactOptions extends MessagesOptions {
  /** Estimated tokens of the newest calls, which stay whole. Default 8,000. */
  readonly keep?: number | undefined;
  /** Where the uncompacted history is kept, such as a transcript's path. One stub names it. */
  readonly originalsAt?: string | undefined;
}

export interface CompactStats extends MessagesStats {
  /** Estimates of the whole history: words, reasoning, inputs and results. */
  readonly context: { readonly tokensBefore: number; readonly tokensAfter: number };
}

export interface CompactedMessages<Message> extends CompressedMessages<Message> {
  readonly stats: CompactStats;
}

const DEFAULT_KEEP = 8000;
const NOTHING_TO_GAIN =
  "what is old must stay, is set aside already, or is no longer than its stub would be";

/**
 * Makes room in a full context without a summary. Every word of the user and the model stays, and
 * old results and long inputs become stubs. Keep the history that you passed: the recall tool reads
 * from it, and must be among the model's tools. Takes its own output too, with later turns added.
 *
 * @example
 * const { messages, stats } = await compactMessages(history, { keep: 8000 });
 * await retrieveFromMessages(history, { id: stats.setAside[0].id }); // the first result, whole
 */
export async function compactMessages<Message>(
  messages: readonly Message[],
  options?: CompactOptions,
): Promise<CompactedMessages<Message>> {
  const settings = { ...resolveOptions(options, "compact"), budget: undefined };
  const read = readHistory(messages, settings);
  const given = [...messages];
  const history = await readyToSend(read, settings, true);
  const tokensOfContext = contextCounter(history);
  const tokensBefore = tokensOfContext(given);

  const hold =
    reasonNotToWithhold(withHistoryTerms(ASSUMED_TERMS, history)) ??
    reasonToHoldStep(history.thinking, {
      allowSignedEdits: settings.allowSignedEdits,
      providerDropsThinking: false,
    });
  const step = hold ? undefined : await takeStep(given, history, settings, options ?? {});
  const tokensAfter = step ? tokensOfContext(step.messages) : tokensBefore;
  const isTaken = step !== undefined && tokensAfter < tokensBefore;

  const everyResult = [...history.results, ...history.unpaired, ...history.leftAlone];
  const stats = isTaken
    ? { ...step.stats, context: { tokensBefore, tokensAfter } }
    : {
        ...statsOf(history.results.map(sentAsItStands), history, [
          `no step: ${hold ?? NOTHING_TO_GAIN}`,
        ]),
        context: { tokensBefore, tokensAfter: tokensBefore },
      };
  settings.report(stats);
  const isSent = isTaken && !settings.dryRun;
  return {
    messages: isSent ? step.messages : withEdits(given, everyResult.flatMap(editsToRedact)),
    stats,
  };
}

/**
 * Takes one step. Gives `undefined` if that would change no result and no input, since the step
 * would then only lose the model's reasoning.
 */
async function takeStep<Message>(
  given: readonly Message[],
  history: History,
  settings: Settings,
  { keep = DEFAULT_KEEP, originalsAt }: CompactOptions,
): Promise<CompressedMessages<Message> | undefined> {
  const plan = new Plan(settings, history, keep);
  plan.make(given, originalsAt);
  if (plan.setAside.length === 0 && followsStep(history)) return undefined;
  const { messages, hasLostReasoning } = afterStep(given, plan.edits, history, given.length);
  const unchanged = new Set(given);
  // Call ids are shortened only in built-in shapes: a caller's shape may keep copies of them
  // anywhere.
  const folds = settings.shapes.length === 0 ? plan.folds : [];
  const stubbed = withShortIds(messages, folds, history, (message) => !unchanged.has(message));

  // What stays is compressed as any history is, so that later requests extend this one.
  const staying = history.results
    .filter((result) => result.arrival >= 0 && !plan.removed.has(result))
    .sort((left, right) => left.arrival - right.arrival);
  const read = readHistory(stubbed, settings);
  const marked = read.results.map((result) => ({
    ...result,
    isUntouched: staying[result.arrival]?.isUntouched ?? false,
  }));
  const sending = await send(
    stubbed,
    { ...read, results: marked },
    { ...settings, dryRun: false },
    ASSUMED_TERMS,
  );

  const sentFor = new Map(
    sending.results.map(({ arrival, sent }) => [staying[arrival], sent as Sent]),
  );
  const results = history.results.map((result): Result => {
    const asItCame = sentAsItStands(result).sent as Sent;
    const sent = plan.withheld.get(result) ?? sentFor.get(result) ?? asItCame;
    return { ...result, sent: { ...sent, tokensBefore: asItCame.tokensBefore } };
  });
  const reasons = [
    ...sending.reasons,
    uncountedReason(given, history),
    hasLostReasoning && REASONING_LEFT_OUT,
  ];
  const stats = statsOf(
    results,
    history,
    reasons.filter((reason) => typeof reason === "string"),
  );
  if (plan.setAside.length === 0 && stats.tokensAfter >= stats.tokensBefore) return undefined;
  return { messages: sending.messages, stats: { ...stats, setAside: plan.setAside } };
}

function sentAsItStands(result: Result): Result {
  const texts = result.parts.map(textAsItStands);
  const tokens = tokensAsItStands(result);
  return { ...result, sent: { texts, tokensBefore: tokens, tokens, references: 0, failures: [] } };
}
