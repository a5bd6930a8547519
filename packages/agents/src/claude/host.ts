// The parts of Claude Code's interface for mods that this one uses.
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

export interface Append {
  /** The subagent whose conversation this is. Absent for the main one. */
  readonly agentId?: string;
  readonly message: { readonly content: readonly Block[] };
}

export interface Compaction {
  readonly agentId?: string;
  /** Absent when the compaction was called off. */
  readonly messages?: readonly KeptMessage[];
}

export interface KeptMessage {
  /** With it, the host keeps its own copy of the message and ignores the other fields. */
  readonly handle?: string;
  readonly toolUses: readonly { readonly tool_use_id: string }[];
  readonly toolResults?: readonly { readonly tool_use_id: string; readonly text: string }[];
}

/** The host reads a mod's source to list what it uses, so this is always spelled `$.noun.verb()`. */
export interface Engine {
  readonly env: { get(name: string): Promise<string | undefined> };
  readonly ui: { log(text: string): void };
  readonly fs: {
    exists(path: string): Promise<boolean>;
    read(path: string): Promise<string>;
    write(path: string, text: string): Promise<void>;
    list(path: string): Promise<RecordFile[]>;
    remove(path: string): Promise<void>;
  };
  readonly session: {
    root(): Promise<string>;
    messages(query: { as: "api"; agentId?: string | undefined }): Promise<unknown[] | object>;
  };
}

type Hook<Event> = ($: Engine, e: Event, next: (e: Event) => Promise<Event>) => Promise<Event>;

export interface On {
  (event: "session.append", matcher: { door: string }, hook: Hook<Append>): unknown;
  (event: "session.compact", hook: Hook<Compaction>): unknown;
}

export const isToolUse = (block: Block): block is ToolUse => block.type === "tool_use";
export const isToolResult = (block: Block): block is ToolResult => block.type === "tool_result";
