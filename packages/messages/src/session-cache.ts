import type { Session } from "headroom";
import { type Entry, toToolCall } from "./entry.ts";
import type { Chain } from "./options.ts";

/** Everything that decides what is sent for one text, apart from the texts before it. */
export interface Job
  extends Pick<Entry, "id" | "tool" | "input" | "output" | "isError" | "afterCompaction" | "part"> {
  /** A rewrite is usable only if it fits in this many characters as a JSON string. */
  readonly room: number | undefined;
}

export interface Outcome {
  /** Absent when the text goes as it came. */
  readonly text: string | undefined;
  readonly references: number;
  readonly failures: readonly string[];
}

interface Conversation {
  readonly key: string;
  readonly session: Session;
  readonly jobs: Job[];
  readonly outcomes: Outcome[];
  chars: number;
}

/** Stands for the objects around each text, so that many tiny results count for something. */
const CHARS_PER_JOB = 256;

/**
 * Keeps the sessions of recent histories alive, so that a history that has grown pays only for its
 * new results. Matching compares the texts themselves, so a hit gives what a fresh session would.
 */
export class SessionCache {
  /** Least recently used first. */
  readonly #conversations = new Set<Conversation>();
  readonly #maxConversations: number;
  readonly #maxChars: number;
  #chars = 0;

  constructor(limits: { readonly conversations: number; readonly chars: number }) {
    this.#maxConversations = limits.conversations;
    this.#maxChars = limits.chars;
  }

  async run(chain: Chain, jobs: readonly Job[]): Promise<Outcome[]> {
    if (jobs.length === 0) return [];
    // While it is in use a conversation is out of the cache, so no other call can extend it too.
    const conversation = this.#take(chain.key, jobs) ?? {
      key: chain.key,
      session: chain.headroom.session(),
      jobs: [],
      outcomes: [],
      chars: 0,
    };
    for (const job of jobs.slice(conversation.jobs.length)) {
      const outcome = await runJob(conversation.session, job);
      conversation.jobs.push(job);
      conversation.outcomes.push(outcome);
      conversation.chars +=
        CHARS_PER_JOB + job.output.length + (job.input?.length ?? 0) + (outcome.text?.length ?? 0);
    }
    this.#keep(conversation);
    return conversation.outcomes.slice(0, jobs.length);
  }

  /** The longest conversation that starts with these jobs, or that they start with. */
  #take(key: string, jobs: readonly Job[]): Conversation | undefined {
    let best: Conversation | undefined;
    for (const candidate of this.#conversations) {
      if (candidate.key !== key || candidate.jobs.length <= (best?.jobs.length ?? 0)) continue;
      if (agree(candidate.jobs, jobs)) best = candidate;
    }
    if (best) this.#drop(best);
    return best;
  }

  #keep(conversation: Conversation): void {
    if (conversation.chars > this.#maxChars) return;
    this.#conversations.add(conversation);
    this.#chars += conversation.chars;
    for (const oldest of this.#conversations) {
      if (this.#conversations.size <= this.#maxConversations && this.#chars <= this.#maxChars)
        break;
      this.#drop(oldest);
    }
  }

  #drop(conversation: Conversation): void {
    this.#conversations.delete(conversation);
    this.#chars -= conversation.chars;
  }
}

/** Compares from the end, where two branches of one conversation differ. */
function agree(left: readonly Job[], right: readonly Job[]): boolean {
  for (let index = Math.min(left.length, right.length) - 1; index >= 0; index--) {
    if (!isSameJob(left[index] as Job, right[index] as Job)) return false;
  }
  return true;
}

function isSameJob(left: Job, right: Job): boolean {
  return (
    left.id === right.id &&
    left.tool === right.tool &&
    left.isError === right.isError &&
    left.afterCompaction === right.afterCompaction &&
    left.room === right.room &&
    left.input === right.input &&
    left.output === right.output
  );
}

async function runJob(session: Session, job: Job): Promise<Outcome> {
  if (job.afterCompaction) session.forget();
  const { text, references, steps } = await session.process(toToolCall(job));
  const failures = steps
    .filter((step) => step.failed)
    .map((step) => `${step.name} failed on a result of ${job.tool}: ${step.reason}`);
  if (text !== job.output) {
    if (job.room === undefined || JSON.stringify(text).length <= job.room) {
      return { text, references: references.length, failures };
    }
    // The session has recorded lines that the model will not receive.
    session.forget();
  }
  return { text: undefined, references: 0, failures };
}
