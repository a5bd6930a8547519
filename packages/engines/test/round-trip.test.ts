import { compress, compressDetailed, expand } from "@headroom/engines";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fixtureOutputs } from "../../../test/support/fixtures.ts";
import {
  anyOutput,
  jsonText,
  mixedText,
  mutated,
  plainText,
  runs,
} from "../../../test/support/generators.ts";
import { expectSameData } from "../../../test/support/same-data.ts";
import { compressCall } from "./support.ts";

const LONE_SURROGATE = /\p{Cs}/u;

/** Checks every invariant of one call, and says whether the text was rewritten. */
function check(text, ctx) {
  const result = compressDetailed(text, ctx);
  expect(result.failed && result.reason).toBeUndefined();
  expect(result.text.length).toBeLessThanOrEqual(text.length);
  if (!LONE_SURROGATE.test(text)) expect(result.text).not.toMatch(LONE_SURROGATE);
  if (result.reason === "already compressed") return false;
  expect(result.lines.map((line) => line.text)).toEqual(result.text.split("\n"));
  if (ctx?.verbatim) expect(expand(result.text)).toBe(text);
  else expectSameData(text, expand(result.text));
  if (result.text === text) return false;
  expect(compress(result.text, ctx).text).toBe(result.text);
  return true;
}

function holdsFor(texts, quick, ctx) {
  let rewritten = 0;
  const settings = runs(quick);
  fc.assert(
    fc.property(texts, (text) => {
      if (check(text, ctx)) rewritten++;
    }),
    settings,
  );
  // Input that is passed on untouched would satisfy every invariant and prove nothing.
  expect(rewritten).toBeGreaterThan(settings.numRuns / 10);
}

describe("every text comes back", () => {
  const ownOutput = anyOutput.map((text) => compress(text).text);
  const recorded = fc.constantFrom(
    ...fixtureOutputs.filter(({ length }) => length > 600 && length < 20_000),
  );

  it("plain text", () => holdsFor(plainText, 200));
  it("a file, byte for byte", () =>
    holdsFor(fc.oneof(plainText, anyOutput), 100, { verbatim: true }));
  it("JSON", () => holdsFor(jsonText, 250));
  it("text with JSON lines", () => holdsFor(mixedText, 150));
  it("with plain", () => holdsFor(anyOutput, 60, { plain: true }));
  it("damaged input", () => holdsFor(mutated(anyOutput), 100));
  it("damaged fixtures", () => holdsFor(mutated(recorded), 100));

  it("whatever the call says of it", () => {
    const calls = fc.constantFrom(
      { tool: "Read", input: { path: "app.log" } },
      { tool: "Read", input: { path: "a" } },
      { tool: "Bash", input: { command: "grep -r x ." } },
      { tool: "Bash", input: { command: "cat a.ts; make" }, isError: true },
      { tool: "fetch" },
    );
    const wrapped = plainText.map((output) => JSON.stringify({ output, exit_code: 0 }));
    const property = fc.property(calls, fc.oneof(anyOutput, wrapped), (call, output) => {
      const result = compressCall({ ...call, output });
      if (result.lines)
        expect(result.lines.map(({ text }) => text)).toEqual(result.text.split("\n"));
      expectSameData(output, expand(result.text));
    });
    fc.assert(property, runs(150));
  });

  it("our own output, damaged or inside other text", () => {
    const wrapped = fc
      .tuple(ownOutput, anyOutput, fc.nat(2))
      .map(
        ([own, other, kind]) =>
          [`${own}\n${other}`, JSON.stringify({ own, other }), `${other}\n${own}`][kind],
      );
    holdsFor(fc.oneof(mutated(ownOutput), wrapped), 100);
  });
});
