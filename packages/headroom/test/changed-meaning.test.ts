import { createHeadroom, memoryStore } from "headroom";
import { describe, expect, it } from "vitest";
import { expectSameData } from "../../../test/support/same-data.ts";
import {
  code,
  jobs,
  linesOf,
  log,
  NOTATIONS,
  numbered,
  play,
  range,
} from "../../../test/support/samples.ts";
import { REFERENCES } from "./reference-samples.ts";

const headroom = createHeadroom({ persist: false });

/** What the model sees of the last call, after checking that all of them restore. */
async function seen(...calls) {
  const full = calls.map((call) =>
    typeof call === "string" ? { tool: "Bash", output: call } : call,
  );
  const { sent } = await play(headroom, full);
  for (const [at, text] of (await headroom.restore(sent)).entries())
    expectSameData(full[at].output, text);
  return sent.at(-1).output;
}

describe("output that holds our own markers", () => {
  it.each(Object.entries({ ...NOTATIONS, ...REFERENCES }))(
    "round-trips: %s",
    async (_, [, ...calls]) => {
      const own = (await play(headroom, calls)).sent.at(-1).output;
      const quoting = [`expected:\n${own}\n${log(30)}`, `${own}\n`, own.replace(/#\d/, "#x")];
      const { sent } = await play(headroom, [
        ...calls,
        ...quoting.map((output) => ({ ...calls.at(-1), output })),
      ]);
      const restored = (await headroom.restore(sent)).slice(-3);
      for (const [at, text] of restored.entries()) expectSameData(quoting[at], text);
    },
  );
});

describe("what the model may quote stays exact", () => {
  const manifest = JSON.stringify(jobs(10), null, 2);

  it("from a tool named in the verbatim option, but not from a command cut by tail", async () => {
    const { results } = await play(
      createHeadroom({ verbatim: ["fetch_blob"], references: false }),
      [
        { tool: "mcp__git__fetch_blob", output: manifest },
        { tool: "Bash", input: { command: "curl -s api | tail -n 200" }, output: manifest },
      ],
    );
    expect(results.map(({ text }) => text === manifest)).toEqual([true, false]);
  });

  it("with every line number, where the user asks for that", async () => {
    const call = { tool: "Read", input: { file_path: "a.ts" }, output: numbered(code(60)) };
    const { results } = await play(createHeadroom({ lineNumbers: "all" }), [call]);
    expect(results[0].text.split("\n").slice(1)).toEqual(
      code(60).map((line, at) => `${at + 1}→${line}`),
    );
  });

  it("in a block that the host added, even when all else is a reference", async () => {
    const reminder = `<system-reminder>\n${log(8)}\n</system-reminder>`;
    const call = { tool: "Read", output: `${numbered(code(80))}\n${reminder}` };
    const text = await seen(call, call);
    expect(text).toContain(reminder);
    expect(text).not.toContain(code(80)[40]);
  });
});

it("says that the tool ran, and where the lines are", async () => {
  const call = {
    tool: "Read",
    input: { file_path: "/repo/src/app.ts" },
    output: numbered(code(60), 11),
  };
  const text = await seen(call, call);
  for (const part of [
    "this call ran",
    "last Read /repo/src/app.ts",
    "lines 11-70",
    code(1)[0].trim().slice(0, 16),
  ]) {
    expect(text).toContain(part);
  }
});

describe("a failure stays visible", () => {
  const error = "2026-03-21T17:24:59Z ERROR checkout-service could not reach the database";
  const output = `${log(60)}\n${error}\n${log(60, 3)}\nExit code 2`;

  it("the first time, on a repeat, and on a rerun that differs", async () => {
    const call = { tool: "Bash", input: { command: "make" }, output, isError: true };
    const rerun = { ...call, output: output.replace(" 37\n", " 38\n") };
    for (const calls of [[call], [call, call], [call, rerun]]) {
      const text = await seen(...calls);
      expect(text.length).toBeLessThan(output.length / 2);
      expect(text).toContain(error);
      expect(text).toContain("Exit code 2");
    }
  });

  it.each(["Segmentation fault", "not ok 7", "java.lang.NullPointerException", "Exit code 1"])(
    "on a rerun that only its words tell of: %s",
    async (failure) => {
      const call = { tool: "Bash", output: `${log(30)}\n${failure}\n${log(30, 3)}` };
      const text = await seen(call, call);
      expect(text).toContain("same as");
      expect(text.split("\n")).toContain(failure);
    },
  );

  it("when only isError tells of it", async () => {
    const call = { tool: "Bash", output: `${code(40).join("\n")}\nno such target`, isError: true };
    const text = await seen(call, call);
    expect(text).toContain("same as");
    expect(text).toContain("no such target");
  });
});

it.each([
  "",
  "ok",
  '{\n  "a": 1\n}',
  JSON.stringify({ text: linesOf(3, () => "x"), list: range(70, (at) => at * 7919) }),
])("sends a short or irregular result as it came: %#", async (output) => {
  expect(await seen(output)).toBe(output);
});

it.each([0, 1])("never cuts inside an emoji (offset %i)", async (offset) => {
  const emoji = `${"x".repeat(offset)}${"😀🙃".repeat(60)}`;
  const file = range(30, (at) => `ab${emoji} ${at}`);
  const call = { tool: emoji, input: { command: `cat ${emoji}` }, output: file.join("\n") };
  const { results } = await play(createHeadroom({ store: memoryStore(), maxChars: 9000 }), [
    call,
    { ...call, input: { command: "cat b" }, output: file.slice(3).join("\n") },
    { tool: "Read", output: emoji.repeat(99) },
    {
      tool: "Bash",
      output: JSON.stringify(range(30, (id) => ({ id, text: `${emoji}\ud83d${id}` }))),
    },
  ]);
  expect(results[1].references).toHaveLength(1);
  expect(results[2].lossless).toBe(false);
  for (const { text } of results) expect(text).not.toMatch(/\p{Cs}/u);
});

it("never lets a short name take the colon after a key", async () => {
  const links = range(18, (at) => [
    `link${at}_url`,
    `https://api.example.com/organisations/release-team/users/ann/${at * 7919}`,
  ]);
  const text = await seen(JSON.stringify({ id: 1, user: Object.fromEntries(links) }, null, 2));
  expect(text).toMatch(/^§\d+ = https:/m);
  expect(text).toMatch(/link3_url:§\d+/);
});
