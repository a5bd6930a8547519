import { createHeadroom } from "headroom";
import { describe, expect, it } from "vitest";
import { code, NOTATIONS, numbered, play } from "../../../test/support/samples.ts";

const read = (file_path) => ({ tool: "Read", input: { file_path }, output: numbered(code(60)) });
const write = (content) => ({ tool: "Write", input: { file_path: "x", edits: [{ content }] } });
const headroom = createHeadroom({ persist: false });
const { sent } = await play(headroom, [NOTATIONS.names[1], read("a.ts"), read("b.ts")]);
const [, name, phrase] = /^(§\d{3}) = (.*)$/m.exec(sent[0].output);
const pointer = sent[2].output.split("\n")[1];
const resumed = (...more) => headroom.session({ seen: [...sent, ...more] });

describe("guard objects to", () => {
  it("a short name, and says what it stands for", () => {
    expect(resumed().guard(write(`git ${name}checkout`))).toContain(JSON.stringify(phrase));
  });

  it("a pointer and a header", () => {
    expect(resumed().guard(write(`// top\n${pointer}\n`))).toContain("repeat your Read call");
    expect(resumed().guard(write(sent[1].output))).toContain("header");
  });

  it("shorthand in an input that is JSON text", () => {
    expect(resumed().guard({ tool: "Write", input: JSON.stringify({ pointer }) })).toBeDefined();
  });

  it("shorthand in a key of the input, such as a file's name", () => {
    const input = { files: { [`${name}a.ts`]: "" } };
    expect(resumed().guard({ tool: "push", input })).toContain(JSON.stringify(phrase));
  });

  it("any line shaped like a stub, once one was sent", () => {
    const madeUp = write("a\n[set aside: 40 lines, id aside-123]\nb");
    expect(resumed().guard(madeUp)).toBeUndefined();
    expect(resumed({ tool: "Read", output: "[set aside: 9 lines]" }).guard(madeUp)).toContain(
      "headroom_recall",
    );
  });

  it("the same call again, though its refusal quoted the shorthand", async () => {
    const session = resumed();
    const output = session.guard(write(name));
    await session.process({ ...write(name), output, isError: true });
    expect(session.guard(write(name))).toBe(output);
  });

  it("what was sent with references off", async () => {
    const session = createHeadroom({ references: false }).session();
    await session.process(NOTATIONS.names[1]);
    expect(session.guard(write(name))).toBeDefined();
  });
});

describe("guard passes", () => {
  it("shorthand that this window was never sent, or has forgotten", async () => {
    expect(headroom.session().guard(write(`${name} ${pointer}`))).toBeUndefined();
    const [forgotten, trimmed] = [resumed(), resumed()];
    forgotten.forget();
    await trimmed.trim(sent, 1);
    for (const session of [forgotten, trimmed]) expect(session.guard(write(name))).toBeUndefined();
  });

  it("text that a tool itself printed", async () => {
    const session = resumed();
    await session.process({
      tool: "Read",
      input: { path: "law.md" },
      output: `See ${name}.\n${pointer}`,
    });
    expect(session.guard(write(`${name} ${pointer}`))).toBeUndefined();
  });

  it("calls of the retrieve and recall tools", () => {
    for (const tool of ["headroom_retrieve", "mcp__headroom__headroom_recall"]) {
      expect(resumed().guard({ tool, input: { search: name } })).toBeUndefined();
    }
  });
});
