import type { Message } from "./protocol/json-rpc.ts";

/** The server behind the relay, whatever carries its messages. */
export interface Upstream {
  /** The server's lines. They end when it is gone. */
  readonly lines: AsyncIterable<Buffer>;
  /** The relay's exit status, once the server is gone. */
  readonly status: Promise<number>;
  /** A line from the client, and the messages that it holds. */
  send(line: Buffer, messages: readonly Message[]): void;
  /** The client has nothing more to say. The server may go on for `graceMs`. */
  end(graceMs: number): void;
  /** Disconnects from the server, or stops it, at once. */
  stop(signal?: NodeJS.Signals): void;
}
