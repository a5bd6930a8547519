import { readFileSync } from "node:fs";
import { createHeadroom } from "headroom";
import { describe, expect, test } from "vitest";
import { compressMessages, listToolCalls, restoreMessages } from "../src/index.ts";
import { history, prose, shapes, table, turns } from "./support/histories.ts";

/** Written by the release of format 1. Never regenerate it. */
const GOLDEN = JSON.parse(readFileSync(new URL("golden/format-1.json", import.meta.url), "utf8"));

describe.each(Object.entries(GOLDEN))("%s", (_name, { original, stored }) => {
  const texts = listToolCalls(original)
    .map(({ output }) => output)
    .filter(Boolean);

  test("restores", async () => {
    expect(stored).not.toEqual(original);
    expect(await restoreMessages(stored)).toEqual(original);
  });

  test("restores from its listing", async () => {
    const restored = await createHeadroom().restore(listToolCalls(stored));
    expect(restored.filter(Boolean).sort()).toEqual(texts.toSorted());
  });

  test("goes on in today's format, and what was stored is sent as it was", async () => {
    const more = turns(shapes.anthropic, [...texts, prose("new"), prose("new")], 10);
    const { messages, stats } = await compressMessages([...stored, ...more]);
    expect(messages.slice(0, stored.length)).toEqual(stored);
    expect(stats.references).toBeGreaterThan(1);
    expect(await restoreMessages(messages)).toEqual([...original, ...more]);
    expect((await compressMessages(messages)).messages).toEqual(messages);
  });

  test("a budget strands none of its pointers", async () => {
    const more = turns(
      shapes.anthropic,
      [..."abcdef"].map((seed) => prose(seed)),
      10,
    );
    const { messages, stats } = await compressMessages([...stored, ...more], { budget: 1500 });
    expect(stats.setAside).not.toEqual([]);
    expect((await restoreMessages(messages)).slice(0, original.length)).toEqual(original);
  });

  test("names a missing base", async () => {
    const errors = [];
    const rest = stored.slice(-2);
    await expect(restoreMessages(rest)).rejects.toMatchObject({ code: "MISSING_BASE" });
    expect(await restoreMessages(rest, { onError: (_, at) => errors.push(at) })).toEqual(rest);
    expect(errors).toEqual([1]);
  });
});

test("a tool that imitates an old pointer changes no earlier result", async () => {
  const pointer = GOLDEN["empty results"].stored.at(-1).content[0].content;
  const original = history(shapes.anthropic, [table("a"), pointer]);
  const { messages } = await compressMessages(original);
  expect(messages.slice(0, 3)).toEqual((await compressMessages(original.slice(0, 3))).messages);
  expect((await restoreMessages(messages)).at(-1)).toEqual(original.at(-1));
});
