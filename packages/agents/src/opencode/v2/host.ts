// The parts of OpenCode 2's interface for plugins that this one uses.

export interface Part {
  readonly type: string;
  readonly id?: string;
  readonly name?: string;
  readonly input?: unknown;
  readonly result?: { readonly type: string; readonly value: unknown };
  readonly providerExecuted?: boolean | undefined;
  readonly providerMetadata?: Readonly<Record<string, unknown>>;
}

/** A message of a request. */
export interface Message {
  readonly id?: string;
  readonly role: string;
  readonly content: readonly Part[];
}

export interface StoredTool {
  readonly type: "tool";
  readonly id: string;
  readonly name: string;
  readonly executed?: boolean;
  readonly state: {
    readonly status: string;
    readonly input?: unknown;
    readonly content?: readonly { readonly type: string; readonly text?: string }[];
    readonly error?: unknown;
  };
}

/** A message as the database has it. */
export interface StoredMessage {
  readonly id: string;
  readonly type: string;
  readonly time: { readonly created: number };
  readonly text?: string;
  readonly content?: readonly (StoredTool | { readonly type: "text" | "reasoning" })[];
  readonly status?: string;
  readonly error?: unknown;
  readonly metadata?: { readonly headroom?: unknown };
}

export interface Request {
  readonly sessionID: string;
  messages: Message[];
  readonly tools: Record<string, unknown>;
}

export interface CompactionRequest extends Request {
  /** With this, no model is called. `native` is sent in place of the summary. */
  result?: { summary: string; native: { messages: unknown }; metadata: object };
}

interface SessionHooks {
  prompt: { readonly sessionID: string; metadata?: Record<string, unknown> };
  context: Request;
  compaction: CompactionRequest;
}

export interface Tool {
  name: string;
  description: string;
  input: object;
  options: { codemode: false };
  execute(args: unknown, context: { sessionID: string }): Promise<{ content: object[] }>;
}

export interface Context {
  readonly app: { readonly channel: string };
  readonly location: { readonly directory: string };
  readonly session: {
    hook<Name extends keyof SessionHooks>(
      name: Name,
      handler: (event: SessionHooks[Name]) => Promise<void>,
    ): Promise<unknown>;
  };
  readonly tool: {
    transform(edit: (tools: { add(tool: Tool): void }) => void): Promise<unknown>;
    hook(
      name: "execute.before",
      handler: (call: { sessionID: string; tool: string; input: unknown }) => Promise<void>,
    ): Promise<unknown>;
  };
  readonly rpc: {
    register(
      definition: object,
      handlers: object,
    ): Promise<{ events: { emit(name: string, data: object): Promise<void> } }>;
  };
}

/** What a plugin gets in the terminal interface, which is another process than the server. */
export interface ScreenContext {
  readonly client: {
    rpc(definition: object): {
      events: {
        on(
          name: string,
          handler: (event: { data: { sessionID: string; line: string } }) => void,
        ): () => void;
      };
    };
  };
  readonly storage: {
    memory<Value>(
      key: string,
      options: { initial: Value },
    ): readonly [Value, (change: (draft: Value) => void) => void];
  };
  readonly theme: { readonly text: { readonly muted: unknown } };
  readonly ui: {
    toast: { show(toast: { message: string; variant: "warning" }): void };
    slot(claim: { append: string; render(input: { sessionID?: string }): unknown }): unknown;
  };
}
