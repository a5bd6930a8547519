// The parts of pi's interface for extensions that this one uses.

export interface Block {
  readonly type: string;
  readonly id?: string;
  readonly name?: string;
}

export interface Message {
  readonly role: string;
  readonly timestamp: number;
  readonly content?: string | readonly Block[];
  readonly stopReason?: string;
  readonly toolCallId?: string;
  readonly toolName?: string;
  readonly isError?: boolean;
  /** On a reply: the terms under which its request was sent. No provider is sent this field. */
  readonly headroom?: unknown;
}

/** One line of the session's file. */
export interface Entry {
  readonly id: string;
  readonly type: string;
  readonly message?: Message;
  readonly customType?: string;
  readonly data?: unknown;
}

/** An entry, and what the model sees of it after every `context_edit`. */
export interface ContextEntry {
  readonly sourceEntry: Entry;
  readonly messages: readonly Message[];
}

export interface ContextEdit {
  readonly type: "context_edit";
  readonly targetId: string;
  readonly replacement: Pick<Message, "content"> | null;
}

export type NewEntry = ContextEdit | { type: "custom"; customType: string; data: unknown };

export interface BeforeSummary {
  readonly customInstructions?: string;
  readonly preparation: { readonly tokensBefore: number; readonly previousSummary?: string };
}

export interface Summary {
  readonly summary: string;
  readonly firstKeptEntryId: string;
  readonly tokensBefore: number;
}

export interface TurnEnd {
  readonly outcome: string;
  /** What other extensions have asked to append. */
  readonly entries: readonly NewEntry[];
  readonly context: { readonly contextEntries: readonly ContextEntry[] };
}

export interface Context {
  readonly cwd: string;
  readonly model?: { readonly provider: string; readonly id: string };
  readonly ui: {
    notify(text: string, level: "warning" | "info"): void;
    setStatus(key: string, text: string | undefined): void;
  };
  readonly sessionManager: {
    getBranch(): readonly Entry[];
    buildSessionProjection(): { readonly entries: readonly ContextEntry[] };
    /** pi has it, but does not promise it to extensions. */
    appendContextEdit?(targetId: string, replacement: ContextEdit["replacement"]): unknown;
    getSessionId(): string;
    getSessionFile(): string | undefined;
  };
  getContextUsage(): { tokens: number | null; contextWindow: number } | undefined;
}

export interface CompactionSettings {
  readonly enabled?: boolean;
  readonly reserveTokens?: number;
  readonly modelOverrides?: Readonly<Record<string, { readonly reserveTokens?: number }>>;
}

interface Events {
  session_start: [unknown, undefined];
  session_tree: [unknown, undefined];
  before_agent_start: [unknown, undefined];
  context_with_system: [{ messages: Message[] }, { messages: Message[] }];
  message_end: [{ message: Message }, { message: Message }];
  tool_call: [{ toolName: string; input: unknown }, { block: true; reason: string }];
  session_before_compact: [BeforeSummary, { compaction: Summary }];
  turn_end: [TurnEnd, { entries: NewEntry[] }];
}

export interface Pi {
  on<Name extends keyof Events>(
    event: Name,
    handler: (event: Events[Name][0], context: Context) => Promise<Events[Name][1] | undefined>,
  ): void;
  appendEntry(customType: string, data: unknown): void;
  getActiveTools(): string[];
  getSettings(): { readonly compaction?: CompactionSettings };
  registerTool(tool: {
    name: string;
    label: string;
    description: string;
    parameters: object;
    exposure: "model-only";
    annotations: { readOnlyHint: boolean; openWorldHint: boolean };
    execute(
      id: string,
      args: unknown,
      signal: unknown,
      onUpdate: unknown,
      context: Context,
    ): Promise<{ content: object[]; details: object }>;
  }): void;
}
