// Without the plugin, OpenCode 1 would send every original again: several windows' worth, which is
// too much even for its summary. So each result that is set aside also gets the host's own mark of
// a cleared result. The host keeps its text, and the plugin looks past the mark.
import { originalsOf } from "../paths.ts";
import type { Client, Message, Part, ToolPart } from "./host.ts";

/** Marks the stored results that `compacted` no longer holds whole, and says once where they are. */
export async function markCleared(
  client: Client,
  stored: readonly Message[],
  compacted: readonly Message[],
): Promise<void> {
  const now = Date.now();
  const outputs = new Map(compacted.flatMap(toolsIn).map(({ id, state }) => [id, state.output]));
  const marked = stored
    .flatMap(toolsIn)
    .filter(({ id, state }) => state.status === "completed" && outputs.get(id) !== state.output)
    .filter(({ state }) => !state.time?.compacted)
    .map((part) => ({
      ...part,
      state: {
        ...part.state,
        time: { ...part.state.time, compacted: now },
        metadata: { ...part.state.metadata, clearedByHeadroom: true },
      },
    }));
  if (marked.length === 0) return;

  const hasNote = stored.some(({ parts }) =>
    parts.some(({ metadata }) => metadata?.noteByHeadroom),
  );
  const lastPart = stored.find(({ info }) => info.role === "user")?.parts.at(-1);
  const notes = lastPart && !hasNote ? [noteAfter(lastPart, now)] : [];
  for (const part of [...notes, ...marked]) {
    // The client that plugins get has no method for this route.
    await client._client.patch({
      url: `/session/${part.sessionID}/message/${part.messageID}/part/${part.id}`,
      body: part,
      headers: { "content-type": "application/json" },
      throwOnError: true,
    });
  }
}

function noteAfter({ id, sessionID, messageID }: Part, now: number): Part & { text: string } {
  const text = `[Old tool results in this conversation have been cleared. They are whole in ${originalsOf(sessionID, 1)}]`;
  const metadata = { noteByHeadroom: now };
  return { id: `${id}h`, sessionID, messageID, type: "text", synthetic: true, text, metadata };
}

/** The history without our marks and note, but for those up to `after`, which the model has seen. */
export function withoutMarks(history: readonly Message[], after: number): Message[] {
  const isOurs = ({ state }: Partial<ToolPart>): boolean =>
    state?.metadata?.clearedByHeadroom === true && (state.time?.compacted ?? 0) > after;
  return history.map((message) => ({
    ...message,
    parts: message.parts
      .filter(({ metadata }) => !(Number(metadata?.noteByHeadroom) > after))
      .map((part) => (isOurs(part) ? uncleared(part) : part)),
  }));
}

/** For recall, which also reaches the results that the host itself has cleared. */
export function withNothingCleared(stored: readonly Message[]): Message[] {
  return stored.map((message) => ({ ...message, parts: message.parts.map(uncleared) }));
}

function uncleared(part: Part): Part {
  const { state } = part as Partial<ToolPart>;
  if (!state?.time?.compacted) return part;
  const { compacted, ...time } = state.time;
  return { ...part, state: { ...state, time } } as ToolPart;
}

function toolsIn({ parts }: Message): ToolPart[] {
  return parts.filter((part): part is ToolPart => part.type === "tool");
}
