import { expect } from "vitest";
import { retrieveFromMessages } from "../../src/index.ts";
import { prose, readPages, shapes } from "./histories.ts";

export const say = (text) => ({ role: "assistant", content: [{ type: "text", text }] });

let calls = 0;

/** One call and its result, in Anthropic's shape. */
export function exchange(tool, input, content, fields) {
  const id = `toolu_${calls++}`;
  return [
    { role: "assistant", content: [{ type: "tool_use", id, name: tool, input }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: id, content, ...fields }] },
  ];
}

/** Calls with long results, enough to make what came before them old. */
export function filler(seed, count = 4, shape = shapes.anthropic) {
  return Array.from({ length: count }, (_, n) =>
    shape.turn({
      id: `${seed}_${n}`,
      tool: "lookup",
      input: { seed, n },
      output: prose(`${seed}${n}`, 12),
    }),
  ).flat();
}

export const idsIn = (value) => [...new Set(JSON.stringify(value).match(/aside-\d{15}/g))];

/** Every text that a model gets by following the ids in `sent`, and the ids in what those give. */
export async function recallAll(sent, original, options) {
  const texts = [];
  const ids = new Set(idsIn(sent));
  for (const id of ids) {
    const { pages, text } = await readPages(
      (args) => retrieveFromMessages(original, args, options),
      id,
    );
    expect(pages[0]).toMatch(/^\[Saved result/);
    texts.push(text);
    for (const next of idsIn(text)) ids.add(next);
  }
  return texts;
}
