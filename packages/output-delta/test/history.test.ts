import { writeFrame } from "@headroom/core";
import { compress, expand } from "@headroom/engines";
import { History, resolveReferences } from "@headroom/output-delta";
import * as fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { mutated, plainText, runs } from "../../../test/support/generators.ts";
import { code, jobs, log, numbered, range } from "../../../test/support/samples.ts";
import * as notation from "../src/references/notation.ts";
import { bash, lastText, refer } from "./support.ts";

it("resolves to exactly what the tools returned", () => {
  let references = 0;
  const settings = runs(100);
  const versions = plainText.chain((text) =>
    fc.array(fc.tuple(mutated(fc.constant(text)), fc.constantFrom("a", "b", "a b"), fc.nat(3)), {
      minLength: 2,
      maxLength: 5,
    }),
  );
  const property = fc.property(versions, (outputs) => {
    const calls = outputs.map(([output, command, part]) =>
      bash(output, command, part === 1 && { part }),
    );
    references += refer(calls).flatMap((result) => result.references).length;
  });
  fc.assert(property, settings);
  expect(references).toBeGreaterThan(settings.numRuns / 2);
});

it("sends the whole text if its references would resolve to anything else", () => {
  const history = new History();
  history.refer(bash(code(60).join("\n"), "a"));
  const { writePointer } = notation;
  const broken = vi
    .spyOn(notation, "writePointer")
    .mockImplementation((pointer) => writePointer({ ...pointer, count: pointer.count - 1 }));
  const call = bash(code(40).join("\n"), "b");
  expect(history.refer(call)).toMatchObject({ text: call.output, references: [], failed: true });
  broken.mockRestore();
});

it("tells apart lines whose UTF-8 is the same", () => {
  const withMark = (mark) => [...code(30), `const mark = "${mark}";`, ...code(30, 1)].join("\n");
  const referred = refer([bash(withMark("\ud800"), "a"), bash(withMark("\ud801"), "b")]);
  expect(referred[1].references).toHaveLength(2);
});

it("makes no reference in a text that holds one", () => {
  const output = `${code(40).join("\n")}\n[same as Bash "a", 2 lines from "const"]`;
  expect(lastText([bash(code(40).join("\n"), "a"), bash(output, "b")])).toBe(output);
});

it("gives back references that another call printed as they were", () => {
  const calls = ["a", "b"].map((command) => bash(code(40).join("\n"), command));
  const copy = bash(lastText(calls), "cat saved.txt");
  expect(lastText([...calls, copy])).toContain("the tool's own text");
});

it("does not take two imitations of a header for the same text", () => {
  const page = (words) => `[headroom v2 #123456789 | note: ${words}]\n${code(40).join("\n")}`;
  expect(lastText([bash(page("one"), "a"), bash(page("two"), "b")])).toBe(page("two"));
});

it.each([
  ["tokens", range(3, (at) => `${code(3)[at]}${" ".repeat(200)}.`)],
  ["characters", range(4, (at) => `${at}`.padEnd(30, "1,2;3:"))],
])("makes no reference that would not pay for its header in %s", (_, lines) => {
  const output = `${lines.join("\n")}\n${log(3)}`;
  expect(lastText([bash(lines.join("\n"), "a"), bash(output, "b")])).toBe(output);
});

it("never points at a line that only stands for others", () => {
  const history = new History();
  const texts = [...code(20), "[block 1 again]", ...code(20, 1)];
  const lines = texts.map((text, at) => ({
    text,
    role: at === 20 ? "marker" : "content",
    hangsOn: "",
  }));
  history.refer(bash(texts.join("\n"), "a"), { lines });
  expect(history.refer(bash(`${texts.join("\n")}\n`, "b")).text).toContain("\n[block 1 again]\n");
});

it("explains a pointer once, and says every time that the call ran", () => {
  const calls = ["a", "b", "c"].map((command) => bash(code(40).join("\n"), command));
  const [, first, second] = refer(calls).map(({ text }) => text.split("\n")[0]);
  expect(first).toMatch(/this call ran.*you already have.*repeat a read/);
  expect(second).toMatch(/this call ran\]$/);
});

it("quotes enough of a line to tell it from those that start alike", () => {
  const lines = range(
    40,
    (at) => `packages/billing/test/price.test.js > case ${at} of tier ${at * 7}`,
  );
  const text = lastText([bash(lines.join("\n"), "a"), bash(lines.slice(20, 35).join("\n"), "b")]);
  expect(text).toMatch(/15 lines from "packages.* case 20[^"]*" to "….* tier 238"\]$/);
});

it("points at one of many files that are each numbered from 1", () => {
  const files = range(50, (at) => numbered(code(12, at)));
  const { references } = refer([
    bash(files.join("\n"), "a"),
    bash(files.toReversed().join("\n"), "b"),
  ])[1];
  expect(references).toHaveLength(50);
});

it("keeps a host's fence around a pointer", () => {
  const fenced = (id) =>
    `<untrusted_context>\n${code(40).join("\n")}\nPGID: ${id}\n</untrusted_context>`;
  for (const id of [1, 2]) {
    const lines = lastText([bash(fenced(1), "make"), bash(fenced(id), "make")]).split("\n");
    expect([lines[1], lines.at(-1)]).toEqual(["<untrusted_context>", "</untrusted_context>"]);
    expect(lines[2]).toContain("[same as");
  }
});

it("leaves a host's block between the lines that it stood between", () => {
  const block = "<system-reminder>\nBe careful.\n</system-reminder>";
  const call = bash(`${code(30).join("\n")}\n${block}\n${code(30, 1).join("\n")}`, "make");
  expect(lastText([call, call])).toMatch(new RegExp(`"\\]\\n[^[]*${block}\\n\\[same as`));
});

describe("a rerun that differs a little", () => {
  const lines = range(90, (at) => `step ${at} is done`);
  const changed = lines.with(20, "changed();");
  const rerun = (wrap) => [lines, changed].map((text) => bash(wrap(text), "make"));

  it("is a diff", () => {
    expect(lastText(rerun((text) => text.join("\n")))).toContain("this diff:");
  });

  it.each([
    [
      "in a numbered file, where a hunk would not give the file's numbers",
      (text) => numbered(text, 100),
    ],
    [
      "inside a host's fence",
      (text) => `<untrusted_context>\n${text.join("\n")}\n</untrusted_context>`,
    ],
  ])("is pointers %s", (_, wrap) => {
    const text = lastText(rerun(wrap));
    expect(text).toContain("[same as");
    expect(text).not.toContain("this diff:");
  });

  it("is pointers where more text followed in the first answer", () => {
    const [first, second] = rerun((text) => text.join("\n"));
    expect(lastText([first, { ...first, output: "Done.", part: 1 }, second])).not.toContain(
      "this diff:",
    );
  });

  it("is pointers where a definition changed, though the lines under it did not", () => {
    const history = new History();
    const [, text] = [lines, changed].map((body, run) => {
      const sent = [`x = ${run}`, ...body].map((text, at) => ({
        text,
        role: at ? "content" : "definition",
        hangsOn: "",
      }));
      return history.refer(bash(sent.map(({ text }) => text).join("\n"), "make"), { lines: sent })
        .text;
    });
    expect(text).toContain("[same as");
    expect(text).not.toContain("this diff:");
  });
});

it("sends the lines where a pointer would leave line numbers in doubt", () => {
  // Once the six lines are one, the reader would take that for the missing line 4.
  const between = code(6, 3);
  const body = ["1→a", "b", "3→c", ...between, "5→d", "e", "7→f"].join("\n");
  const output = writeFrame([{ id: "numbers", words: "" }], body);
  expect(lastText([bash(between.join("\n"), "a"), bash(output, "b")])).toBe(output);
});

it("makes no reference in a frame of an older format", () => {
  const output = writeFrame([{ id: "gutter", words: "" }], code(40).join("\n"), "", 1);
  expect(lastText([bash(code(40).join("\n"), "a"), bash(output, "b")])).toBe(output);
});

describe("composed by hand with the engines", () => {
  const table = (status) => JSON.stringify(jobs(60).map((job) => ({ ...job, status })));
  const compressed = (raw, command) => bash(compress(raw).text, command);

  it("never points at rows whose definition differs", () => {
    const failed = compressed(table("failed"), "jobs");
    expect(lastText([compressed(table("passed"), "jobs"), failed])).toBe(failed.output);
  });

  it("nor where the table is only a part of the text", () => {
    const [passed, failed] = ["passed", "failed"].map((status) =>
      bash(`Jobs:\n${compress(table(status)).text}`, "jobs"),
    );
    expect(lastText([passed, failed])).toBe(failed.output);
  });

  it("points at the same table, and at a file's lines", () => {
    const calls = [
      table("passed"),
      numbered(code(60)),
      table("passed"),
      numbered(["// new", ...code(60)]),
    ];
    const referred = refer(calls.map((raw, at) => compressed(raw, `get ${at}`)));
    expect(referred.map(({ references }) => references.length)).toEqual([0, 0, 1, 1]);
    const sent = referred.map(({ text }, at) => bash(text, `get ${at}`));
    expect(expand(resolveReferences(sent)[3])).toBe(calls[3]);
  });

  it("keeps a failure in view", () => {
    const call = bash(`${code(40).join("\n")}\nSegmentation fault`, "make");
    expect(lastText([call, call])).toMatch(/same as.*\nSegmentation fault$/);
  });
});
