import { fieldsOf, stringOf } from "@headroom/core";
import { RECALL_TOOL_NAME } from "headroom";
import { hasStub } from "./compaction/stand-ins.ts";
import { afterStep, editsToSetAside, REASONING_LEFT_OUT } from "./compaction/step.ts";
import { editsToWrite, mayHoldOwnText, restored } from "./history/originals.ts";
import { type History, readHistory } from "./history/read-history.ts";
import { redacted } from "./history/redact.ts";
import { type Result, type Sent, textAsItStands } from "./history/result.ts";
import { type Edit, withEdits } from "./json.ts";
import { type MessagesOptions, resolveOptions, type Settings } from "./options.ts";
import type { ReplaySettings } from "./replay/replay.ts";
import { cacheOfSize } from "./replay/replay-cache.ts";
import { ASSUMED_TERMS, type RequestTerms } from "./request-terms.ts";
import { hasUnknownSize } from "./shapes/media.ts";
import { type MessagesStats, statsOf } from "./stats.ts";
import { lastFormat1Arrival } from "./stored-formats.ts";

export interface CompressedMessages<Message> {
  /** A new list. Whatever did not change is shared with the input. */
  readonly messages: Message[];
  readonly stats: MessagesStats;
}

/**
 * Compresses the tool results in a history, and withholds nothing unless given a budget. Keep the
 * originals and pass the whole history on every turn: earlier results come out the same each time.
 *
 * @example
 * const { messages, stats } = await compressMessages(history, { budget: 20_000 });
 * await client.messages.create({ model, max_tokens, tools, messages });
 */
export async function compressMessages<Message>(
  messages: readonly Message[],
  options?: MessagesOptions,
): Promise<CompressedMessages<Message>> {
  const settings = resolveOptions(options);
  const compressed = await compressWith(messages, settings, ASSUMED_TERMS);
  settings.report(compressed.stats);
  return compressed;
}

/** `compressMessages` for an adapter, which knows the request and does its own reporting. */
export async function compressWith<Message>(
  messages: readonly Message[],
  settings: Settings,
  terms: RequestTerms,
): Promise<CompressedMessages<Message>> {
  const read = readHistory(messages, settings, terms);
  // The caller's loop may push its next message before this call has been awaited.
  const given = [...messages];
  const history = await readyToSend(read, settings);
  const { messages: sent, results, reasons } = await send(given, history, settings, terms);
  return { messages: sent, stats: statsOf(results, history, reasons) };
}

/** The history redacted, with its untouched results marked, and restored if the options need that. */
export async function readyToSend(
  read: History,
  { chain, redact, budget, untouched }: Settings,
  needsOriginals = budget !== undefined || redact !== undefined,
): Promise<History> {
  // Format 1's pointers hold only while the lines before them stay as that release sent them.
  const lastOld = lastFormat1Arrival(read.results);
  const lastStub = budget === undefined ? -1 : read.results.findLastIndex(hasStub);
  const results = read.results.map((result, index) => {
    const { call, place, arrival } = result;
    const isUntouched =
      place !== undefined &&
      (arrival <= lastOld || Boolean(untouched?.({ id: call.id, tool: call.tool, at: place.at })));
    const precedesStub = index < lastStub;
    return isUntouched || precedesStub ? { ...result, isUntouched, precedesStub } : result;
  });
  const marked = { ...read, results };
  const history = needsOriginals && mayHoldOwnText(marked) ? await restored(marked, chain) : marked;
  return redact ? redacted(history, redact) : history;
}

interface Sending<Message> {
  readonly messages: Message[];
  /** The history's results, each with `sent`. */
  readonly results: readonly Result[];
  readonly reasons: readonly string[];
}

/** Replays a history, and writes what is sent for each result into a copy of its messages. */
export async function send<Message>(
  messages: readonly Message[],
  history: History,
  settings: Settings,
  requestTerms: RequestTerms,
): Promise<Sending<Message>> {
  const terms = withHistoryTerms(requestTerms, history);
  const replaySettings = replaySettingsOf(settings, terms);
  const replayed = await cacheOfSize(settings.cacheBytes).run(
    replaySettings,
    history.results,
    (replay) => replay.replayed(history.results.length),
  );
  const results = history.results.map((result, index) => ({
    ...result,
    sent: replayed.results[index]?.sent as Sent,
  }));

  const edits = [
    ...results.flatMap(settings.dryRun ? editsToRedact : editsToSend),
    ...[...history.unpaired, ...history.leftAlone].flatMap(editsToRedact),
  ];
  const stepEnd = results
    .slice(0, replayed.lastStep)
    .reduce((end, { place }) => Math.max(end, (place?.at ?? -1) + 1), 0);
  const stepped = stepEnd > 0 ? afterStep(messages, edits, history, stepEnd) : undefined;

  const { unknown } = history;
  const bar = settings.budget !== undefined && reasonNotToWithhold(terms);
  const reasons = [
    unknown.length > 0 &&
      `left as they came: ${unknown.length} of the messages, the first at position ${unknown[0]}, whose shape is not known; the shapes option can add it`,
    terms.serverControl &&
      `references are off: with ${terms.serverControl}, the server decides what the model sees`,
    bar && `the budget is off: ${bar}`,
    replaySettings.budget && uncountedReason(messages, history),
    replayed.hold && `over budget, but no step: ${replayed.hold}`,
    stepped?.hasLostReasoning && REASONING_LEFT_OUT,
  ].filter((reason) => typeof reason === "string");
  return {
    messages: stepped && !settings.dryRun ? stepped.messages : withEdits(messages, edits),
    results,
    reasons,
  };
}

function editsToSend(result: Result): Edit[] {
  const { texts, standIn } = result.sent as Sent;
  return standIn ? editsToSetAside(result, standIn.text) : editsToWrite(result, texts);
}

/** The edits that give a result its redacted or restored texts, and compress nothing. */
export function editsToRedact(result: Result): Edit[] {
  return editsToWrite(result, result.parts.map(textAsItStands));
}

export function withHistoryTerms(terms: RequestTerms, { hasSeveralAgents }: History): RequestTerms {
  return hasSeveralAgents
    ? { ...terms, serverControl: terms.serverControl ?? "multi_agent" }
    : terms;
}

export function replaySettingsOf(settings: Settings, terms: RequestTerms): ReplaySettings {
  const { chain, standalone, allowSignedEdits, excludes, protects, recallToolName } = settings;
  const isStandalone = terms.serverControl !== undefined;
  const tokens = reasonNotToWithhold(terms) ? undefined : settings.budget;
  const providerDropsThinking = terms.allowsSignedEdits;
  const budgetKey = tokens && [tokens, allowSignedEdits, providerDropsThinking, settings.stepKey];
  return {
    key: JSON.stringify([settings.key, isStandalone, budgetKey]),
    chain: isStandalone ? standalone : chain,
    standalone,
    budget:
      tokens === undefined
        ? undefined
        : {
            tokens,
            allowSignedEdits,
            providerDropsThinking,
            excludes,
            protects,
            wayBack: { tool: recallToolName },
          },
  };
}

/** Why nothing may be withheld from this request. */
export function reasonNotToWithhold({
  serverControl,
  hasRecallTool,
}: RequestTerms): string | undefined {
  if (serverControl) return `with ${serverControl}, the server has the last word`;
  if (hasRecallTool) return undefined;
  return `the request lacks the recall tool, ${RECALL_TOOL_NAME}, so there would be no way back`;
}

/** Names what takes room in the context that a step can only guess at, or not see at all. */
export function uncountedReason(
  messages: readonly unknown[],
  { results }: History,
): string | undefined {
  const guessed = results.flatMap(({ media }) => media.filter(hasUnknownSize)).length;
  const screenshots = messages
    .map(fieldsOf)
    .filter((message) =>
      [message, fieldsOf(message.additional_kwargs)].some(({ type }) =>
        /^computer_call_(output|result)$/.test(stringOf(type) ?? ""),
      ),
    ).length;
  const kinds = [
    guessed > 0 &&
      `${guessed} of the results' parts, which are links to files or of an unknown kind`,
    screenshots > 0 &&
      `${screenshots} of the computer tool's screenshots, which OpenAI takes only as images`,
  ].filter(Boolean);
  return kinds.length > 0 ? `cannot be counted: ${kinds.join("; ")}` : undefined;
}
