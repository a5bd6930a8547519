import { checkOptions, describeProblems } from "@headroom/core";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { validatorModule } from "../scripts/validators.js";

const means = { enum: ["path", "tool"] };
const schema = {
  type: "object",
  additionalProperties: false,
  properties: {
    maxChars: { type: "integer", minimum: 1 },
    budget: { type: "number", exclusiveMinimum: 0 },
    exclude: { type: "array", items: { type: "string", minLength: 1 } },
    recover: { anyOf: [means, { type: "array", minItems: 1, items: means }] },
    redact: { typeof: "function" },
    scope: { type: "string", pattern: "^\\w+$", mustBe: "one word" },
    stages: {
      type: "array",
      items: { type: "object", required: ["apply"], properties: { apply: { typeof: "function" } } },
    },
  },
};
const { code } = transformSync(validatorModule({ validate: schema }), { loader: "ts" });
const { validate } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

test("functions, instances of classes and options that are undefined are accepted", () => {
  class Stage {
    apply() {}
  }
  const options = { redact: () => "", stages: [new Stage()], recover: "tool", budget: undefined };
  expect(describeProblems(validate, options)).toBeUndefined();
});

test.each([
  [null, "The options must be an object."],
  [{ maxChars: 1.5 }, 'Option "maxChars" must be a whole number of 1 or more.'],
  [{ budget: Number.NaN }, 'Option "budget" must be a number above 0.'],
  [{ exclude: ["a", ""] }, 'Option "exclude[1]" must be a non-empty string.'],
  [{ redact: "x" }, 'Option "redact" must be a function.'],
  [{ scope: "a b" }, 'Option "scope" must be one word.'],
  [{ stages: [{}] }, 'Option "stages[0].apply" is missing.'],
  [{ stages: [{ apply: 1 }] }, 'Option "stages[0].apply" must be a function.'],
  [
    { recover: ["url"] },
    'Option "recover" must be "path" or "tool", or a non-empty list in which each item is "path" or "tool".',
  ],
  [
    { maxChar: 1 },
    'Unknown option "maxChar". The options are: maxChars, budget, exclude, recover, redact, scope, stages.',
  ],
])("%j is refused in one sentence that names the option", (options, sentence) => {
  expect(describeProblems(validate, options)).toBe(sentence);
});

test("the error has a code, says where the options came from, and lists at most four problems", () => {
  const options = { exclude: Array(100).fill(0) };
  const message = expect.stringMatching(/^a\.json: (Option "exclude\[\d]" [^.]+\. ?){4}$/);
  expect(() => checkOptions(validate, options, "a.json")).toThrow(
    expect.objectContaining({ code: "INVALID_OPTIONS", message }),
  );
});
