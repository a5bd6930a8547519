// Cuts results to the size of a prompt. JSON stays JSON, and other text is cut after a line.
import { charsIn, type JsonNode, readJson } from "@headroom/core";
import type { ToolCall } from "headroom";

const MAX_EXCERPTS = 8;

/** Versions of the calls that fit `chars`: their start, and then later parts of one long text. */
export function excerptsOf(calls: readonly ToolCall[], chars: number): ToolCall[][] {
  const room = chars - charsIn(calls.map(({ input }) => input));
  if (room < chars / 2) return [];
  const [only, ...others] = calls;
  if (!only || others.length > 0 || readJson(only.output).root) return [shortenAll(calls, room)];
  const excerpts: ToolCall[][] = [];
  for (let rest = only.output; excerpts.length < MAX_EXCERPTS; ) {
    const output = rest.length > room ? firstLines(rest, room) : rest;
    if (output === "") break;
    excerpts.push([{ ...only, output }]);
    rest = rest.slice(output.length);
  }
  return excerpts;
}

/** Cuts the outputs to fit `room` together. Short ones stay whole, and long ones share the rest. */
function shortenAll(calls: readonly ToolCall[], room: number): ToolCall[] {
  const sizes = calls.map(({ output }) => output.length).sort((a, b) => a - b);
  let left = room;
  while (sizes.length > 1 && sizes[0]! <= left / sizes.length) left -= sizes.shift()!;
  const share = Math.floor(left / sizes.length);
  return calls.map((call) => ({ ...call, output: shorten(call.output, share) }));
}

function shorten(text: string, room: number): string {
  if (text.length <= room) return text;
  const { root } = readJson(text);
  return root ? startOfJson(root, room) : firstLines(text, room);
}

function firstLines(text: string, room: number): string {
  const start = text.slice(0, room);
  return start.slice(0, start.lastIndexOf("\n") + 1 || start.lastIndexOf(" ") + 1);
}

/** The members that fit, as they are spelled. A list keeps only whole items, unless none fits. */
function startOfJson(node: JsonNode, room: number): string {
  const { document, kind, start, end, children } = node;
  if (kind === "string") return JSON.stringify(shorten(node.string!, Math.max(room, 0)));
  const cut = children.findIndex((child) => child.end - start > room);
  const child = children[cut];
  if (!child) return node.source;
  const closing = document.slice(children.at(-1)!.end, end);
  if (kind === "array" && cut > 0) return document.slice(start, children[cut - 1]!.end) + closing;
  const head = document.slice(start, child.start);
  return head + startOfJson(child, room - head.length) + closing;
}
