import { replaySettingsOf } from "../compress-messages.ts";
import type { HistoryCall } from "../history/list-tool-calls.ts";
import { emptyResult } from "../history/result.ts";
import { toJson } from "../json.ts";
import { type MessagesOptions, resolveOptions } from "../options.ts";
import { Replay } from "../replay/replay.ts";
import { ASSUMED_TERMS } from "../request-terms.ts";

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
 *
 * @example
 * await simulateBudget(listToolCalls(history), { budget: 20_000 }); // [{ tokens: 812, isStep: false }, …]
 */
export async function simulateBudget(
  calls: readonly HistoryCall[],
  options?: MessagesOptions,
): Promise<SimulatedRequest[]> {
  const replay = new Replay(replaySettingsOf(resolveOptions(options), ASSUMED_TERMS));
  const requests: SimulatedRequest[] = [];
  for (let start = 0, turn = 0; start < calls.length; start = requests.length, turn++) {
    let end = start + 1;
    while (calls[end]?.part) end++;
    const texts = calls.slice(start, end);
    const {
      id,
      tool,
      input,
      isError = false,
      staysJson = false,
      afterCompaction = false,
    } = texts[0] as HistoryCall;
    const { isStep = false } = await replay.addTurn([
      {
        ...emptyResult({ id, tool, name: tool, input: toJson(input) }, turn),
        parts: texts.map(({ output }) => ({ text: output })),
        arrival: turn,
        isError,
        staysJson,
        afterCompaction,
        endsTurn: true,
      },
    ]);
    const tokens = Math.round(replay.tokens);
    requests.push(
      ...texts.map((_, index) => ({ tokens, isStep: isStep && index === texts.length - 1 })),
    );
  }
  return requests;
}
