// The parts of OpenCode 1's interface for plugins that this one uses.

export interface Info {
  readonly id: string;
  readonly role: "user" | "assistant";
  readonly sessionID: string;
  readonly time: { readonly created: number };
  readonly agent?: string;
  readonly error?: { readonly name: string };
  /** On a prompt: the model that answers it. */
  readonly model?: { readonly providerID: string; readonly modelID: string };
  /** On a reply: true if it is the host's summary. */
  readonly summary?: unknown;
  /** On a reply: the provider's count of the request and the reply together. */
  readonly tokens?: { readonly total?: number };
  /** On a prompt: tools that are switched on or off for the requests that answer it. */
  tools?: Record<string, boolean>;
}

export interface Part {
  readonly id: string;
  readonly sessionID: string;
  readonly messageID: string;
  readonly type: string;
  /** The host wrote this text, not the user. */
  readonly synthetic?: boolean;
  metadata?: Record<string, unknown>;
}

export interface ToolPart extends Part {
  readonly callID: string;
  readonly tool: string;
  readonly state: {
    readonly status: string;
    readonly input?: unknown;
    readonly output?: string;
    readonly error?: string;
    readonly attachments?: readonly object[];
    readonly time?: { readonly compacted?: number };
    readonly metadata?: { interrupted?: boolean; output?: unknown; clearedByHeadroom?: boolean };
  };
}

export interface Message {
  readonly info: Info;
  readonly parts: readonly Part[];
}

export interface Rule {
  readonly permission: string;
  readonly pattern: string;
  readonly action: string;
}

export interface Limit {
  readonly context: number;
  readonly input?: number;
  readonly output: number;
}

type Ask<Data> = (request: {
  path?: { id: string };
  throwOnError: true;
}) => Promise<{ readonly data: Data }>;

export interface Client {
  readonly _client: { patch(request: object): Promise<unknown> };
  readonly session: { messages: Ask<Message[]>; get: Ask<{ permission?: Rule[] }> };
  readonly app: { agents: Ask<{ name: string; permission: Rule[] }[]> };
  readonly config: {
    get: Ask<{ compaction?: { auto?: boolean; reserved?: number } }>;
    providers: Ask<{ providers: { id: string; models: Record<string, { limit: Limit }> }[] }>;
  };
  readonly tui: {
    showToast(request: { body: { message: string; variant: "warning" | "info" } }): unknown;
  };
}

export interface Hooks {
  "chat.message"(
    input: { sessionID: string },
    prompt: { message: Info; parts: Part[] },
  ): Promise<void>;
  "experimental.session.compacting"(input: { sessionID: string }): Promise<void>;
  "experimental.chat.messages.transform"(
    input: unknown,
    output: { messages: Message[] },
  ): Promise<void>;
  "tool.definition"(input: { toolID: string }, definition: { jsonSchema?: object }): Promise<void>;
  "tool.execute.before"(
    call: { sessionID: string; tool: string },
    given: { args: unknown },
  ): Promise<void>;
  readonly tool: Record<
    string,
    {
      description: string;
      args: object;
      execute(
        args: unknown,
        context: { sessionID: string },
      ): Promise<{ output: string; attachments: object[] }>;
    }
  >;
}
