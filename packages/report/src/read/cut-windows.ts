import { hash } from "node:crypto";
import { MAX_HISTORY_CHARS } from "headroom";
import { count } from "../wording.ts";
import type { ContextWindow } from "./context-window.ts";
import { LeftOut, NOT_UNDERSTOOD, type Problem, type Recording } from "./recording.ts";
import { type Counts, SessionReader } from "./session-reader.ts";

/**
 * The most text held for open windows. Past it, the session used longest ago starts afresh, which
 * can only understate the saving. No model's context comes near this size.
 */
export const MAX_HELD_CHARS = MAX_HISTORY_CHARS;

/**
 * Gives, for each recording, the test of whether a text counts in the report. A text does not count
 * if it is from before `since`, or if another recording had it first, as after a fork.
 */
export function countingOnce(since = 0): (recording: Recording) => Counts {
  const firstSeenIn = new Map<string, string>();
  return ({ name }) =>
    ({ origins = [], time = Infinity }, content) => {
      const digest = origins.length > 0 ? hash("sha1", content, "base64") : "";
      const keys = origins.map((origin) => origin + digest);
      const source = keys.map((key) => firstSeenIn.get(key)).find(Boolean) ?? name;
      for (const key of keys) firstSeenIn.set(key, source);
      return source === name && time >= since;
    };
}

/** Parts a recording by session, and each session into windows. */
export async function* cutWindows(
  { name, format, entries }: Recording,
  counts: Counts,
  onProblem: (problem: Problem) => void,
): AsyncGenerator<ContextWindow> {
  const readers = new Map<string | undefined, SessionReader>();
  const byLastUse = new Set<SessionReader>();
  let heldChars = 0;
  for await (const entry of entries) {
    const { subagent } = entry;
    const reader =
      readers.get(subagent) ??
      new SessionReader(
        { name: subagent === undefined ? name : `${name} (subagent ${subagent})`, format },
        counts,
      );
    readers.set(subagent, reader);
    byLastUse.delete(reader);
    byLastUse.add(reader);
    heldChars -= reader.heldChars;
    yield* reader.read(entry);
    heldChars += reader.heldChars;
    for (const oldest of byLastUse) {
      if (heldChars <= MAX_HELD_CHARS) break;
      heldChars -= oldest.heldChars;
      byLastUse.delete(oldest);
      yield oldest.close("full");
    }
  }

  const all = [...readers.values()];
  const unread = all.reduce((sum, reader) => sum + reader.unread, 0);
  if (unread > 0 && all.every((reader) => reader.results === 0)) throw new LeftOut(NOT_UNDERSTOOD);
  if (unread > 0) {
    onProblem({
      message: `${count(unread, "record")} with a tool's result not understood; left out`,
      isError: false,
    });
  }
  for (const reader of all) yield reader.close("nothing");
}
