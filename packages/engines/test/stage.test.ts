import { compress, expand } from "@headroom/engines";
import { describe, expect, it } from "vitest";
import { code, jobs, log, NOTATIONS, range, word } from "../../../test/support/samples.ts";
import { createHeadroom } from "../../headroom/src/index.ts";
import { compressCall, sent } from "./support.ts";

const file = code(90).join("\n").replaceAll("  ", "\t\t");
const pretty = JSON.stringify(jobs(20), null, 2);

const run = (output, options) => compressCall({ tool: "tool", output }, options);

describe("a text part", () => {
  it.each([
    { path: "a.ts", text: file },
    { text: file, path: "a.ts" },
    { files: { "b.ts": "", "a.ts": file, "c.ts": "" } },
    { parts: [file, "end"] },
  ])("comes back in its place: %#", (reply) => {
    const output = `${JSON.stringify(reply)}\n`;
    const { text } = run(output);
    expect(expand(text)).toBe(output);
    expect(text.endsWith(`\n${file}`)).toBe(true);
  });

  it("shares one header with the engines", () => {
    expect(
      run(JSON.stringify({ stdout: log(200).replaceAll("\n", ":\r\n") })).text.match(
        /\[headroom.*/g,
      ),
    ).toEqual([expect.stringMatching(/\| part.*\| template/)]);
  });
});

describe("phrases that the model already has", () => {
  it("are left out, and decoding does without them", () => {
    const some = sent(pretty, undefined, {
      isExplained: (_, phrase) => !phrase.startsWith("key="),
    });
    expect(some).toMatch(/^\[headroom v3 #\d{9} \| json: key=value overrides or adds\]\n/);
    expect(sent(pretty, undefined, { isExplained: () => true })).toMatch(/^[^\n]* \| json\]\n/);
  });

  it("let a smaller saving pay", () => {
    const output = JSON.stringify(
      Object.fromEntries(range(12, (at) => [`field_name_${at}`, "ready"])),
      null,
      1,
    );
    const sizes = [false, true].map(
      (known) => sent(output, undefined, { isExplained: () => known }).length,
    );
    expect(sizes[1]).toBeLessThan(sizes[0]);
  });
});

it("passes its own output", () => {
  const { text } = compress(pretty);
  expect(compress(text)).toMatchObject({ text, reason: "already compressed" });
});

it("never gives a name a second meaning in one session", async () => {
  const session = createHeadroom({ persist: false }).session();
  const shapes = new Map();
  for (let page = 0; page < 90; page++) {
    const rows = range(20, (at) => ({
      id: page * 20 + at,
      buyer: word(at),
      status: `step ${page}`,
    }));
    const { text } = await session.process({
      tool: "orders",
      input: { page },
      output: JSON.stringify(rows),
    });
    const [, name, definition] = /^([A-Z]+)(\(.*)$/m.exec(text);
    shapes.set(name, definition);
  }
  // Ninety hashes into 400 names would clash about ten times.
  expect(shapes.size).toBe(90);
});

describe("guard stops a call that holds what was sent", () => {
  const guardAfter = async (call) => {
    const session = createHeadroom({ persist: false }).session();
    const { text } = await session.process(call);
    return [text, (content) => session.guard({ tool: "Write", input: { content } })];
  };

  it.each([
    ["names", /§\d+\/\w+/, "https://docs.example.com"],
    ["forms", /^¶\d+ \d.*/m, "were retried after"],
    ["table", /(?<=,)@\d+/, "stands for"],
    ["table", /\[20 rows of .*/, "Write it as JSON"],
    ["template", /\[\d+ lines like.*/, "heading"],
    ["repeated-block", /\[block 1 again\]/, "shown above"],
    ["repeated-code", /\[the \d+ lines.*/, "shown above"],
    ["repeated-line", /\[previous.*/, "shown above"],
    ["search", /^\[file .*/m, "names the file"],
    ["hits", /^\[8 in .*/m, "names the file"],
    ["list", /\[90 lines:\] \w+/, "was a line"],
  ])("%s: %s", async (notation, piece, meaning) => {
    const [, call] = NOTATIONS[notation];
    const [text, guard] = await guardAfter(call);
    expect(guard(`see ${piece.exec(text)[0]}\n`)).toContain(meaning);
    expect(guard(call.output)).toBeUndefined();
  });

  it("a line behind our arrow", async () => {
    const output = code(90)
      .map((text, at) => `${at + 1}\t${text}`)
      .join("\n");
    const [text, guard] = await guardAfter({ tool: "Read", input: { path: "a.ts" }, output });
    expect(guard(/^20→.*/m.exec(text)[0])).toContain('Leave out "20→"');
  });

  it("but not a name that is part of something else", async () => {
    const [text, guard] = await guardAfter(NOTATIONS.table[1]);
    const [name] = /@\d+/.exec(text);
    expect(guard(`npm install shop${name} ${name}0 ${name}abc`)).toBeUndefined();
  });
});
