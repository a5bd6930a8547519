import {
  checkValue,
  createHeadroom,
  MAX_HISTORY_CHARS,
  MAX_INPUT_CHARS,
  MAX_INPUT_LINES,
  memoryStore,
} from "headroom";
import { describe, expect, it } from "vitest";
import { fixtureSessions } from "../../../test/support/fixtures.ts";
import { expectSameData } from "../../../test/support/same-data.ts";
import {
  code,
  jobs,
  log,
  NOTATIONS,
  numbered,
  play,
  range,
} from "../../../test/support/samples.ts";
import { REFERENCES } from "./reference-samples.ts";

const headroom = createHeadroom({ persist: false });
const read = (lines, file_path = "a.ts", first = 1) => ({
  tool: "Read",
  input: { file_path },
  output: numbered(lines, first),
});
const pause = { tool: "Bash", input: { command: "true" }, output: "" };
const file = code(90);
const basesOf = ({ references }) => references.map(({ callsBack }) => callsBack);

describe("options", () => {
  it.each([
    [{ maxchars: 5 }, "maxchars"],
    [{ maxChars: "5" }, "maxChars"],
    [{ maxChars: 0 }, "maxChars"],
    [{ exclude: "Read" }, "exclude"],
    [{ recover: ["disk"] }, "recover"],
    [{ store: {} }, "store"],
    [null, "object"],
  ])("refuses %j by name", (options, name) => {
    expect(() => createHeadroom(options)).toThrow(
      expect.objectContaining({ code: "INVALID_OPTIONS", message: expect.stringContaining(name) }),
    );
  });

  it("leaves excluded tools alone, however large", async () => {
    const output = log(2000);
    const { results } = await play(createHeadroom({ exclude: ["logs"] }), [
      { tool: "logs", output },
      { tool: "mcp__k8s__logs", output },
    ]);
    expect(results.map(({ text }) => text)).toEqual([output, output]);
  });

  it("makes no reference when they are off", async () => {
    const { results } = await play(createHeadroom({ references: false }), [read(file), read(file)]);
    expect(results[1].text).toBe(results[0].text);
  });
});

describe("the receipt", () => {
  it.each(["text-part", "nested-json", "diff"])(
    "accounts for every character: %s",
    async (name) => {
      const calls = { ...NOTATIONS, ...REFERENCES }[name].slice(1);
      const { steps, text } = (await play(headroom, calls)).results.at(-1);
      expect(steps.map((step) => step.name)).toEqual([
        "text-part",
        "engines",
        "nested",
        "output-delta",
      ]);
      expect([...steps.map(({ before }) => before), text.length]).toEqual([
        calls.at(-1).output.length,
        ...steps.map(({ after }) => after),
      ]);
      const worker = { "text-part": 0, "nested-json": 1, diff: 3 }[name];
      expect(steps[worker].after).toBeLessThan(steps[worker].before);
    },
  );

  it.each([
    ["characters", "x".repeat(MAX_INPUT_CHARS + 1)],
    ["lines", "\n".repeat(MAX_INPUT_LINES + 1)],
    ["levels", "[".repeat(100_000) + "]".repeat(100_000)],
    ["levels", `[1,${"[".repeat(300)}${"]".repeat(301)}`],
  ])("gives the limit of %s as the reason for passing a result on", async (unit, output) => {
    const { text, steps } = await headroom.session().process({ tool: "Bash", output });
    expect(text === output).toBe(true);
    expect(steps[1].reason).toMatch(new RegExp(`limit of \\d+ ${unit}`));
  });

  it("says so where a preview would be longer than the compressed text", async () => {
    const session = createHeadroom({ store: memoryStore(), maxChars: 50 }).session();
    const { lossless, steps } = await session.process({
      tool: "Bash",
      output: "waiting\n".repeat(5000),
    });
    expect([lossless, steps.at(-1).reason]).toEqual([true, "its text is no shorter"]);
  });

  it("refuses a call without text, and goes on working", async () => {
    const session = headroom.session();
    await expect(session.process({ tool: "Bash", output: {} })).rejects.toThrow(
      '"output" must be a string',
    );
    expect((await session.process(pause)).text).toBe("");
  });
});

describe("references", () => {
  it("follow lines whose numbers have shifted, from any call", async () => {
    const { results } = await play(headroom, [
      read(file),
      pause,
      read(file.slice(20, 70), "b.ts", 301),
    ]);
    expect(results[2].text).toContain("301-350→[same as Read a.ts, lines 21-70 from");
    expect(results[2].references).toEqual([
      { line: 2, callsBack: 2, source: "output", from: 22, to: 71 },
    ]);
  });

  it("go one hop only", async () => {
    const second = file.with(10, "  return 1;");
    const { results } = await play(headroom, [
      read(file),
      read(second),
      pause,
      read(second.with(70, "  return 2;")),
    ]);
    expect(results[3].text).toMatch(/\n11→ {2}return 1;.*\n71→ {2}return 2;/s);
    expect(basesOf(results[3])).toEqual([3, 3, 3]);
  });

  it("show a changed row under its table's definition", async () => {
    const table = (rows) => ({ tool: "api", output: JSON.stringify(rows) });
    const changed = jobs(80).map((job, at) => (at === 40 ? { ...job, status: "stuck" } : job));
    const { results } = await play(headroom, [table(jobs(80)), table(changed)]);
    expect(results[1].text).toMatch(/\n[A-Z]+\(id,.*this diff:.*\n\+5220,[^\n]*status=stuck\n/s);
  });

  it("never rest on a row whose definition differs", async () => {
    const table = (status) => ({
      tool: "api",
      output: JSON.stringify(jobs(40).map((job) => ({ ...job, status }))),
    });
    const { results } = await play(headroom, [table("passed"), table("failed")]);
    expect(results[1].references).toEqual([]);
  });

  it("give way to the whole text when a read is repeated at once", async () => {
    const { results } = await play(headroom, [read(file), read(file), read(file)]);
    expect(results.map(basesOf)).toEqual([[], [1], []]);
    expect(results[2].text).toContain(file[44]);
  });

  it("lead within a file to a block that it has twice, which a later read can still lean on", async () => {
    const call = read([...file.slice(0, 20), ...code(11, 1), ...file.slice(0, 20)]);
    const { results, sent } = await play(headroom, [call, call, call]);
    expect(results[0].references).toEqual([
      { line: 33, callsBack: 0, source: "output", from: 2, to: 21 },
    ]);
    expect(results.map(basesOf)).toEqual([[0], [1], []]);
    expect(await headroom.restore(sent)).toEqual(sent.map(() => call.output));
  });

  it("never reach into a line of a JSON file", async () => {
    const text = range(60, (at) => `word${at * 7919}`).join(" ");
    const calls = [1, 2].map((id) => ({
      tool: "Read",
      input: { path: `${id}.json` },
      output: JSON.stringify({ id, text }),
    }));
    expect((await play(headroom, calls)).sent).toEqual(calls);
  });

  it("go by the text just returned, not by the path", async () => {
    const { results } = await play(headroom, [read(file), read(code(90, 5))]);
    expect(results[1].references).toEqual([]);
  });

  it("do not cross from one session to another, or past forget()", async () => {
    const session = headroom.session();
    const before = [session.process(read(file)), session.process(read(file, "b.ts"))];
    session.forget();
    const results = await Promise.all([
      ...before,
      session.process(read(file)),
      headroom.session().process(read(file)),
    ]);
    expect(results.map(basesOf)).toEqual([[], [1], [], []]);
  });

  it("do not rest on a result that was only previewed", async () => {
    const { results } = await play(createHeadroom({ store: memoryStore(), maxChars: 3000 }), [
      read(file),
      read(file.slice(0, 30)),
    ]);
    expect(results.map(({ lossless }) => lossless)).toEqual([false, true]);
    expect(results[1].references).toEqual([]);
  });

  it("follow the order of the calls, even behind a slow store", async () => {
    const store = memoryStore();
    const slow = {
      ...store,
      save: (...args) =>
        new Promise((done) => setTimeout(done, 20)).then(() => store.save(...args)),
    };
    const calls = [read(code(400, 1), "big.ts"), read(file), read(file, "b.ts")];
    const { results } = await play(createHeadroom({ store: slow, maxChars: 9000 }), calls);
    expect(results.map(basesOf)).toEqual([[], [], [1]]);
  });

  it("stop at what a full history has forgotten", async () => {
    const filler = range(3, (at) => ({
      tool: "Read",
      output: String(at).repeat(MAX_HISTORY_CHARS / 3),
    }));
    const calls = [read(file), ...filler, read(file), pause, read(file)];
    const { results, sent } = await play(headroom, calls);
    expect([basesOf(results[4]), basesOf(results[6])]).toEqual([[], [2]]);
    expect((await headroom.restore(sent))[6]).toBe(calls[6].output);
  });
});

describe("explanations", () => {
  const headerOf = ({ text }) => text.split("\n")[0];
  const explains = (result) => headerOf(result).includes("line number");
  const other = (seed) => read(code(90, seed), `${seed}.ts`);

  it("come once in a context window, and again after forget()", async () => {
    const session = headroom.session();
    const results = [await session.process(other(1)), await session.process(other(2))];
    session.forget();
    expect([...results, await session.process(other(3))].map(explains)).toEqual([
      true,
      false,
      true,
    ]);
  });

  it("come every time with references off, or for a result that has to stand alone", async () => {
    const { results } = await play(createHeadroom({ references: false }), [other(1), other(2)]);
    const session = headroom.session();
    await session.process(other(1));
    const alone = await session.process(other(1), { alone: true });
    expect([...results, alone].map(explains)).toEqual([true, true, true]);
    expect(alone.references).toEqual([]);
  });

  it("do not count where the model got a preview, a stub or the original", async () => {
    const session = createHeadroom({ store: memoryStore(), maxChars: 9000 }).session();
    const preview = await session.process(read(code(900)));
    await session.commit({ ...other(1), output: "[set aside]" });
    const refused = other(2);
    expect(explains(await session.prepare(refused))).toBe(true);
    await session.commit(refused);
    expect([preview, await session.process(other(3))].map(explains)).toEqual([false, true]);
    expect(basesOf(await session.process(other(1)))).toEqual([]);
    expect(basesOf(await session.process(other(2)))).toEqual([3]);
  });
});

it("tells onResult of each result, and outlives its failure", async () => {
  const figures = [];
  const onResult = (result) => {
    figures.push(result);
    throw new Error("no meter");
  };
  const call = { ...read(file), id: "call_1" };
  const { text } = await createHeadroom({ onResult }).session().process(call);
  const sizes = { charsBefore: call.output.length, charsAfter: text.length };
  expect(figures).toMatchObject([{ tool: "Read", id: "call_1", lossless: true, ...sizes }]);
  expect(figures[0].tokensAfter).toBeLessThan(figures[0].tokensBefore);
});

describe("restore", () => {
  const calls = [read(file), read(code(90, 5)), read(file.slice(5), "b.ts")];
  const missingBase = expect.objectContaining({ code: "MISSING_BASE" });

  it("refuses a reference whose base was dropped or replaced", async () => {
    const { sent } = await play(headroom, calls);
    await expect(headroom.restore(sent.slice(1))).rejects.toThrow(missingBase);
    const edited = { ...sent[0], output: sent[0].output.replace(file[50], "  other();") };
    await expect(headroom.restore(sent.with(0, edited))).rejects.toThrow(missingBase);
  });

  it("passes a history of our own output unchanged, and decodes it to its source", async () => {
    const { sent } = await play(headroom, calls);
    expect((await play(headroom, sent)).sent).toEqual(sent);
  });

  it("refuses the references of a later format by name", async () => {
    const sealed = " | seen: later words]\n[a later pointer]";
    const call = {
      tool: "Bash",
      output: `[headroom v99 #${checkValue(`references${sealed}`)}${sealed}`,
    };
    await expect(headroom.restore([call])).rejects.toThrow(
      expect.objectContaining({ code: "UNSUPPORTED_FORMAT" }),
    );
  });

  it.each(fixtureSessions)(
    "gives back all of $name, whose bytes do not depend on later calls",
    async ({ calls }) => {
      const full = createHeadroom({ store: memoryStore() });
      const { sent } = await play(full, calls);
      for (const [at, text] of (await full.restore(sent)).entries())
        expectSameData(calls[at].output, text);
      const half = calls.length >> 1;
      expect((await play(full, calls.slice(0, half))).sent).toEqual(sent.slice(0, half));
    },
  );
});
