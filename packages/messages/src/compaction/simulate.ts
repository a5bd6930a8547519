import { VOUCHED } from "../adapters/request-terms.ts";
import type { HistoryCall } from "../history/list-tool-calls.ts";
import { toJson } from "../json.ts";
import { type MessagesOptions, resolveOptions } from "../options.ts";
import { replaySettingsOf } from "../replay/plan-edits.ts";
import { Replay } from "../replay/replay.ts";

/** The context as it stands after one call. */
export interface SimulatedRequest {
  /** An estimate of all the results that the model sees, as sent. */
  readonly tokens: number;
  /** Results were set aside, so this request does not extend the one before. */
  readonly isStep: boolean;
}

/**
 * What a conversation would have carried with these options, had a request followed each call.
 * Gives one figure for each item of `calls`.
 */
export async function simulateBudget(
  calls: readonly HistoryCall[],
  options?: MessagesOptions,
): Promise<SimulatedRequest[]> {
  const replay = new Replay(replaySettingsOf(resolveOptions(options), VOUCHED));
  const requests: SimulatedRequest[] = [];
  let turn = 0;
  for (const [index, call] of calls.entries()) {
    const { id, tool, input, output, isError = false, part = 0, afterCompaction = false } = call;
    if (part === 0) turn++;
    const verdict = await replay.add({
      id,
      tool,
      input: toJson(input),
      output,
      content: undefined,
      isError,
      part,
      arrival: turn,
      turn,
      afterCompaction,
      endsTurn: !calls[index + 1]?.part,
      room: undefined,
      isSigned: false,
      isUserText: false,
      isAlone: false,
      isLate: false,
      isUntouched: false,
    });
    requests.push({ tokens: Math.round(replay.tokens), isStep: verdict === "step" });
  }
  return requests;
}
