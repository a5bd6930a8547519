import { readdirSync, readFileSync } from "node:fs";
import { createHeadroom } from "headroom";
import { describe, expect, it } from "vitest";
import { expectSameData } from "../../../test/support/same-data.ts";
import { play } from "../../../test/support/samples.ts";
import { REFERENCES } from "./reference-samples.ts";

const headroom = createHeadroom({ persist: false });

function goldenFiles(version) {
  const folder = new URL(`golden/v${version}/`, import.meta.url);
  const read = (name) => JSON.parse(readFileSync(new URL(name, folder), "utf8"));
  return readdirSync(folder).map((name) => ({ name, ...read(name) }));
}

// Users keep compressed text in their histories. Add to these files; never change or remove one.
describe.each([1, 2, 3])("what format %i wrote still decodes", (version) => {
  it.each(goldenFiles(version))("$name", async ({ sent, restored }) => {
    expect(sent.at(-1).output).toContain(`[headroom v${version} `);
    expect(await headroom.restore(sent)).toEqual(restored);
  });
});

describe("a history of format 1 goes on in this format", () => {
  it.each(goldenFiles(1))("$name", async ({ sent, restored }) => {
    const next = sent.map((call, at) => ({ ...call, output: restored[at] }));
    const session = headroom.session({ seen: sent });
    const resumed = [...sent];
    for (const call of next) resumed.push({ ...call, output: (await session.process(call)).text });
    const replayed = (await play(headroom, [...sent, ...next])).sent;
    expect(replayed.slice(0, sent.length)).toEqual(sent);

    for (const history of [resumed, replayed]) {
      const originals = await headroom.restore(history);
      for (const [at, text] of originals.entries())
        expectSameData(restored[at % sent.length], text);
    }
    const survivors = await session.trim(sent, sent.length - 1);
    const [last] = await headroom.restore([{ ...sent.at(-1), output: survivors[0] }]);
    expectSameData(restored.at(-1), last);
  });
});

// A change here costs conversations under way their prompt cache, so its changeset must say so.
describe("the references that this release writes", () => {
  it.each(Object.entries(REFERENCES))("%s", async (name, [notation, ...calls]) => {
    const { sent } = await play(headroom, calls);
    expect(sent.at(-1).output).toMatch(notation);
    await expect(sent.at(-1).output).toMatchFileSnapshot(`snapshots/${name}.txt`);
    expectSameData(calls.at(-1).output, (await headroom.restore(sent)).at(-1));
  });
});

it("restores format 2 when inputs that were JSON text are given as objects", async () => {
  const { sent, restored } = goldenFiles(2).find(({ name }) => name === "input-as-text.json");
  const parsed = sent.map((call) => ({ ...call, input: JSON.parse(call.input) }));
  expect(await headroom.restore(parsed)).toEqual(restored);
});
