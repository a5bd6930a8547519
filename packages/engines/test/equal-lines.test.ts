import * as fc from "fast-check";
import { expect, it } from "vitest";
import { runs } from "../../../test/support/generators.ts";
import { line } from "../src/engine.ts";
import { findEqualLines } from "../src/text/equal-lines.ts";

it("finds each line's first equal, also among lines that differ in one character", () => {
  const text = fc.nat(39).map((at) => `${"x".repeat(at)}y`.padEnd(40, "x"));
  const property = fc.property(fc.array(text, { maxLength: 40, size: "max" }), (texts) => {
    const firsts = texts.map((own) => texts.indexOf(own));
    const repeats = firsts.filter((first, at) => first !== at).length;
    const found = findEqualLines(texts.map((own) => line(own, "prose", "content")));
    // Two repeats of 41 characters are too few to pay.
    expect(found).toEqual(repeats > 2 ? firsts : undefined);
  });
  fc.assert(property, runs(200));
});
