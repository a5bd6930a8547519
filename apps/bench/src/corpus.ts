import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { readSessions } from "@headroom/report";
import { type Headroom, HeadroomError, type ProcessResult, type ToolCall } from "headroom";

export interface Recording {
  /** The folder it came from, or for a conversation its file. */
  readonly set: string;
  /** The part of its file's name before `--`. */
  readonly kind: string;
  readonly calls: readonly ToolCall[];
  readonly compactedBefore: readonly number[];
}

const MIN_DOCUMENT_CHARS = 10_000;

/** Reads the `sessions`, `outputs` and `conversations` folders, or else all that `folder` holds. */
export async function readCorpus(folder: string): Promise<Recording[]> {
  const sets = ["sessions", "outputs"].filter((set) => existsSync(join(folder, set)));
  const recordings: Recording[] = [];
  for (const set of sets.length > 0 ? sets : [""]) {
    for (const { name, calls, compactedBefore } of await readSessions([join(folder, set)])) {
      const kind = basename(name).split(/--|\./)[0]!;
      recordings.push({ set: set || basename(folder), kind, calls, compactedBefore });
    }
  }
  const conversations = join(folder, "conversations");
  for (const name of existsSync(conversations) ? readdirSync(conversations).sort() : []) {
    const path = join(conversations, name);
    const [session] = await readSessions([path]);
    recordings.push({
      set: name,
      kind: "",
      calls: session?.calls ?? documentsIn(path),
      compactedBefore: [],
    });
  }
  if (recordings.length > 0) return recordings;
  throw new HeadroomError("INVALID_INPUT", `${folder} holds no tool results.`);
}

/** A conversation without tool results is measured on the long documents that its user pasted. */
function documentsIn(path: string): ToolCall[] {
  const conversation = JSON.parse(readFileSync(path, "utf8"));
  const messages: { role: string; content: unknown }[] = conversation.messages ?? conversation;
  return messages.flatMap(({ role, content }) =>
    role === "user" && typeof content === "string" && content.length >= MIN_DOCUMENT_CHARS
      ? { tool: "user message", output: content }
      : [],
  );
}

export async function replay(
  headroom: Headroom,
  { calls, compactedBefore }: Recording,
): Promise<ProcessResult[]> {
  const session = headroom.session();
  const results: ProcessResult[] = [];
  for (const [index, call] of calls.entries()) {
    if (compactedBefore.includes(index)) session.forget();
    results.push(await session.process(call));
  }
  return results;
}
