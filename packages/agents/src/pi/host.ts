// The parts of pi's interface for extensions that this one uses.

export interface Message {
  readonly role: string;
  readonly timestamp: number;
  /** On a reply: the terms under which its request was sent. No provider is sent this field. */
  readonly headroom?: unknown;
}

export interface Context {
  readonly cwd: string;
  readonly ui: { notify(text: string, level: "warning"): void };
  readonly sessionManager: { getBranch(): readonly { readonly message?: Message }[] };
}

type Handler<Event, Result> = (event: Event, context: Context) => Promise<Result | undefined>;

export interface Pi {
  on(event: "session_start" | "before_agent_start", handler: Handler<unknown, undefined>): void;
  on(event: "context", handler: Handler<{ messages: Message[] }, { messages: Message[] }>): void;
  on(event: "message_end", handler: Handler<{ message: Message }, { message: Message }>): void;
  getActiveTools(): string[];
  setActiveTools(names: string[]): void;
  registerTool(tool: {
    name: string;
    label: string;
    description: string;
    parameters: object;
    execute(
      id: string,
      args: unknown,
      signal: unknown,
      onUpdate: unknown,
      context: Context,
    ): Promise<{ content: { type: "text"; text: string }[]; details: object }>;
  }): void;
}
