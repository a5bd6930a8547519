// No engine was tuned on these. Keep it so: tune on the corpus, and on hard-shapes.ts.
import type { ToolCall } from "headroom";
import type { Input } from "./job.ts";

const CITIES = "Leeds Porto Ghent Turku Basel Lyon Graz Brno Cork Bari Malmö".split(" ");
const NOUNS = "parcel depot tariff manifest pallet courier customs invoice dock lane".split(" ");

/** Looks random, and is the same on every run. */
export function scatter(seed: number): number {
  const mixed = Math.imul(seed ^ (seed >>> 13), 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) >>> 8;
}

function pick(words: readonly string[], seed: number): string {
  return words[scatter(seed) % words.length]!;
}

/** Pieces, joined by `separator`, until there are that many characters. */
export function fill(chars: number, separator: string, piece: (index: number) => string): string {
  const pieces: string[] = [];
  for (let size = 0; size < chars; size += pieces.at(-1)!.length + 1) {
    pieces.push(piece(pieces.length));
  }
  return pieces.join(separator);
}

function shipments(chars: number, seed: number): string {
  const shipment = (index: number): string => {
    const id = seed * 100_003 + index;
    return JSON.stringify({
      tracking: `SH${scatter(id).toString(36).toUpperCase()}`,
      route: { from: pick(CITIES, id), to: pick(CITIES, id + 1) },
      kilograms: (scatter(id + 2) % 4000) / 100,
      status: index % 37 ? "delivered" : "held at customs",
      labels: [pick(NOUNS, id), pick(NOUNS, id + 3)].slice(0, index % 3),
    });
  };
  return `{"shipments":[${fill(chars, ",", shipment)}]}`;
}

function accessLog(chars: number, seed: number): string {
  return fill(chars, "\n", (index) => {
    const id = seed * 100_003 + index;
    const time = new Date(Date.UTC(2026, 2, 1) + id * 811).toUTCString();
    const request = `GET /${pick(NOUNS, id)}s/${scatter(id) % 90_000} HTTP/1.1`;
    const status = index % 53 ? 200 : 502;
    return `10.4.${id % 7}.${scatter(id) % 250} - - [${time}] "${request}" ${status} ${scatter(id + 1) % 9000} "-" "depot-sync/3.2"`;
  });
}

function pythonFile(chars: number, seed: number): string {
  return fill(chars, "\n", (index) => {
    const id = seed * 100_003 + index;
    const [noun, other] = [pick(NOUNS, id), pick(NOUNS, id + 1)];
    return `def ${noun}_rate_${id}(${other}):
    """The ${noun} rate for "${pick(CITIES, id)}"."""
    return ${other}["${noun}"] * ${scatter(id) % 997}\n`;
  });
}

/** With one line in 200 changed. */
export function edited(text: string): string {
  const lines = text.split("\n");
  return lines.map((line, at) => (at % 200 === 20 ? `${line}  # checked` : line)).join("\n");
}

/** In rotation: an API's reply, a log, a source file, and that file after an edit. */
function callAt(turn: number, seed: number): ToolCall {
  const id = `call_${seed}_${turn}`;
  const part = seed * 1000 + Math.floor(turn / 4);
  if (turn % 4 === 0) {
    return { id, tool: "list_shipments", input: { page: part }, output: shipments(5000, part) };
  }
  if (turn % 4 === 1) {
    return { id, tool: "get_logs", input: { hour: part }, output: accessLog(5000, part) };
  }
  const file = pythonFile(5000, part);
  const output = turn % 4 === 2 ? file : edited(file);
  return { id, tool: "read_file", input: { path: `rates/part_${part}.py` }, output };
}

function oneResult(kind: string, text: (chars: number, seed: number) => string): Input<string> {
  return { sizes: `${kind}, 0.1 and 1 MB`, make: (scale, seed) => text(scale * 1e5, seed) };
}

export const JSON_REPLY = oneResult("JSON", shipments);
export const LOG = oneResult("A log", accessLog);
export const SOURCE = oneResult("Source code", pythonFile);

export const CALLS: Input<ToolCall[]> = {
  sizes: "40 and 400 calls of 5 kB",
  make: (scale, seed) => Array.from({ length: scale * 40 }, (_, turn) => callAt(turn, seed)),
};

export function outputsOf(calls: readonly ToolCall[]): string[] {
  return calls.map(({ output }) => output);
}

/** How each provider or framework writes one call and its result. */
const SHAPES = {
  anthropic: ({ id, tool, input, output }: ToolCall) => [
    { role: "assistant", content: [{ type: "tool_use", id, name: tool, input }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: output }] },
  ],
  chat: ({ id, tool, input, output }: ToolCall) => [
    {
      role: "assistant",
      tool_calls: [
        { id, type: "function", function: { name: tool, arguments: JSON.stringify(input) } },
      ],
    },
    { role: "tool", tool_call_id: id, content: output },
  ],
  gemini: ({ tool, input, output }: ToolCall) => [
    { role: "model", parts: [{ functionCall: { name: tool, args: input } }] },
    { role: "user", parts: [{ functionResponse: { name: tool, response: { output } } }] },
  ],
  aiSdk: ({ id: toolCallId, tool: toolName, input, output: value }: ToolCall) => [
    { role: "assistant", content: [{ type: "tool-call", toolCallId, toolName, input }] },
    {
      role: "tool",
      content: [{ type: "tool-result", toolCallId, toolName, output: { type: "text", value } }],
    },
  ],
  bedrock: ({ id: toolUseId, tool, input, output }: ToolCall) => [
    { role: "assistant", content: [{ toolUse: { toolUseId, name: tool, input } }] },
    { role: "user", content: [{ toolResult: { toolUseId, content: [{ text: output }] } }] },
  ],
  pi: ({ id, tool, input, output: text }: ToolCall) => [
    {
      role: "assistant",
      content: [{ type: "toolCall", id, name: tool, arguments: input }],
      timestamp: 1,
    },
    {
      role: "toolResult",
      toolCallId: id,
      toolName: tool,
      content: [{ type: "text", text }],
      timestamp: 1,
    },
  ],
  openCode2: ({ id, tool: name, input, output: value }: ToolCall) => [
    { id, role: "assistant", content: [{ type: "tool-call", id, name, input }] },
    { role: "tool", content: [{ type: "tool-result", id, name, result: { type: "text", value } }] },
  ],
  agents: ({ id: callId, tool: name, input, output: text }: ToolCall) => [
    { type: "function_call", callId, name, arguments: JSON.stringify(input) },
    { type: "function_call_result", callId, name, output: { type: "text", text } },
  ],
};

/** A copy each time, so that no string is recognised by its identity alone. */
export function historyOf(calls: readonly ToolCall[], shape: keyof typeof SHAPES): object[] {
  return JSON.parse(JSON.stringify(calls.flatMap<object>(SHAPES[shape])));
}
