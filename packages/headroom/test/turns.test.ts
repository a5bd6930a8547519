import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { createHeadroom, estimateTokens, memoryStore } from "headroom";
import { describe, expect, it } from "vitest";
import { runs } from "../../../test/support/generators.ts";
import { expectSameData } from "../../../test/support/same-data.ts";
import { code, jobs, linesOf, log, numbered, play, range } from "../../../test/support/samples.ts";

const headroom = createHeadroom({ persist: false });
const read = (file_path, lines, more = {}) => ({
  tool: "Read",
  input: { file_path, ...more },
  output: numbered(lines, more.offset),
});
const bash = (command, output, more = {}) => ({
  tool: "Bash",
  input: { command, ...more },
  output,
});
const outputsOf = (calls) => calls.map(({ output }) => output);
const wholes = ({ results }) => results.map(({ references }) => references.length === 0);
const file = code(90);

describe("a model that asks again gets the whole text", () => {
  const cat = (description) => bash("cat a.js", file.join("\n"), { description });
  const [a, b] = [read("a.ts", file), read("b.ts", code(90, 1))];
  it.each([
    ["with another description", [cat("Read"), cat("Look"), cat("Look again")], 1],
    ["for two files together", [a, b, a, b, a, b], 2],
    ["with a limit", [a, a, read("a.ts", file.slice(0, 60), { limit: 60 })], 1],
    ["through another tool", [a, a, bash("cat a.ts", file.join("\n"))], 1],
  ])("%s", async (_, calls, count) => {
    const isWhole = wholes(await play(headroom, calls));
    expect(isWhole.slice(-2 * count)).toEqual(
      [false, true].flatMap((is) => range(count, () => is)),
    );
  });

  it("but not after the file changed", async () => {
    const edited = read("a.ts", file.with(40, "  changed();"));
    expect(wholes(await play(headroom, [a, a, edited]))).toEqual([true, false, false]);
  });
});

describe("a rerun keeps its failure in view", () => {
  it.each([
    "make: *** [all] Error 2",
    "npm error code ELIFECYCLE",
    "thread 'main' panicked at src/main.rs:4:5:",
    " × adds two numbers 3ms",
    "  ● cart › adds an item",
    "bash: vitest: command not found",
    "Killed",
  ])("%s", async (failure) => {
    const steps = (from) => linesOf(30, (at) => code(60)[from + at].replace(/\W+/g, " ").trim());
    const output = `${steps(0)}\n${failure}\n${steps(30)}`;
    for (const rerun of [output, `Again.\n${output}`, `${output}\nDone.`]) {
      const { sent } = await play(headroom, [bash("make", output), bash("make", rerun)]);
      expect(sent[1].output).toContain("[same as");
      expect(sent[1].output).toContain(failure);
    }
  });
});

it("names one file, and restores, when a turn's calls finish out of order", async () => {
  const calls = [
    read("src/a/index.ts", file),
    read("src/b/index.ts", code(90, 1)),
    read("copy.ts", file),
  ];
  const session = headroom.session();
  const texts = [];
  for (const at of [0, 2, 1]) texts[at] = (await session.process(calls[at])).text;
  expect(texts[2]).toContain("Read src/a/index.ts");
  const sent = calls.map((call, at) => ({ ...call, output: texts[at] }));
  expect(await headroom.restore(sent)).toEqual(outputsOf(calls));
});

it("makes no pointer that would save only a few tokens", async () => {
  const hits = bash("grep -h -A2 anchor a.ts", file.slice(40, 43).join("\n"));
  expect((await play(headroom, [hits, read("a.ts", file)])).results[1].references).toEqual([]);
});

describe("polling", () => {
  it("sends a status that does not change whole at most twice in twenty calls", async () => {
    const isWhole = wholes(
      await play(
        headroom,
        range(60, () => bash("status", file.join("\n"))),
      ),
    );
    expect(isWhole.slice(0, 4)).toEqual([true, false, true, false]);
    for (let at = 0; at < 40; at++) {
      expect(isWhole.slice(at, at + 20).filter(Boolean).length).toBeLessThanOrEqual(2);
    }
  });

  const jsonLines = (count) =>
    linesOf(count, (at) => `{"level": "info", "step": ${at}, "ms": ${at * 37}}`);
  it.each([
    ["a log", (count) => `${log(count)}\n`],
    ["a log without a last line break", log],
    ["short lines", (count) => linesOf(count, (at) => `step ${at * 7} of the job is done`)],
    ["JSON lines", jsonLines],
  ])("costs at most twice the tokens of %s that grows", async (_, lines) => {
    const calls = range(30, (at) => bash("kubectl logs api", lines(10 * at + 10)));
    const { sent } = await play(headroom, calls);
    expect(estimateTokens(outputsOf(sent).join(""))).toBeLessThan(
      2 * estimateTokens(calls[29].output),
    );
    expect(sent[29].output.split("\n")[1]).toBe(
      '[same as the result of last Bash "kubectl logs api", plus these new lines:]',
    );
    for (const [at, text] of (await headroom.restore(sent)).entries())
      expectSameData(calls[at].output, text);
  });

  it("gives a preview for a grown log whose start is trimmed away", async () => {
    const bounded = createHeadroom({ store: memoryStore(), maxChars: 5000 });
    const calls = range(30, (at) => bash("cat app.log", log(10 * at + 10)));
    const [text] = await bounded.session().trim((await play(bounded, calls)).sent, 29);
    expect(text).toContain("<persisted-output>");
    expect(await bounded.restore([{ ...calls[29], output: text }])).toEqual([calls[29].output]);
  });
});

describe("a stored history restores", async () => {
  const calls = [read("src/a.ts", file), read("src/b.ts", code(90, 1)), read("src/c.ts", file)];
  const { sent } = await play(headroom, calls);
  const golden = JSON.parse(
    readFileSync(new URL("golden/v2/numbered-pointer.json", import.meta.url), "utf8"),
  );

  it.each([
    ["as JSON text", (input) => JSON.stringify(input)],
    ["left out", () => undefined],
  ])("with its inputs %s", async (_, stored) => {
    const store = (history) => history.map((call) => ({ ...call, input: stored(call.input) }));
    expect(await headroom.restore(store(sent))).toEqual(outputsOf(calls));
    expect(await headroom.restore(store(golden.sent))).toEqual(golden.restored);
    expect((await headroom.session().trim(store(sent), 2))[0]).toContain(file[44]);
    await expect(headroom.restore(store(sent).slice(1))).rejects.toMatchObject({
      code: "MISSING_BASE",
    });
  });

  it("with the last line break of each text stripped", async () => {
    const ended = [bash("a", `${log(50)}\n`), bash("b", `New:\n${log(50)}\nDone.\n\n`)];
    const { sent } = await play(headroom, ended);
    const stripped = sent.map((call) => ({ ...call, output: call.output.trimEnd() }));
    expect(await headroom.restore(stripped)).toEqual(outputsOf(ended));
  });
});

describe("an agent's turns", () => {
  const PATHS = [
    "src/a/index.ts",
    "src/b/index.ts",
    "lib/a/index.ts",
    "src/copy/index.ts",
    "main.ts",
  ];
  const MAX_CHARS = 7000;

  /** What the tools give as the world goes on: files change, and logs grow. */
  function answer({ kind, which, amount }, world) {
    const path = PATHS[which];
    const lines = code(60, which % 3).with(world.edits[which] * 7, "  edited();");
    const description = `step ${amount}`;
    if (kind === 0) world.edits[which] = (world.edits[which] + 1) % 8;
    if (kind <= 2) return read(path, lines);
    if (kind === 3) return read(path, lines.slice(20), { offset: 21 });
    if (kind === 4) return bash(`cat ${path}`, lines.join("\n"), { description });
    if (kind === 5) return bash(`jobs --page ${which}`, JSON.stringify(jobs(30 + which), null, 1));
    if (kind === 6) return bash(`touch ${path}`, "");
    world.logged[which % 2] += [0, 5, 10, 60][amount];
    return bash(`kubectl logs pod-${which % 2}`, log(world.logged[which % 2], which % 2));
  }

  /** The calls that a pointer's name leaves a reader with, by the words of the manual alone. */
  function callsNamed(pointer, earlier) {
    const [, back = "1", last, tool, quoted, bare, without] =
      /(?:of |as )(?:(?:(\d+)\w\w )?(last) |earlier )?(Read|Bash)(?: "([^"]+)"| (\S+\.ts))(?: without "([^"]+)")?/.exec(
        pointer,
      );
    const words = (text) => ` ${text.match(/[\w.-]+/g).join(" ")} `;
    const has = ({ input }, passage) =>
      Object.entries(input).some((entry) => words(entry.join(" ")).includes(words(passage)));
    const fitting = earlier.filter(
      (call) =>
        call.tool === tool &&
        (quoted ?? bare).split("…").every((passage) => has(call, passage)) &&
        !without?.split("…").some((passage) => has(call, passage)),
    );
    const deeds = new Set(fitting.map(({ input }) => JSON.stringify({ ...input, description: 0 })));
    return last && deeds.size === 1 ? [fitting.at(-back)] : fitting;
  }

  const request = fc.record({
    kind: fc.nat(9),
    which: fc.nat(4),
    amount: fc.nat(3),
    delay: fc.nat(9),
  });
  const turn = fc.record({
    requests: fc.array(request, { minLength: 1, maxLength: 8 }),
    event: fc.constantFrom("none", "none", "restart", "trim"),
    kept: fc.nat(),
  });
  const script = fc.record({
    turns: fc.array(turn, { minLength: 2, maxLength: 6 }),
    way: fc.constantFrom("processAll", "any order", "any order, all different"),
    storesJson: fc.boolean(),
  });

  it("leave each pointer one call that it fits, restore, and survive a second pass", async () => {
    let pointers = 0;
    const settings = runs(60);
    const property = fc.asyncProperty(script, async ({ turns, way, storesJson }) => {
      const chain = createHeadroom({ store: memoryStore(), maxChars: MAX_CHARS });
      const world = { edits: PATHS.map(() => 0), logged: [20, 20] };
      const stored = (history) =>
        history.map(({ tool, input, output }) => ({
          tool,
          input: storesJson ? JSON.stringify(input) : input,
          output,
        }));
      let session = chain.session();
      let history = [];
      let wasTrimmed = false;

      for (const [number, { requests, event, kept }] of turns.entries()) {
        const subjects = new Set();
        const calls = requests
          .map((asked) => ({ ...answer(asked, world), delay: asked.delay }))
          .filter(({ input }) => {
            const subject = input.file_path ?? input.command;
            return !way.endsWith("different") || (!subjects.has(subject) && subjects.add(subject));
          });
        const results = new Map();
        if (way === "processAll") {
          for (const [at, result] of (await session.processAll(calls)).entries())
            results.set(calls[at], result);
        } else {
          for (const call of calls.toSorted((a, b) => a.delay - b.delay))
            results.set(call, await session.process(call));
        }
        for (const call of calls) {
          expect(results.get(call).steps.filter(({ failed }) => failed)).toEqual([]);
          history.push({ ...call, output: results.get(call).text, original: call.output, number });
        }
        if (event === "restart") session = chain.session({ seen: stored(history) });
        if (event === "trim") {
          const keep = (_, at) => (kept >> (at % 31)) % 2 === 1;
          const texts = await session.trim(stored(history), keep);
          history = history.filter(keep).map((call, at) => ({ ...call, output: texts[at] }));
          wasTrimmed = true;
        }

        for (const [at, call] of history.entries()) {
          expect(call.output.length).toBeLessThanOrEqual(MAX_CHARS);
          const isSeen = (other, place) =>
            way === "processAll" ? place < at : place !== at && other.number <= call.number;
          for (const [pointer] of way === "any order"
            ? []
            : call.output.matchAll(/\[same as (?!above|CALL).*/g)) {
            const named = callsNamed(pointer, history.filter(isSeen));
            // No name can rule out a sibling that repeats an older call, until that sibling is known.
            const fitting = callsNamed(
              pointer.replace(/(?:\d+\w\w )?last /, ""),
              history.filter(isSeen),
            );
            const subjects = new Set(fitting.map(({ input }) => input.file_path ?? input.command));
            const turns = new Set(fitting.map((other) => other.number));
            if (
              way !== "processAll" &&
              subjects.size === 1 &&
              turns.size > 1 &&
              turns.has(call.number)
            )
              continue;
            expect(named, pointer).toHaveLength(1);
            const quote = / from "(.*?)…?"(?:\]| to )/.exec(pointer)?.[1];
            expect(named[0].output, pointer).toContain(quote ?? "");
            pointers++;
          }
        }
      }

      const again = (await play(chain, stored(history))).sent;
      for (const sent of [stored(history), again]) {
        const restored = await chain.restore(sent);
        for (const [at, text] of restored.entries()) expectSameData(history[at].original, text);
      }
      const mustStay = ({ output }) =>
        (way === "processAll" && !wasTrimmed) || output.startsWith("[headroom");
      expect(outputsOf(again.filter((_, at) => mustStay(history[at])))).toEqual(
        outputsOf(history.filter(mustStay)),
      );
    });
    await fc.assert(property, settings);
    expect(pointers).toBeGreaterThan(settings.numRuns * 2);
  });
});
