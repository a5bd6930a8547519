import type { Readable, Writable } from "node:stream";
import { checkOptions } from "@headroom/core";
import { HeadroomError, messageOf } from "headroom";
import { validateRelayOptions } from "./generated/validators.ts";
import { HttpEndpoint } from "./http/endpoint.ts";
import { HttpUpstream } from "./http/upstream.ts";
import { Interceptor, type InterceptorOptions } from "./interceptor.ts";
import { type Log, logToStderr } from "./log.ts";
import { lineOf, type Message, type Packet, readPacket } from "./protocol/json-rpc.ts";
import { readLines, writeLine } from "./protocol/lines.ts";
import { StdioUpstream, statusFor } from "./stdio-upstream.ts";
import type { Upstream } from "./upstream.ts";

export interface StdioServer {
  readonly command: string;
  readonly args?: readonly string[];
}

export interface HttpServer {
  readonly url: string;
  readonly headers?: Readonly<Record<string, string>>;
}

/** The client's side. By default it is this process: its standard streams and its signals. */
export interface RelayClient {
  /** Bytes from the client. The relay destroys the stream when it ends. */
  readonly input?: Readable;
  /** Bytes for the client. The relay ends the stream when it ends. */
  readonly output?: Writable;
  readonly log?: (message: string) => void;
}

export type RelayOptions = InterceptorOptions & (StdioServer | HttpServer) & RelayClient;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** How long a server may go on after the client's input ends, without and with calls under way. */
const IDLE_GRACE_MS = 1000;
const BUSY_GRACE_MS = 5000;
const NO_MESSAGES: Packet = { messages: [], isBatch: false };

/**
 * Relays MCP between a client on stdio and a server, compressing tool results, until either
 * leaves. Resolves to the exit status. Rejects only on wrong options, before anything starts.
 *
 * @example
 * process.exitCode = await runRelay({ command: "node", args: ["server.js"], maxChars: 20_000 });
 */
export async function runRelay(options: RelayOptions): Promise<number> {
  checkOptions(validateRelayOptions, options);
  const { command, args, url, headers, input, output, log, ...resultOptions } =
    options as RelayOptions & Partial<StdioServer & HttpServer>;
  const report = log ?? logToStderr;
  const interceptor = new Interceptor(resultOptions, report);
  const upstream = connect({ command, args, url, headers }, report);
  const fromClient = input ?? process.stdin;
  const toClient = output ?? process.stdout;

  let ownStatus: number | undefined;
  const onSignal = (signal: NodeJS.Signals): void => {
    ownStatus ??= statusFor(signal);
    upstream.stop(signal);
  };
  const onFailure = (error: unknown): void => {
    report(messageOf(error));
    ownStatus ??= 1;
    upstream.stop();
  };
  const signals = input ? [] : SIGNALS;
  for (const signal of signals) process.on(signal, onSignal);
  toClient.on("error", () => upstream.end(0));

  const link = { interceptor, upstream, toClient, log: report };
  let isOver = false;
  void relayRequests(fromClient, link).catch((error) => isOver || onFailure(error));
  await relayResponses(link).catch(onFailure);
  const status = await upstream.status;

  isOver = true;
  for (const signal of signals) process.off(signal, onSignal);
  fromClient.destroy();
  output?.end();
  return ownStatus ?? status;
}

function connect(server: Partial<StdioServer & HttpServer>, log: Log): Upstream {
  const { command, args = [], url, headers = {} } = server;
  if (command && url === undefined) return new StdioUpstream(command, args, log);
  if (url && command === undefined) return new HttpUpstream(new HttpEndpoint(url, headers), log);
  throw new HeadroomError("INVALID_OPTIONS", "The relay needs one server: a command or a url");
}

interface Link {
  readonly interceptor: Interceptor;
  readonly upstream: Upstream;
  readonly toClient: Writable;
  readonly log: Log;
}

async function relayRequests(fromClient: Readable, link: Link): Promise<void> {
  const { interceptor, upstream, toClient } = link;
  for await (const line of readLines(fromClient)) {
    const packet = packetOf(line, link.log) ?? NO_MESSAGES;
    const answers: Buffer[] = [];
    const forwarded: Message[] = [];
    for (const message of packet.messages) {
      const answer = await interceptor.answer(message);
      if (answer) answers.push(answer);
      else forwarded.push(message);
    }
    if (answers.length === 0) upstream.send(line, forwarded);
    else toClient.write(lineOf(packet, answers));
    if (answers.length > 0 && forwarded.length > 0) {
      const rest = forwarded.map(({ bytes }) => bytes);
      upstream.send(lineOf(packet, rest), forwarded);
    }
  }
  upstream.end(interceptor.awaitsResponses ? BUSY_GRACE_MS : IDLE_GRACE_MS);
}

async function relayResponses({ interceptor, upstream, toClient, log }: Link): Promise<void> {
  for await (const line of upstream.lines) {
    const packet = packetOf(line, log);
    if (!packet && interceptor.redacts) {
      throw new HeadroomError("REDACT_FAILED", "A message that cannot be read cannot be redacted");
    }
    const { messages } = packet ?? NO_MESSAGES;
    const sent: Buffer[] = [];
    for (const message of messages)
      sent.push((await interceptor.rewrite(message)) ?? message.bytes);
    const isChanged = packet && messages.some(({ bytes }, index) => bytes !== sent[index]);
    await writeLine(toClient, isChanged ? lineOf(packet, sent) : line);
  }
}

function packetOf(line: Buffer, log: Log): Packet | undefined {
  try {
    return readPacket(line);
  } catch (error) {
    log(`a message was not read: ${messageOf(error)}`);
    return undefined;
  }
}
