import { createHeadroom, memoryStore } from "headroom";
import { describe, expect, it, vi } from "vitest";
import { fixtureSessions } from "../../../test/support/fixtures.ts";
import { expectSameData } from "../../../test/support/same-data.ts";
import { code, jobs, numbered, play } from "../../../test/support/samples.ts";

const headroom = createHeadroom({ persist: false });
const read = (lines, file_path) => ({
  tool: "Read",
  input: { file_path },
  output: numbered(lines),
});
const table = (status, page) => ({
  tool: "jobs",
  input: { page },
  output: JSON.stringify(jobs(40).map((job) => ({ ...job, status }))),
});
const withTexts = (calls, texts) => calls.map((call, at) => ({ ...call, output: texts[at] }));
const header = ({ output }) => output.split("\n")[0];
const untouchable = { save: vi.fn(), load: vi.fn() };

async function expectRestored(sent, calls) {
  for (const [at, text] of (await headroom.restore(sent)).entries())
    expectSameData(calls[at].output, text);
}

describe("a session resumed with seen", () => {
  it.each(fixtureSessions)(
    "goes on as the unbroken $name does, from any call",
    async ({ calls }) => {
      const { sent } = await play(headroom, calls);
      for (let cut = 0; cut < calls.length; cut++) {
        const session = createHeadroom({ persist: false }).session({ seen: sent.slice(0, cut) });
        expect((await session.process(calls[cut])).text).toBe(sent[cut].output);
      }
    },
  );

  it("never points at rows whose definition differs", async () => {
    const { sent } = await play(headroom, [table("passed", 1)]);
    const { references } = await headroom.session({ seen: sent }).process(table("failed", 2));
    expect(references).toEqual([]);
  });

  it("gives the whole text to a model that at once repeats a read", async () => {
    const call = read(code(60), "a.ts");
    const { sent } = await play(headroom, [call, call]);
    expect((await headroom.session({ seen: sent }).process(call)).references).toEqual([]);
  });

  it("counts a call that does not resolve, but never points at it", async () => {
    const calls = [read(code(60), "a.ts"), read([...code(60), ...code(60, 1)], "b.ts")];
    const { sent } = await play(headroom, calls);
    const session = headroom.session({ seen: sent.slice(1) });
    expect((await session.process(read(code(60, 1), "c.ts"))).references).toEqual([]);
  });

  it("never points at an excluded tool's result", async () => {
    const call = read(code(60), "a.ts");
    const session = createHeadroom({ exclude: ["Read"] }).session({ seen: [call] });
    expect((await session.process({ ...call, tool: "view" })).references).toEqual([]);
  });

  it.each([
    [{ seen: "text" }, "seen"],
    [{ seen: [{ tool: "Read" }] }, "output"],
    [{ sean: [] }, "sean"],
  ])("refuses %j by name", (options, name) =>
    expect(() => headroom.session(options)).toThrow(name),
  );
});

describe("trim", () => {
  it.each(fixtureSessions)(
    "leaves survivors of $name that restore by themselves",
    async ({ calls }) => {
      const { sent } = await play(headroom, calls);
      for (let from = 0; from <= calls.length; from++) {
        const texts = await headroom.session().trim(sent, from);
        await expectRestored(withTexts(calls.slice(from), texts), calls.slice(from));
        if (from === 0) expect(texts).toEqual(sent.map(({ output }) => output));
      }
    },
  );

  it("rewrites only what leaned on a dropped call, for its lines or an explanation", async () => {
    const [one, two, three] = [0, 1, 2].map((seed) => code(60, seed));
    const calls = [one, two, three, one, three].map((lines, at) => read(lines, `${at}.ts`));
    const { sent } = await play(headroom, calls);
    const kept = withTexts(calls.slice(1), await headroom.session().trim(sent, 1));
    expect(header(kept[0]).slice(24)).toBe(header(sent[0]).slice(24));
    expect(kept[1]).toEqual(sent[2]);
    expect(kept[2].output).toContain(one[30]);
    expect(header(kept[3]).slice(24).replace(/\d/g, "")).toBe(
      header(sent[3]).slice(24).replace(/\d/g, ""),
    );
  });

  it("queues with process, and leaves the session holding just the survivors", async () => {
    const calls = [read(code(60), "a.ts"), read(code(60, 1), "b.ts")];
    const { sent } = await play(headroom, calls);
    const session = headroom.session({ seen: sent });
    const [before, , dropped, kept] = await Promise.all([
      session.process(read(code(60), "c.ts")),
      session.trim(sent, 1),
      session.process(read(code(60), "d.ts")),
      session.process(read(code(60, 1), "e.ts")),
    ]);
    expect([before, dropped, kept].map(({ references }) => references.length)).toEqual([1, 0, 1]);
  });

  it("leaves previews as they are, and neither it nor seen opens one", async () => {
    const calls = [read(code(30), "a.ts"), read(code(900, 1), "b.ts"), read(code(30), "c.ts")];
    const { sent } = await play(createHeadroom({ store: memoryStore(), maxChars: 3000 }), calls);
    const session = createHeadroom({ store: untouchable, maxChars: 3000 }).session({ seen: sent });
    const texts = await session.trim(sent, 1);
    expect(texts[0]).toBe(sent[1].output);
    expect(texts[1]).toContain(code(30)[15]);
    expect([untouchable.save.mock.calls, untouchable.load.mock.calls]).toEqual([[], []]);
  });

  it("does not let a later turn's result stand in for a dropped base of the same turn", async () => {
    const [base, copy] = [read(code(60), "a.ts"), read(code(60), "b.ts")];
    const { sent } = await play(headroom, [base, copy]);
    const history = [sent[1], sent[0], sent[0]];
    const [text] = await headroom.session().trim(history, (_, at) => at !== 1);
    expect(text).toContain(code(60)[33]);
  });

  it("keeps any choice of calls", async () => {
    const plan = read(code(60, 2), "plan.md");
    const calls = [read(code(60), "a.ts"), plan, read(code(60), "b.ts"), plan];
    const { sent } = await play(headroom, calls);
    const texts = await headroom.session().trim(sent, (call) => call.input.file_path !== "a.ts");
    expect(texts[1]).toContain(code(60)[33]);
    expect(texts[2]).toContain("[same as");
    await expectRestored(withTexts(calls.slice(1), texts), calls.slice(1));
  });

  it("throws for a survivor whose base was lost before, unless it is given onError", async () => {
    const { sent } = await play(headroom, [read(code(60), "a.ts"), read(code(60), "b.ts")]);
    const session = headroom.session();
    await expect(session.trim(sent.slice(1), 0)).rejects.toMatchObject({ code: "MISSING_BASE" });
    const onError = vi.fn();
    expect(await session.trim(sent.slice(1), 0, { onError })).toEqual([sent[1].output]);
    expect(onError).toHaveBeenCalledOnce();
  });

  it("knows the lines and explanations of a result that came in an envelope", async () => {
    const run = (lines, command) => ({
      tool: "run",
      input: { command },
      output: JSON.stringify({ exit_code: 0, output: `${lines.join("\n\t")}\n` }, null, 2),
    });
    const calls = [
      run(code(90, 1), "a"),
      table("passed", 1),
      run(code(90), "b"),
      run(code(80), "c"),
    ];
    const { sent } = await play(headroom, calls);
    expect(sent[3].output).toContain("[same as");
    expect((await headroom.session({ seen: sent.slice(0, 3) }).process(calls[3])).text).toBe(
      sent[3].output,
    );
    const anew = (await play(headroom, calls.slice(1))).sent.map(({ output }) => output);
    expect(await headroom.session().trim(sent, 1)).toEqual(anew);
  });

  it("writes no new reference where they are off", async () => {
    const { sent } = await play(
      headroom,
      ["a", "b", "c"].map((name) => read(code(60), name)),
    );
    const texts = await createHeadroom({ references: false }).session().trim(sent, 1);
    for (const text of texts) expect(text).toContain(code(60)[33]);
  });

  it.each([-1, 2, 0.5, undefined])("refuses to keep from %s", async (from) => {
    await expect(headroom.session().trim([read(["a"], "a")], from)).rejects.toThrow('"from"');
  });
});

describe("a trim of a turn that finished out of order", () => {
  const lossless = createHeadroom({ persist: false });
  const output = code(40).join("\n");
  const calls = ["old.ts", "copy.ts", "base.ts"].map((file_path, at) => ({
    tool: "Read",
    input: { file_path },
    output: at ? output : "const old = 1;",
  }));
  async function sentOutOfOrder() {
    const session = lossless.session();
    const sent = [];
    for (const at of [0, 2, 1])
      sent[at] = { ...calls[at], output: (await session.process(calls[at])).text };
    expect(sent[1].output).toContain("[same as");
    return sent;
  }

  it("keeps a pointer whose base stands after it", async () => {
    const sent = await sentOutOfOrder();
    expect(await lossless.session().trim(sent, 1)).toEqual([sent[1].output, sent[2].output]);
  });

  it("writes a pointer anew whose later base is dropped", async () => {
    expect(await lossless.session().trim(await sentOutOfOrder(), (_, at) => at === 1)).toEqual([
      output,
    ]);
  });
});
