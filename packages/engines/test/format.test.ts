import { describe, expect, it } from "vitest";
import { NOTATIONS } from "../../../test/support/samples.ts";
import { sent } from "./support.ts";

// A change here costs conversations under way their prompt cache, so its changeset must say so.
describe("the bytes that this release writes", () => {
  it.each(Object.entries(NOTATIONS))("%s", async (name, [notation, call]) => {
    const text = sent(call.output, call);
    expect(text).toMatch(notation);
    await expect(text).toMatchFileSnapshot(`snapshots/${name}.txt`);
  });
});
