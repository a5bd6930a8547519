import { readFileSync } from "node:fs";
import { createHeadroom } from "headroom";
import { expect, it } from "vitest";
import { spelled } from "../../../test/support/same-data.ts";

const EXAMPLE = /^```headroom\n(.*?)\n```\n\n```(text|json)\n(.*?)\n```$/gms;
const page = readFileSync(new URL("../../../docs/format.md", import.meta.url), "utf8");
const examples = [...page.matchAll(EXAMPLE)].map(([, sent, language, original]) => ({
  id: /\| (\w+):/.exec(sent)[1],
  sent,
  language,
  original,
}));

it.each(examples)(
  "the $id example decodes to what it shows",
  async ({ sent, language, original }) => {
    const [restored] = await createHeadroom().restore([{ tool: "Bash", output: sent }]);
    if (language === "json") expect(spelled(restored)).toEqual(spelled(original));
    else expect(restored).toBe(original);
  },
);

it("has an example of each notation that stands alone", () => {
  const ids = "json gutter search template tree names repeats columns csv escapes part".split(" ");
  expect(examples.map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
});
