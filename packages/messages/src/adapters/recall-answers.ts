import { recallWith } from "../compaction/retrieve.ts";
import { toJson } from "../json.ts";
import type { Settings } from "../options.ts";

/** What the recall tool gives: a text, and the images or files that were set aside with it. */
export interface RecallAnswer {
  readonly text: string;
  /** As they stood in the result, and so in the form that this framework sends. */
  readonly parts: readonly unknown[];
}

export async function recall(
  messages: readonly unknown[],
  args: unknown,
  settings: Settings,
): Promise<RecallAnswer> {
  const { text, media } = await recallWith(messages, args, settings);
  return { text, parts: media.map(({ part }) => part) };
}

interface Call {
  readonly id: unknown;
  readonly input: unknown;
}

interface Waiting {
  /** Undefined if conversations with different answers wait under one key. */
  readonly answer: RecallAnswer | undefined;
  readonly calls: number;
}

/** Bounds the answers to calls that never run. */
const MAX_WAITING = 200;

/*
 * A framework shows a tool the stored history, but other middleware may have changed that before it
 * reached ours, as a redactor does. Recall must give what the model could have seen, and no more. So
 * our middleware answers a call of the recall tool when it sees the model make it, and leaves the
 * answer here for the tool.
 */
const waiting = new Map<string, Waiting>();

const keyOf = ({ id, input }: Call): string => `${id} ${toJson(input)}`;

/**
 * Works out the answer to a recall call in the model's reply, and keeps it for the tool. `messages`
 * is the history as our middleware got it.
 */
export async function noteCall(
  call: Call & { readonly tool: unknown },
  messages: readonly unknown[],
  settings: Settings,
): Promise<void> {
  if (call.tool !== settings.recallToolName) return;
  // A failure here must not cost the model's reply. The tool meets it again, and reports it.
  const answer = await recall(messages, call.input, settings).catch(() => undefined);
  if (!answer) return;
  const key = keyOf(call);
  // Some servers number their calls from 0 in every conversation.
  const other = waiting.get(key);
  const isClash = other !== undefined && toJson(other.answer) !== toJson(answer);
  waiting.set(key, { answer: isClash ? undefined : answer, calls: (other?.calls ?? 0) + 1 });
  const [oldest = ""] = waiting.keys();
  if (waiting.size > MAX_WAITING) waiting.delete(oldest);
}

/** The answer that `noteCall` left for this call, if any. */
export function takeAnswer(call: Call): RecallAnswer | undefined {
  const key = keyOf(call);
  const { answer, calls = 0 } = waiting.get(key) ?? {};
  if (calls > 1) waiting.set(key, { answer, calls: calls - 1 });
  else waiting.delete(key);
  return answer;
}

/** Answers a call of the recall tool. It reads `stored` if no middleware of ours saw the call made. */
export async function answerCall(
  call: Call,
  stored: readonly unknown[],
  settings: Settings,
): Promise<RecallAnswer> {
  return takeAnswer(call) ?? recall(stored, call.input, settings);
}
