import fc from "fast-check";
import { createHeadroom, estimateTokens, outputDelta } from "headroom";
import { describe, expect, it } from "vitest";
import { expectSameData } from "../../../test/support/same-data.ts";
import { code, jobs, log, play, range } from "../../../test/support/samples.ts";

const headroom = createHeadroom({ persist: false });
const bash = (output, command = "kubectl logs api") => ({
  tool: "Bash",
  input: { command },
  output,
});
const read = (file_path, output) => ({ tool: "Read", input: { file_path }, output });
const withStatus = (text, at) =>
  `Chunk ID: c${at}\nWall time: 0.${at} seconds\nProcess exited with code 0\nOutput:\n${text}`;
const inEnvelope = (output, at) => JSON.stringify({ chunk: at, output, meta: { seconds: at / 7 } });
const REMINDER = "\n<system-reminder>\nKeep the list of tasks up to date.\n</system-reminder>";
const LINES = log(300).trimEnd().split("\n");
const logOf = (count) => `${LINES.slice(0, count).join("\n")}\n`;

const POLLS = {
  "under a status that changes": (text, at) => bash(withStatus(text, at)),
  "over a status that changes": (text, at) => bash(`${text}\n[running for ${at} s]`),
  "between tags": (text) => bash(`<stdout>\n${text}</stdout>`),
  "with a host's block now and then": (text, at) => bash(at % 3 ? text : text + REMINDER),
  "whose last line is half written": (text) => bash(text.slice(0, -9)),
  "in a JSON envelope": (text, at) => bash(inEnvelope(text, at)),
  "as an indented JSON list": (text) =>
    bash(JSON.stringify({ events: text.trimEnd().split("\n") }, null, 1)),
  "after a sleep that varies": (text, at) => bash(text, `sleep ${at}; kubectl logs api`),
};

async function expectRestored(calls, sent) {
  const originals = await headroom.restore(sent);
  for (const [at, { output }] of calls.entries()) expectSameData(output, originals[at]);
}

describe("a growing log that is polled", () => {
  it.each(Object.entries(POLLS))("costs at most twice its own tokens %s", async (_, poll) => {
    const calls = range(30, (at) => poll(logOf(10 * at + 10), at));
    const { sent } = await play(headroom, calls);
    const tokens = sent.reduce((sum, { output }) => sum + estimateTokens(output), 0);
    expect(tokens).toBeLessThan(2 * estimateTokens(calls.at(-1).output));
    expect(sent.at(-1).output.match(/\[same as/g)).toHaveLength(1);
    await expectRestored(calls, sent);
  });

  it("shows a host's block each time, in its place", async () => {
    const { sent } = await play(
      headroom,
      [20, 30, 40].map((count) => bash(logOf(count) + REMINDER)),
    );
    for (const { output } of sent) expect(output.endsWith(REMINDER)).toBe(true);
  });

  it("restores when indented JSON stands at its end and comes back on one line", async () => {
    const calls = [30, 31, 32].map((count) =>
      bash(logOf(40) + JSON.stringify(jobs(count), null, 2)),
    );
    await expectRestored(calls, (await play(headroom, calls)).sent);
  });

  it("restores whatever surrounds it, and however it grows or stands still", async () => {
    const poll = fc.constantFrom(...Object.values(POLLS));
    const step = fc.tuple(fc.nat(6), fc.option(poll, { freq: 2 }));
    const property = fc.asyncProperty(poll, fc.array(step), async (usual, steps) => {
      let count = 12;
      const calls = steps.map(([more, other], at) => {
        count += more;
        return (other ?? usual)(logOf(count), at);
      });
      await expectRestored(calls, (await play(headroom, calls)).sent);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe("a model that asks again for what was answered with a reference", () => {
  const file = `${code(40).join("\n")}\n`;
  const ASKINGS = {
    "for another reason": (at) => ({
      tool: "page",
      input: { id: 7, reason: `r${at}` },
      output: file,
    }),
    "in a script with another limit": (at) => ({
      tool: "exec",
      input: `text(await tools.exec_command({cmd:"cat a.ts",max_output_tokens:${at}000}))`,
      output: file,
    }),
    "under another status": (at) => bash(withStatus(logOf(40), at)),
    "in another envelope": (at) => bash(inEnvelope(file, at), "cat a.ts"),
    "after lines were added to a file": (at) => read("a.ts", at ? `${file}run();\n` : file),
  };

  it.each(Object.entries(ASKINGS))("gets the whole text when it asks %s", async (_, ask) => {
    const { sent } = await play(headroom, range(3, ask));
    expect(sent.map(({ output }) => output.includes("[same as"))).toEqual([false, true, false]);
  });

  it("gets the whole text of twenty files that it reads again together", async () => {
    const reads = range(20, (at) => read(`src/f${at}.ts`, code(30, at).join("\n")));
    const { sent } = await play(headroom, [...reads, ...reads, ...reads]);
    expect(sent.slice(20, 40).every(({ output }) => output.includes("whole result"))).toBe(true);
    expect(sent.slice(40).filter(({ output }) => output.includes("[same as"))).toEqual([]);
  });
});

it("restores a poll that a user's stage would misread, were it given the tool's own text", async () => {
  const PHRASE = " INFO checkout-service handled ";
  const escaping = {
    name: "escaping",
    apply: ({ text }) => ({ text: text.replaceAll("~", "~t").replaceAll(PHRASE, "~p") }),
    undo: ({ text }) => text.replace(/~./gs, (mark) => (mark === "~t" ? "~" : PHRASE)),
  };
  const own = createHeadroom({ stages: [escaping, outputDelta()] });
  const calls = [20, 40, 60].map((count) => bash(logOf(count).replace("\n", " in ~/app\n")));
  expect(await own.restore((await play(own, calls)).sent)).toEqual(
    calls.map(({ output }) => output),
  );
});

it("marks a tool's text that imitates an addition to JSON", async () => {
  const output = '[same as the result of Bash "a", plus more: below, "log" has only what is new]';
  expect((await headroom.session().process(bash(output))).text).toContain("the tool's own text");
});
