import type { ToolCall } from "headroom";
import type { CompactOptions } from "./compaction/compact-messages.ts";
import { hasInputStub, INPUT_STUB_OPENING } from "./compaction/inputs.ts";
import { readyToSend, replaySettingsOf, withHistoryTerms } from "./compress-messages.ts";
import { readHistory } from "./history/read-history.ts";
import { resolveOptions } from "./options.ts";
import { cacheOfSize } from "./replay/replay-cache.ts";
import { ASSUMED_TERMS } from "./request-terms.ts";

/**
 * Checks a call before its tool runs. Gives the error for the model if the input holds shorthand or
 * a stub that this history sent it, and otherwise undefined. The history may be the original or
 * what was sent; the options are those of `compressMessages`.
 *
 * @example
 * const objection = await guardMessages(history, { tool: "write_file", input });
 * const output = objection ?? (await runTool("write_file", input));
 */
export async function guardMessages(
  messages: readonly unknown[],
  call: Pick<ToolCall, "tool" | "input">,
  options?: CompactOptions,
): Promise<string | undefined> {
  const settings = resolveOptions(options, "compact");
  const history = await readyToSend(readHistory(messages, settings), settings);
  // A dry run sent the model nothing of ours.
  if (settings.dryRun) return undefined;
  const replaySettings = replaySettingsOf(settings, withHistoryTerms(ASSUMED_TERMS, history));
  const objection = await cacheOfSize(settings.cacheBytes).run(
    replaySettings,
    history.results,
    ({ session }) => session.guard(call),
    true,
  );
  if (objection !== undefined || !history.results.some(({ call }) => hasInputStub(call.input))) {
    return objection;
  }
  // A session learns of stubs only from results, and this history has one in an input.
  const session = settings.chain.session();
  await session.commit({ tool: "stub", output: `${INPUT_STUB_OPENING}1 line]` });
  return session.guard(call);
}
