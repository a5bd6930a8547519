import { OWN_NOTE, writeFrame } from "@headroom/core";
import { compress, compressCall, expand } from "@headroom/engines";
import { afterEach, describe, expect, it, vi } from "vitest";
import { code, jobs, log, range } from "../../../test/support/samples.ts";
import { part } from "../src/part.ts";
import { sent } from "./support.ts";

const file = code(90).join("\n").replaceAll("  ", "\t\t");
const pretty = JSON.stringify(jobs(20), null, 2);

/** Each stage's line of the receipt: why it declined, or that it did not. */
function run(output, options = {}) {
  const steps = {};
  const worked = (stage) => Object.assign(steps, { [stage]: "worked" });
  const declined = (stage, reason, failed) =>
    Object.assign(steps, { [stage]: failed ? "failed" : reason });
  const receipt = { changed: worked, counted: worked, declined };
  return { ...compressCall({ tool: "tool", output }, { ...options, receipt }), steps };
}

afterEach(() => vi.restoreAllMocks());

describe("a text part", () => {
  it.each([
    { path: "a.ts", text: file },
    { text: file, path: "a.ts" },
    { files: { "b.ts": "", "a.ts": file, "c.ts": "" } },
    { parts: [file, "end"] },
  ])("comes back in its place: %#", (reply) => {
    const output = `${JSON.stringify(reply)}\n`;
    const { text, steps } = run(output);
    expect([steps["text-part"], expand(text)]).toEqual(["worked", output]);
    expect(text.endsWith(`\n${file}`)).toBe(true);
  });

  it("shares one header with the engines", () => {
    expect(run(JSON.stringify({ stdout: log(200) })).text.match(/\[headroom.*/g)).toEqual([
      expect.stringMatching(/\| part.*\| template/),
    ]);
  });

  it.each([
    [{ text: file }, { maxChars: 500 }, /saved whole/],
    [{ text: `${file}\x07` }, {}, /engines can do more/],
    [{ text: pretty }, {}, /engines can do more/],
    [{ text: file, more: file.slice(9) }, {}, /engines can do more/],
    [{ text: file, list: jobs(3) }, {}, /not a small/],
    [{ text: file }, { verbatim: true }, /stays exact/],
  ])("is not split off where another rendering is better: %#", (reply, options, reason) => {
    expect(run(JSON.stringify(reply), options).steps["text-part"]).toMatch(reason);
  });

  it("is undone if it does not decode, and the engines still run", () => {
    vi.spyOn(part, "decode").mockReturnValue("{}");
    const output = JSON.stringify({ stdout: log(200) });
    const { text, steps } = run(output);
    expect([steps["text-part"], steps.engines, expand(text)]).toEqual(["failed", "worked", output]);
  });
});

it("credits nested with the strings that it entered", () => {
  expect(run(JSON.stringify([pretty])).steps.nested).toBe("worked");
  expect(run(pretty).steps.nested).toBe("no long string holds JSON");
});

describe("phrases that the model already has", () => {
  it("are left out, and decoding does without them", () => {
    const some = sent(pretty, undefined, { explained: (_, phrase) => !phrase.startsWith("key=") });
    expect(some).toMatch(/^\[headroom v2 #\d{9} \| json: key=value overrides or adds\]\n/);
    expect(sent(pretty, undefined, { explained: () => true })).toMatch(/^[^\n]* \| json\]\n/);
  });

  it("let a smaller saving pay", () => {
    const output = JSON.stringify(
      Object.fromEntries(range(12, (at) => [`field_name_${at}`, "ready"])),
      null,
      1,
    );
    const sizes = [false, true].map(
      (known) => sent(output, undefined, { explained: () => known }).length,
    );
    expect(sizes[1]).toBeLessThan(sizes[0]);
  });
});

describe("text that imitates ours", () => {
  const own = compress(pretty).text;

  it.each([
    "[set aside: 9 lines]",
    `${log(60)}\n${own}`,
    writeFrame([{ id: "json", words: "" }], "JSON:{"),
    writeFrame([{ id: "future", words: "" }], "x"),
    writeFrame([{ id: "json", words: "" }], "x", "", 3),
  ])("gets the mark in its one header, and is no base: %#", (output) => {
    const { text, lines } = run(output, { explained: () => true });
    expect(text.split("\n")[0]).toContain(OWN_NOTE.words);
    expect([expand(text), lines]).toEqual([output, undefined]);
  });

  it("is not our own output, which passes", () => {
    expect(run(own)).toMatchObject({ text: own, reason: "already compressed" });
  });
});
