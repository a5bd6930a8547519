// From the host's rows to `compactMessages` and back. A row that is handed back with its handle
// stays whole. Any other is rebuilt from its text, and loses what the host had attached after it.
import {
  compactMessages,
  compressMessages,
  type MessagesOptions,
  restoreMessages,
} from "@headroom/messages";
import { type Block, isToolResult, isToolUse, type Message, type Row, textsOf } from "./host.ts";
import type { Transcript } from "./transcript.ts";

/** The host shows a mod no more rows than this. */
const MAX_ROWS = 4096;
/** A compaction that leaves more of the conversation than this is not worth its cost in cache. */
const MAX_SHARE_LEFT = 0.85;

export interface Compaction {
  readonly rows: Row[];
  readonly setAside: number;
  readonly tokensSetAside: number;
}

/** A message for the library. Its rows are given by position, or their text would be counted too. */
interface Linked extends Message {
  /** The row that it was made from. */
  readonly row?: number;
  /** It stands for what the host attached to these rows. */
  readonly attachedTo?: readonly number[];
}

/**
 * Gives nothing if a compaction would free too little, or if the host may not have shown every row.
 * Throws if something could not be recalled afterwards.
 */
export async function compactRows(
  rows: readonly Row[],
  transcript: Transcript,
  options: MessagesOptions & { keep: number },
): Promise<Compaction | undefined> {
  if (rows.length >= MAX_ROWS) return undefined;
  const history = toMessages(rows, transcript);
  const { messages, stats } = await compactMessages(history, {
    ...options,
    originalsAt: transcript.path,
  });
  const { tokensBefore, tokensAfter } = stats.context;
  if (stats.setAside.length === 0 || tokensAfter > tokensBefore * MAX_SHARE_LEFT) return undefined;
  return {
    rows: toRows(messages, new Set(history), rows, transcript),
    setAside: stats.setAside.length,
    tokensSetAside: tokensBefore - tokensAfter,
  };
}

/**
 * The host's summary keeps the last turn's results and drops what they point at, so those are
 * written anew first. Changing them afterwards would lose the skills and files that it puts back.
 */
export async function withLastTurnAlone(
  rows: readonly Row[],
  transcript: Transcript,
  options: MessagesOptions,
): Promise<readonly Row[]> {
  const history = toMessages(rows, transcript);
  const reply = history.findLastIndex(({ role }) => role === "assistant");
  if (reply < 0) return rows;
  const restored = await restoreMessages(history, { onError() {} });
  if (restored.every((message, at) => at < reply || message === history[at])) return rows;
  const [, ...results] = (await compressMessages(restored.slice(reply), options)).messages;
  const earlier = rows.slice(0, rows.findLastIndex(({ role }) => role === "assistant") + 1);
  return [...earlier, ...toRows(results, new Set(history), rows, transcript)];
}

/** Results are taken from the transcript, which has their images, and has those that were cleared. */
function toMessages(rows: readonly Row[], transcript: Transcript): Linked[] {
  const messages: Linked[] = [];
  let attachedTo: number[] = [];
  for (const [index, row] of rows.entries()) {
    const content = blocksOf(row, transcript);
    const previous = messages.at(-1);
    // The host has a row for each block of a reply, and an empty one for its thinking.
    if (row.role === "assistant" && previous?.role === "assistant") {
      messages[messages.length - 1] = { ...previous, content: [...previous.content, ...content] };
    } else if (content.length > 0 || row.role === "user") {
      messages.push({ role: row.role, content, row: index });
    }
    if (transcript.attachedTo(row.handle).length > 0) attachedTo.push(index);
    // Nothing may come between calls and their results.
    const next = rows[index + 1];
    const goesOn =
      next?.toolResults?.length || (row.role === "assistant" && next?.role === "assistant");
    if (attachedTo.length > 0 && !goesOn) {
      const text = attachedText(attachedTo, rows, transcript);
      messages.push({ role: "user", content: [textBlock(text)], attachedTo });
      attachedTo = [];
    }
  }
  return messages;
}

function blocksOf({ text, toolUses, toolResults = [] }: Row, transcript: Transcript): Block[] {
  const results = toolResults.map(({ tool_use_id }) => {
    const stored = transcript.result(tool_use_id);
    if (stored) return stored;
    throw new Error(`a result is missing from ${transcript.path}, so it could not be recalled`);
  });
  const uses = toolUses.map(({ tool_use_id: id, tool: name, input }) => ({
    type: "tool_use",
    id,
    name,
    input,
  }));
  return [...results, ...(text ? [textBlock(text)] : []), ...uses];
}

/** A reply is always rebuilt. That leaves out its thinking, which is bound to what came before it. */
function toRows(
  messages: readonly Linked[],
  unchanged: ReadonlySet<Linked>,
  rows: readonly Row[],
  transcript: Transcript,
): Row[] {
  const kept = new Set<number>();
  return messages.flatMap((message): Row[] => {
    const { role, row, attachedTo } = message;
    if (attachedTo) {
      const text = attachedText(
        attachedTo.filter((index) => !kept.has(index)),
        rows,
        transcript,
      );
      return text ? [{ role: "user", text, toolUses: [] }] : [];
    }
    if (role !== "user" || row === undefined || !unchanged.has(message)) return [rebuilt(message)];
    kept.add(row);
    return [rows[row]!];
  });
}

function rebuilt({ role, content }: Message): Row {
  const toolResults = content.filter(isToolResult).map(({ tool_use_id, content, is_error }) => ({
    tool_use_id,
    text: rebuiltText(tool_use_id, content),
    isError: is_error === true,
  }));
  return {
    role: role === "assistant" ? role : "user",
    text: textsOf(content).join("\n\n"),
    toolUses: content
      .filter(isToolUse)
      .map(({ id, name, input }) => ({ tool_use_id: id, tool: name, input })),
    ...(toolResults.length > 0 && { toolResults }),
  };
}

/** A rebuilt result holds one text, so the model is told of an image that it had. */
function rebuiltText(id: string, content: string | readonly Block[] = []): string {
  const texts = textsOf(content);
  const hasMedia = typeof content !== "string" && content.length > texts.length;
  const note = `[This result's images and files were set aside. Recall them with the id ${id}]`;
  return [...texts, ...(hasMedia ? [note] : [])].join("\n");
}

function attachedText(
  positions: readonly number[],
  rows: readonly Row[],
  transcript: Transcript,
): string {
  return positions.flatMap((index) => transcript.attachedTo(rows[index]?.handle)).join("\n\n");
}

function textBlock(text: string): Block {
  return { type: "text", text };
}
