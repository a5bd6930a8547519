import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../../../test/support/generators.ts";
import { locate } from "../src/json-source.ts";
import { resolveOptions } from "../src/options.ts";
import { readHistory } from "../src/read-history.ts";
import { traceSpans } from "../src/trace-spans.ts";
import { history, shapes } from "./support/histories.ts";

const text = fc.string({
  unit: fc.constantFrom('"', "\\", "\0", "0", "1", "}", "]", ",", "é", "\n"),
});
const RESPELLINGS = [
  (json) => json,
  (json) => json.replaceAll("é", "\\u00e9"),
  (json) => json.replace('"n":1', '"n":1.0'),
  (json) => json.replace(/"(content|output)":/g, '"$1":"shadowed","$1":'),
  (json) => JSON.stringify(JSON.parse(json), null, 1),
];

function spansBothWays(json) {
  const parsed = JSON.parse(json);
  const { entries } = readHistory(parsed.messages, resolveOptions().include);
  const paths = entries.map(({ slot }) => slot.path);
  const scanned = locate(json, ["messages"], paths);
  return [traceSpans(json, parsed, ["messages"], entries), scanned].map(
    (spans) => spans && paths.map((path) => [spans.get(path).start, spans.get(path).end]),
  );
}

test("tracing finds the results where a scan does, or gives up", () => {
  const settings = runs(300);
  let traced = 0;
  const property = fc.property(
    fc.constantFrom(shapes.anthropic, shapes.gemini),
    fc.array(fc.oneof(text, fc.record({ n: fc.constant(1), text })), {
      minLength: 1,
      maxLength: 4,
    }),
    fc.oneof(text, fc.constantFrom("\u00000", '"\u00001')),
    fc.constantFrom(...RESPELLINGS),
    (shape, outputs, system, respell) => {
      const json = JSON.stringify({ system, messages: history(shape, outputs) });
      const [spans, scanned] = spansBothWays(respell(json));
      if (spans) expect(spans).toEqual(scanned);
      if (spans?.length > 0) traced++;
    },
  );
  fc.assert(property, settings);
  expect(traced).toBeGreaterThan(settings.numRuns / 10);
});
