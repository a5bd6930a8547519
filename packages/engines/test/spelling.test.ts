import * as fc from "fast-check";
import { expect, it } from "vitest";
import { runs } from "../../../test/support/generators.ts";
import { readSpelling } from "../src/json/spelling.ts";

const number = fc.stringMatching(
  /^-?(0|[1-9][0-9]{0,18})(\.(0{1,8})?[0-9]{1,18})?([eE][+-]?[0-9]{1,3})?$/,
);
const decoy = fc.string({ unit: fc.constantFrom('"', "\\", ":", " ", "1.0", "-0", "\n", "e") });

it("finds every key, and every number that JavaScript would write otherwise", () => {
  const members = fc.array(fc.tuple(decoy, fc.constantFrom("", " \n"), decoy, number));
  const property = fc.property(members, (all) => {
    const written = all.map(
      ([key, space, text, spelling]) =>
        `${JSON.stringify(key)}${space}:[${JSON.stringify(text)},true,${spelling}]`,
    );
    const respelled = all
      .map(([, , , spelling], position) => [position, spelling])
      .filter(([, spelling]) => String(Number(spelling)) !== spelling);
    expect(readSpelling(`{${written}}`)).toEqual({
      keys: all.length,
      respelled: new Map(respelled),
    });
  });
  fc.assert(property, runs(500));
});
