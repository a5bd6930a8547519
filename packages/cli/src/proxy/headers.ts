import type { IncomingMessage } from "node:http";

const HOP_BY_HOP = [
  "connection",
  "keep-alive",
  "proxy-authenticate",
  "proxy-authorization",
  "proxy-connection",
  "te",
  "trailer",
  "transfer-encoding",
  "upgrade",
];

type Header = [name: string, value: string];

/** The headers meant for the far end, with their order, spelling and repeats. */
export function endToEndHeaders(message: IncomingMessage, omit: readonly string[] = []): Header[] {
  const named = message.headers.connection?.toLowerCase().split(",") ?? [];
  const dropped = new Set([...HOP_BY_HOP, ...named.map((name) => name.trim()), ...omit]);
  return message.rawHeaders.flatMap((name, index, raw): Header[] =>
    index % 2 === 0 && !dropped.has(name.toLowerCase()) ? [[name, raw[index + 1] as string]] : [],
  );
}
