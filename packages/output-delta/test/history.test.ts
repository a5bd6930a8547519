import { History, resolveReferences } from "@headroom/output-delta";
import * as fc from "fast-check";
import { expect, it, vi } from "vitest";
import { mutated, plainText, runs } from "../../../test/support/generators.ts";
import { code } from "../../../test/support/samples.ts";
import { Passage } from "../src/references/passage.ts";

const bash = (output, command) => ({ tool: "Bash", input: { command }, output });

it("resolves to exactly what the tools returned", () => {
  let references = 0;
  const settings = runs(100);
  const versions = plainText.chain((text) =>
    fc.array(fc.tuple(mutated(fc.constant(text)), fc.constantFrom("a", "b")), {
      minLength: 2,
      maxLength: 5,
    }),
  );
  const property = fc.property(versions, (outputs) => {
    const history = new History();
    const calls = outputs.map(([output, command]) => bash(output, command));
    const referred = calls.map((call) => history.refer(call));
    expect(referred.filter(({ failed }) => failed)).toEqual([]);
    const sent = calls.map((call, at) => ({ ...call, output: referred[at].text }));
    expect(resolveReferences(sent)).toEqual(calls.map(({ output }) => output));
    references += referred.flatMap((result) => result.references).length;
  });
  fc.assert(property, settings);
  expect(references).toBeGreaterThan(settings.numRuns / 2);
});

it("sends the whole text if its references would resolve to anything else", () => {
  const history = new History();
  history.refer(bash(code(60).join("\n"), "a"));
  const lines = vi.spyOn(Passage.prototype, "lines", "get").mockReturnValue(code(60, 1));
  const call = bash(code(40).join("\n"), "b");
  expect(history.refer(call)).toMatchObject({ text: call.output, references: [], failed: true });
  lines.mockRestore();
});

it("tells apart lines whose UTF-8 is the same", () => {
  const history = new History();
  const withMark = (mark) => [...code(30), `const mark = "${mark}";`, ...code(30, 1)].join("\n");
  const calls = [bash(withMark("\ud800"), "a"), bash(withMark("\ud801"), "b")];
  const referred = calls.map((call) => history.refer(call));
  expect(referred[1].references).toHaveLength(2);
  const sent = calls.map((call, at) => ({ ...call, output: referred[at].text }));
  expect(resolveReferences(sent)).toEqual(calls.map(({ output }) => output));
});
