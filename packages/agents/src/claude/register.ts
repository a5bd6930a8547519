// The Claude Code mod's entry point: which of the host's events lead to which work of `Mod`.
import { hostOf, type On } from "./host.ts";
import { Mod } from "./mod.ts";
import { RECALL_TOOL } from "./recall.ts";
import { drawnError } from "./screen.ts";

/** The ways in of the messages that a compaction must find in the transcript. */
const LASTING_DOORS = ["prompt", "tool-result", "tool-message", "delivery"];

export function register(on: On): void {
  // The host awaits `session.start` before any turn. Rows that come earlier need no work.
  let mod: Mod | undefined;

  on("session.start", async ($, e, next) => {
    mod = new Mod(hostOf($));
    await mod.offerRecall();
    return next(e);
  });

  on("session.end", (_$, e, next) => {
    mod?.endConversation();
    return next(e);
  });

  // A note added here goes with the turn's first request. One added at a step goes with the next.
  on("prompt.submit", async (_$, e, next) => {
    await mod?.beforePrompt();
    return next(e);
  });

  on("turn.step", async function* (_$, e, next) {
    await mod?.beforeRequest(e.agentId);
    return yield* next(e);
  });

  on("turn.complete", async (_$, e, next) => {
    await mod?.endTurn(e.agentId);
    return next(e);
  });

  on("session.append", { door: "response" }, (_$, e, next) => {
    mod?.noteCalls(e);
    return next(e);
  });

  on("session.append", { door: "tool-result" }, async (_$, e, next) => {
    const content = await mod?.compressResults(e);
    await mod?.keepToBudget(e.agentId);
    return next(content ? { ...e, message: { ...e.message, content } } : e);
  });

  on("session.append", { door: LASTING_DOORS }, (_$, e, next) => {
    if (mod) mod.loop(e.agentId).lastUuid = e.uuid;
    return next(e);
  });

  on("session.compact", (_$, e, next) => (mod ? mod.compact(e, next) : next(e)));

  // This is for `tool.offer`. An older host has no such event, and refuses a mod that names it.
  on("tool.*", { tool: RECALL_TOOL }, async (_$, e, next) => {
    const answer = await next(e);
    if (mod && answer.isOffered) mod.loop(e.agentId).wasOfferedRecall = true;
    return answer;
  });

  // An answer at this event needs no permission.
  on("tool.call", { tool: RECALL_TOOL }, async (_$, { tool, tool_use_id, agentId, ...args }) => ({
    result: await mod?.recall(agentId, args),
  }));

  on("tool.check", async (_$, e, next) => {
    const reason = await mod?.guard(e);
    return reason === undefined ? next(e) : { decision: "deny", reason };
  });

  on("ui.render", { component: ["ToolUse", "ToolResult"] }, async (_$, e, next) => {
    const output = await mod?.originalOutput(e);
    if (output === undefined) return next(e);
    if (e.component === "ToolResult" && e.props.isErrored)
      return drawnError(String(output), e.props.isExpanded);
    return next({ ...e, props: { ...e.props, output } });
  });
}
