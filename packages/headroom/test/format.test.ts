import { readdirSync, readFileSync } from "node:fs";
import { createHeadroom } from "headroom";
import { describe, expect, it } from "vitest";
import { expectSameData } from "../../../test/support/same-data.ts";
import { NOTATIONS, play } from "../../../test/support/samples.ts";

const headroom = createHeadroom({ persist: false });
const golden = new URL("golden/v1/", import.meta.url);

// Users keep compressed text in their histories. Add to these files; never change or remove one.
describe("what format 1 wrote still decodes", () => {
  const names = readdirSync(golden);

  it.each(names)("%s", async (name) => {
    const { sent, restored } = JSON.parse(readFileSync(new URL(name, golden), "utf8"));
    expect(sent.at(-1).output).toMatch(/^\[headroom v1 /);
    expect(await headroom.restore(sent)).toEqual(restored);
  });

  it("has a file for every notation", () => {
    expect(names).toEqual(
      expect.arrayContaining(Object.keys(NOTATIONS).map((name) => `${name}.json`)),
    );
  });
});

// A change here costs conversations under way their prompt cache, so its changeset must say so.
describe("the bytes that this release writes", () => {
  it.each(Object.entries(NOTATIONS))("%s", async (name, [notation, ...calls]) => {
    const { sent } = await play(headroom, calls);
    expect(sent.at(-1).output).toMatch(notation);
    await expect(sent.at(-1).output).toMatchFileSnapshot(`snapshots/${name}.txt`);
    expectSameData(calls.at(-1).output, (await headroom.restore(sent)).at(-1));
  });
});
