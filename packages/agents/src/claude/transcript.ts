// Claude Code's transcript holds everything that was ever in a conversation, also what a compaction
// or a summary replaced. Recall reads it there, so the mod keeps no copy of its own.
import { isRecord, parseJson } from "@headroom/core";
import {
  type Block,
  type Host,
  isToolResult,
  type Message,
  type ToolResult,
  textsOf,
} from "./host.ts";
import { Originals } from "./originals.ts";

/** The most that the host reads in one call. */
const CHUNK_BYTES = 4 * 1024 * 1024;
/** The host writes in batches, about ten times a second. */
const POLL_MS = 50;
const MAX_POLLS = 40;

const TRANSCRIPT_NAME = /[/\\]([\da-f-]{36}\.jsonl)/g;

/** Attachments that the host sends again when they are missing, or that only matter at the time. */
const PASSING =
  /_(reminder|delta|listing|usage)$|^(diagnostics|edited_text_file|environment|model|date|instructions|session_context)$/;

/** One line of the file. Most lines are other things, and have neither message nor attachment. */
interface Line {
  readonly uuid?: string;
  readonly parentUuid?: string;
  /** A compaction kept this line, and wrote it again. */
  readonly copyOf?: unknown;
  /** A message that the user did not type, such as a skill's text. */
  readonly isMeta?: boolean;
  readonly message?: { readonly role: string; readonly content: string | readonly Block[] };
  readonly attachment?: Attachment;
  /** An attachment as the model reads it. Absent if it holds a picture. */
  readonly rendered?: readonly { readonly content: string | readonly Block[] }[];
  readonly compactMetadata?: { readonly preservedSegment?: KeptBySummary };
}

interface Attachment {
  readonly type: string;
  readonly hookEvent?: string;
  /** Of a file named with `@`. */
  readonly filename?: string;
  /** Of a message typed in mid-turn. */
  readonly prompt?: string | readonly Block[];
  readonly inlinedImagePaths?: readonly string[];
}

/** The host's summary (`anchorUuid`) is followed by the newest messages, up to `tailUuid`. */
interface KeptBySummary {
  readonly anchorUuid: string;
  readonly tailUuid: string;
}

/** A transcript file, of which each `refresh` reads only what is new. */
export class Transcript {
  readonly path: string;
  /** The messages of each context window. One starts with copies of what its compaction kept. */
  readonly #windows: Message[][] = [[]];
  readonly #originals = new Originals();
  /** By path. */
  readonly #parents = new Map<string, Transcript>();
  readonly #host: Host;
  readonly #results = new Map<string, ToolResult>();
  /** For each line's id, the row that it belongs to: its own, or the one that it is attached to. */
  readonly #rowOf = new Map<string | undefined, string | undefined>();
  readonly #attached = new Map<string | undefined, string[]>();
  #keptBySummary: KeptBySummary | undefined;
  readonly #decoder = new TextDecoder();
  #bytesRead = 0;
  #unfinishedLine = "";
  #reading: Promise<unknown> = Promise.resolve();

  constructor(host: Host, path: string) {
    this.#host = host;
    this.path = path;
  }

  /** Reads on, until the line with this id is there or two seconds are over. Says whether it is. */
  async refresh(uuid?: string): Promise<boolean> {
    for (let polls = 0; ; polls++) {
      // In turn, since parallel calls of the recall tool would read the same bytes twice.
      const readOn = (): Promise<void> => this.#readOn();
      this.#reading = this.#reading.then(readOn, readOn);
      await this.#reading;
      if (uuid === undefined || this.#rowOf.has(uuid)) return true;
      if (polls === MAX_POLLS) return false;
      await this.#host.sleep(POLL_MS);
    }
  }

  /** The whole conversation as the tools gave it, after that of any which it was forked from. */
  async originals(visited = new Set<string>()): Promise<Message[]> {
    visited.add(this.path);
    let earlier: Message[] = [];
    for (const parent of this.#parents.values()) {
      if (visited.has(parent.path)) continue;
      await parent.refresh();
      earlier = earlier.concat(await parent.originals(visited));
    }
    return earlier.concat(await this.#originals.of(this.#windows));
  }

  /** The newest copy of a call's result. */
  result(id: string): ToolResult | undefined {
    return this.#results.get(id);
  }

  /** The lasting texts that the host attached after a row, which go when that row is rebuilt. */
  attachedTo(handle: string | undefined): readonly string[] {
    return (handle && this.#attached.get(handle)) || [];
  }

  async #readOn(): Promise<void> {
    const { fs } = this.#host;
    const size = (await fs.exists(this.path)) ? await fs.size(this.path) : 0;
    // The host has rewritten the file. Lines that were read before are known by their ids.
    if (size < this.#bytesRead) [this.#bytesRead, this.#unfinishedLine] = [0, ""];
    while (this.#bytesRead < size) {
      const bytes = bytesOf(await fs.readBase64(this.path, this.#bytesRead, CHUNK_BYTES));
      if (bytes.length === 0) return;
      this.#bytesRead += bytes.length;
      const lines = (this.#unfinishedLine + this.#decoder.decode(bytes, { stream: true })).split(
        "\n",
      );
      this.#unfinishedLine = lines.pop() ?? "";
      for (const line of lines.map(parseJson)) if (isRecord(line)) this.#add(line);
    }
  }

  #add(line: Line): void {
    const { uuid, parentUuid, message, attachment } = line;
    if (uuid === undefined || this.#rowOf.has(uuid)) return;
    if (line.compactMetadata) {
      this.#keptBySummary = line.compactMetadata.preservedSegment;
      // What a summary keeps is not written again, and later results may point at it.
      if (!this.#keptBySummary) this.#windows.push([]);
    }

    if (message && !line.isMeta) {
      // What the host puts back after its summary is written next to that, but sent after the tail.
      const kept = this.#keptBySummary;
      this.#rowOf.set(uuid, uuid === kept?.anchorUuid ? kept.tailUuid : uuid);
      const { role, content = [] } = message;
      this.#addMessage({
        role,
        content: typeof content === "string" ? [{ type: "text", text: content }] : content,
      });
      return;
    }
    const row = this.#rowOf.get(parentUuid);
    this.#rowOf.set(uuid, row);
    if (attachment && (PASSING.test(attachment.type) || attachment.hookEvent === "SessionStart"))
      return;
    const texts = attachedTexts(line);
    if (texts.length > 0) this.#attached.set(row, [...this.attachedTo(row), ...texts]);
    if (attachment?.type === "file" && !line.copyOf)
      this.#addMentionedFile(uuid, attachment, texts);
  }

  #addMessage(message: Message): void {
    this.#windows.at(-1)?.push(message);
    const results = message.content.filter(isToolResult);
    for (const result of results) this.#results.set(result.tool_use_id, result);
    const stubs = results
      .flatMap(({ content }) => textsOf(content))
      .filter((text) => text.startsWith("[set aside"));
    if (message.role === "user") this.#noteParents([...textsOf(message.content), ...stubs]);
  }

  /** A fork's file starts at the last compaction, whose stub or summary names the file with the rest. */
  #noteParents(texts: readonly string[]): void {
    for (const [, name = ""] of texts.join("\n").matchAll(TRANSCRIPT_NAME)) {
      const path =
        this.path.slice(0, Math.max(this.path.lastIndexOf("/"), this.path.lastIndexOf("\\")) + 1) +
        name;
      if (!this.#parents.has(path)) this.#parents.set(path, new Transcript(this.#host, path));
    }
  }

  /** As a read, which is how the host presents it, so that recall finds it after a summary. */
  #addMentionedFile(id: string, { filename }: Attachment, texts: readonly string[]): void {
    const use = { type: "tool_use", id, name: "Read", input: { file_path: filename } };
    const result = { type: "tool_result", tool_use_id: id, content: texts.at(-1) ?? "" };
    this.#addMessage({ role: "assistant", content: [use] });
    this.#addMessage({ role: "user", content: [result] });
  }
}

/** A rebuilt row holds no picture, so the model is told which file to read for it. */
function attachedTexts({ message, rendered, attachment }: Line): string[] {
  const parts = message ? [message] : rendered;
  if (parts) return parts.flatMap(({ content }) => textsOf(content));
  const { type, prompt, filename, inlinedImagePaths = [] } = attachment ?? {};
  const files = type === "file" ? [filename] : inlinedImagePaths;
  const lines = [
    ...(type === "queued_command"
      ? ["This message came while you were working:", ...textsOf(prompt)]
      : []),
    ...files.map((file) => `The user attached ${file}. Read that file to see it again.`),
  ];
  return lines.length > 0 ? [["<system-reminder>", ...lines, "</system-reminder>"].join("\n")] : [];
}

function bytesOf(base64: string): Uint8Array {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Where the host keeps a subagent's conversation, given the main one's file. */
export function transcriptPathOf(mainPath: string, agentId: string | undefined): string {
  if (agentId === undefined || mainPath === "") return mainPath;
  return `${mainPath.replace(/\.jsonl$/, "")}/subagents/agent-${agentId}.jsonl`;
}
