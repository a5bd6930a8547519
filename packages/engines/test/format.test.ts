import { readdirSync, readFileSync } from "node:fs";
import { FORMAT_VERSION, parseFrame } from "@headroom/core";
import { expand } from "@headroom/engines";
import { describe, expect, it } from "vitest";
import { spelled } from "../../../test/support/same-data.ts";
import { NOTATIONS } from "../../../test/support/samples.ts";
import { ENGINES } from "../src/router.ts";
import { sent } from "./support.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const goldenFiles = (version) => readdirSync(new URL(`golden/v${version}/`, import.meta.url));

// A change here costs conversations under way their prompt cache, so its changeset must say so.
describe("the bytes that this release writes", () => {
  it.each(Object.entries(NOTATIONS))("%s", async (name, [notation, call]) => {
    const text = sent(call.output, call);
    expect(text).toMatch(notation);
    await expect(text).toMatchFileSnapshot(`snapshots/${name}.txt`);
  });
});

// Users keep compressed text in their histories. Add to these files; never change or remove one.
describe.each([2, 3])("what format %i wrote still decodes", (version) => {
  it.each(goldenFiles(version))("%s", (name) => {
    const golden = JSON.parse(read(`golden/v${version}/${name}`));
    expect(parseFrame(golden.sent).version).toBe(version);
    expect(expand(golden.sent)).toBe(golden.restored);
  });
});

// A missing one fails in CI, and is written elsewhere. One that exists is never touched.
it("has a golden file for every notation of the present format", async () => {
  const present = goldenFiles(FORMAT_VERSION);
  for (const [name, [, call]] of Object.entries(NOTATIONS)) {
    if (present.includes(`${name}.json`)) continue;
    const text = sent(call.output, call);
    const golden = `${JSON.stringify({ sent: text, restored: expand(text) }, null, 2)}\n`;
    await expect(golden).toMatchFileSnapshot(`golden/v${FORMAT_VERSION}/${name}.json`);
  }
});

describe("the examples in docs/format.md", () => {
  const EXAMPLE = /^```headroom\n(.*?)\n```\n\n```(text|json)\n(.*?)\n```$/gms;
  const examples = [...read("../../../docs/format.md").matchAll(EXAMPLE)].map(
    ([, frame, language, original]) => ({
      id: /\| (\w+)/.exec(frame)[1],
      frame,
      language,
      original,
    }),
  );

  it.each(examples)("decode to what they show: $id", ({ frame, language, original }) => {
    if (language === "json") expect(spelled(expand(frame))).toEqual(spelled(original));
    else expect(expand(frame)).toBe(original);
  });

  it("cover each notation", () => {
    const ids = ENGINES.map(({ id }) => id).filter((id) => id !== "crlf");
    expect(examples.map(({ id }) => id)).toEqual(expect.arrayContaining([...ids, "part", "fence"]));
  });
});
