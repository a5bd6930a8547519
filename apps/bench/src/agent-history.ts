/** A conversation of one tool call a turn, in the shapes that the benchmarks send. */
export type HistoryShape = "anthropic" | "ai-sdk" | "gemini";

const WORDS = "cache order queue retry token shard lease index batch route audit quota".split(" ");

function word(seed: number): string {
  return WORDS[(Math.imul(seed, 2_654_435_761) >>> 8) % WORDS.length] as string;
}

function lines(count: number, line: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => line(index)).join("\n");
}

/** In rotation: an API reply, a log, a source file, and that file again after an edit. */
function resultOf(turn: number): { tool: string; output: string | object } {
  const seed = turn * 1000;
  if (turn % 4 === 0) {
    const items = Array.from({ length: 50 }, (_, row) => ({
      id: seed + row,
      name: `${word(seed + row)}-${word(seed - row)}`,
      state: row % 11 ? "ready" : "failed",
      owner: { team: word(row), region: "eu-west-1" },
    }));
    return { tool: "list_jobs", output: { items } };
  }
  if (turn % 4 === 1) {
    const output = lines(60, (line) => {
      const time = new Date((seed + line) * 1013).toISOString();
      return `${time} INFO worker-${line % 4} finished ${word(seed + line)} job ${seed + line}`;
    });
    return { tool: "get_logs", output };
  }
  const file = Math.floor(turn / 4) * 1000;
  const output = lines(110, (line) =>
    turn % 4 === 3 && line === 40
      ? "// edited"
      : `const ${word(file + line)}${file + line} = ${word(file - line)}(${line}, options);`,
  );
  return { tool: "read_file", output };
}

function turnOf(shape: HistoryShape, turn: number): object[] {
  const { tool: name, output } = resultOf(turn);
  const id = `call_${turn}`;
  const input = { path: `src/part-${Math.floor(turn / 4)}` };
  const isText = typeof output === "string";
  if (shape === "gemini") {
    const response = isText ? { output } : output;
    return [
      { role: "model", parts: [{ functionCall: { name, args: input } }] },
      { role: "user", parts: [{ functionResponse: { name, response } }] },
    ];
  }
  if (shape === "ai-sdk") {
    const call = { toolCallId: id, toolName: name };
    const result = { type: isText ? "text" : "json", value: output };
    return [
      { role: "assistant", content: [{ type: "tool-call", ...call, input }] },
      { role: "tool", content: [{ type: "tool-result", ...call, output: result }] },
    ];
  }
  const content = isText ? output : JSON.stringify(output);
  return [
    { role: "assistant", content: [{ type: "tool_use", id, name, input }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] },
  ];
}

/** Built anew on each call, so that no string is recognised by its identity alone. */
export function agentHistory(shape: HistoryShape, results: number): object[] {
  const turns = Array.from({ length: results }, (_, turn) => turnOf(shape, turn));
  return JSON.parse(JSON.stringify(turns.flat()));
}
