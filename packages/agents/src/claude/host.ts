// The parts of Claude Code's interface for mods that this one uses.
// `claude -p /plugin-authoring` writes the whole interface to disk.
import type { RecordFile } from "../record/index.ts";

export interface Block {
  readonly type: string;
  readonly text?: string;
}

export interface ToolUse extends Block {
  readonly id: string;
  readonly name: string;
  readonly input: unknown;
}

export interface ToolResult extends Block {
  readonly tool_use_id: string;
  readonly content?: string | readonly Block[];
  readonly is_error?: boolean;
}

/** A message as Anthropic's API has it. */
export interface Message {
  readonly role: string;
  readonly content: readonly Block[];
}

/**
 * A message as the host lists it, with only its text and its calls or results. What the host
 * attached after it, such as a skill or a prompt typed in mid-turn, is not shown.
 */
export interface Row {
  readonly role: "user" | "assistant";
  readonly text: string;
  readonly toolUses: readonly { tool_use_id: string; tool: string; input: unknown }[];
  readonly toolResults?: readonly { tool_use_id: string; text: string; isError: boolean }[];
  /** With it, the host keeps its own copy and the attachments, and ignores the other fields. */
  readonly handle?: string;
}

/** A loop is the main conversation or a subagent's. */
export interface InLoop {
  /** Absent for the main conversation. */
  readonly agentId?: string | undefined;
}

/** A message on its way into the transcript. */
export interface Append extends InLoop {
  readonly uuid: string;
  readonly message: { readonly content: readonly Block[] };
}

export interface Compact extends InLoop {
  /** `precompute` is the host preparing a summary before it is needed. */
  readonly trigger: "manual" | "auto" | "plugin" | "precompute";
  /** What the user typed after `/compact`. */
  readonly instructions?: string;
  readonly messages: readonly Row[];
}

export type Compacted = { readonly messages: readonly Row[] } | { readonly skip: string };

/** The tool's arguments are spread beside these. */
export interface Call extends InLoop {
  readonly tool: string;
  readonly tool_use_id: string;
}

export interface Check extends InLoop {
  readonly tool: string;
  readonly input: unknown;
  /** Absent when a plugin only asks what would be allowed. */
  readonly tool_use_id?: string;
}

/** A call or its result, about to be drawn. */
export interface Render {
  readonly component: "ToolUse" | "ToolResult";
  readonly props: {
    readonly tool_use_id: string;
    readonly output?: unknown;
    readonly isErrored: boolean;
    /** As with ctrl+o. */
    readonly isExpanded?: boolean;
  };
}

/** What a hook gets as `$`. */
export interface Engine {
  readonly env: {
    get(name: string): Promise<string | undefined>;
    set(name: string, value: string | undefined): Promise<unknown>;
  };
  readonly ui: { log(text: string): void; status(text: string | undefined): void };
  readonly fs: {
    exists(path: string): Promise<boolean>;
    stat(path: string): Promise<{ size: number }>;
    read(path: string): Promise<string>;
    read(path: string, range: ByteRange): Promise<{ base64: string }>;
    write(path: string, text: string): Promise<void>;
    list(path: string): Promise<RecordFile[]>;
    remove(path: string): Promise<void>;
  };
  readonly clock: { sleep(ms: number): Promise<void> };
  readonly tool: {
    register(spec: object): Promise<unknown>;
    list(): Promise<{ name: string }[]>;
  };
  readonly session: {
    root(): Promise<string>;
    info(): Promise<{ transcriptPath: string }>;
    usage(): Promise<{ context: { tokens?: number } }>;
    /** Not a list for a subagent whose conversation the host does not show. */
    messages(query: InLoop & { as?: "api" }): Promise<unknown>;
    append(row: InLoop & { message: { type: "user"; content: Block[] } }): Promise<unknown>;
  };
}

interface ByteRange {
  readonly as: "bytes";
  readonly offset: number;
  readonly length: number;
}

type Hook<In, Out = unknown> = ($: Engine, e: In, next: (e: In) => Promise<Out>) => Promise<Out>;
type Stream = AsyncGenerator<unknown, unknown>;

export interface On {
  (event: "session.start" | "session.end", hook: Hook<object>): unknown;
  (event: "session.append", matcher: { door: string | string[] }, hook: Hook<Append>): unknown;
  (event: "session.compact", hook: Hook<Compact, Compacted>): unknown;
  (
    event: "tool.*",
    matcher: { tool: string },
    hook: Hook<InLoop, { isOffered?: boolean }>,
  ): unknown;
  (event: "tool.call", matcher: { tool: string }, hook: Hook<Call>): unknown;
  (event: "tool.check", hook: Hook<Check>): unknown;
  (
    event: "turn.step",
    hook: ($: Engine, e: InLoop, next: (e: InLoop) => Stream) => Stream,
  ): unknown;
  (event: "prompt.submit" | "turn.complete", hook: Hook<InLoop>): unknown;
  (event: "ui.render", matcher: { component: string[] }, hook: Hook<Render>): unknown;
}

export const isToolUse = (block: Block): block is ToolUse => block.type === "tool_use";
export const isToolResult = (block: Block): block is ToolResult => block.type === "tool_result";

/** The texts among blocks, without images and the like. */
export function textsOf(content: string | readonly Block[] = []): string[] {
  if (typeof content === "string") return [content];
  return content.flatMap(({ type, text = "" }) => (type === "text" ? [text] : []));
}

export type Host = ReturnType<typeof hostOf>;

/**
 * The host reads a mod's source to list what it uses, and refuses one that stores `$` or spells a
 * call other than as `$.noun.verb()`. So every use is here, and the rest of the mod gets these.
 */
export function hostOf($: Engine) {
  return {
    log: (line: string) => $.ui.log(line),
    showStatus: (line: string | undefined) => $.ui.status(line),
    sleep: (ms: number) => $.clock.sleep(ms),
    fs: {
      exists: (path: string) => $.fs.exists(path),
      size: async (path: string) => (await $.fs.stat(path)).size,
      read: (path: string) => $.fs.read(path),
      readBase64: async (path: string, offset: number, length: number) =>
        (await $.fs.read(path, { as: "bytes", offset, length })).base64,
      write: (path: string, text: string) => $.fs.write(path, text),
      list: (path: string) => $.fs.list(path),
      remove: (path: string) => $.fs.remove(path),
    },
    projectFolder: () => $.session.root(),
    /** Empty where the session keeps none, or the host is too old to say. */
    async transcriptPath() {
      try {
        return (await $.session.info()).transcriptPath;
      } catch {
        return "";
      }
    },
    contextTokens: async () => (await $.session.usage()).context.tokens,
    /** As the next request will have them, so with what the host has cleared. */
    messages: async (agentId: string | undefined) =>
      listOf<Message>(await $.session.messages({ as: "api", agentId })),
    rows: async (agentId: string | undefined) => listOf<Row>(await $.session.messages({ agentId })),
    tellModel: (text: string, agentId: string | undefined) =>
      $.session.append({ agentId, message: { type: "user", content: [{ type: "text", text }] } }),
    registerTool: (spec: object) => $.tool.register(spec),
    toolNames: async () => (await $.tool.list()).map(({ name }) => name),
    /** The share of its window, in percent, at which the host compacts. */
    compactPercent: () => $.env.get("CLAUDE_AUTOCOMPACT_PCT_OVERRIDE"),
    setCompactPercent: (value: string | undefined) =>
      $.env.set("CLAUDE_AUTOCOMPACT_PCT_OVERRIDE", value),
    environment: async () => ({
      HOME: (await $.env.get("HOME")) ?? (await $.env.get("USERPROFILE")),
      LOCALAPPDATA: await $.env.get("LOCALAPPDATA"),
      XDG_CONFIG_HOME: await $.env.get("XDG_CONFIG_HOME"),
      XDG_STATE_HOME: await $.env.get("XDG_STATE_HOME"),
      HEADROOM: await $.env.get("HEADROOM"),
      HEADROOM_STATE_DIR: await $.env.get("HEADROOM_STATE_DIR"),
      HEADROOM_STATS: await $.env.get("HEADROOM_STATS"),
    }),
  };
}

function listOf<Item>(answer: unknown): Item[] {
  if (Array.isArray(answer)) return answer;
  throw new Error("Claude Code does not show this conversation");
}
