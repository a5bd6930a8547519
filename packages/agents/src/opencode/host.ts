// The parts of OpenCode's interface for plugins that this one uses.

export interface Info {
  readonly role: "user" | "assistant";
  readonly sessionID: string;
  readonly time: { readonly created: number };
  readonly agent?: string;
  readonly error?: { readonly name: string };
  /** On a prompt: tools that are switched on or off for the requests that answer it. */
  tools?: Record<string, boolean>;
}

export interface Part {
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
    readonly time?: { readonly compacted?: number };
    readonly metadata?: { interrupted?: boolean; output?: unknown };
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

type Ask<Data> = (request: {
  path?: { id: string };
  throwOnError: true;
}) => Promise<{ readonly data: Data }>;

export interface Client {
  readonly session: { messages: Ask<Message[]>; get: Ask<{ permission?: Rule[] }> };
  readonly app: { agents: Ask<{ name: string; permission: Rule[] }[]> };
  readonly tui: { showToast(request: { body: { message: string; variant: "warning" } }): unknown };
}

export interface Hooks {
  "chat.message"(input: { sessionID: string }, prompt: { parts: Part[] }): Promise<void>;
  "experimental.session.compacting"(input: { sessionID: string }): Promise<void>;
  "experimental.chat.messages.transform"(
    input: unknown,
    output: { messages: Message[] },
  ): Promise<void>;
  "tool.definition"(input: { toolID: string }, definition: { jsonSchema?: object }): Promise<void>;
  readonly tool: Record<
    string,
    {
      description: string;
      args: object;
      execute(args: unknown, context: { sessionID: string }): Promise<string>;
    }
  >;
}
