import { readFileSync } from "node:fs";
import { createHeadroom, memoryStore } from "headroom";
import { describe, expect, test } from "vitest";
import { buildLog, logOf, save, UNKNOWN_ID } from "../../persist/test/support.ts";

const store = memoryStore();
const id = await save(store, logOf("job", 5000));
const headroom = createHeadroom({ store });

test("the preview of a 5 MB log shows its error, and one call shows the surroundings", async () => {
  const output = buildLog();
  const { text, persisted } = await headroom.session().process({ tool: "Bash", output });
  const line = Number(/^(\d+): .*error: 'balance' undeclared$/m.exec(text)[1]);
  const answer = await headroom.retrieve({ id: persisted.id, offset: line - 5, limit: 11 });
  expect(answer).toContain(output.split("\n").slice(39_994, 40_005).join("\n"));
});

test("an answer stays within maxChars", async () => {
  const answer = await createHeadroom({ store, maxChars: 2000 }).retrieve({ id });
  expect(answer.length).toBeGreaterThan(1500);
  expect(answer.length).toBeLessThanOrEqual(2000);
});

test("null stands for an argument that is not used, and the arguments are not changed", async () => {
  const args = Object.freeze({ id, offset: 2, limit: 1, search: null, jsonPath: undefined });
  expect(await headroom.tryRetrieve(args)).toEqual({
    text: expect.stringMatching(/\]\njob: step 2 is done\n$/),
    isError: false,
  });
});

test.each([
  [undefined, "must be an object"],
  [[id], "must be an object"],
  [{}, '"id" is missing'],
  [{ id: 7 }, '"id" must be a string'],
  [{ id, offset: 0, limit: "9" }, '"offset" must be a whole number of 1 or more. Argument "limit"'],
  [{ id, query: "x" }, '"query". The arguments are: id, offset, limit'],
  [{ id, ["k".repeat(9000)]: 1 }, "Unknown argument"],
  [{ id, offset: 1e21 }, "there are only 5,000 lines"],
  [{ id: "../../x" }, "not a valid result id"],
  [{ id: UNKNOWN_ID }, "run the original tool again"],
])("answers a mistake in a few words (%#)", async (args, words) => {
  const outcome = await headroom.tryRetrieve(args);
  expect(outcome).toEqual({ text: expect.stringContaining(words), isError: true });
  expect(outcome.text.length).toBeLessThan(300);
  expect(await headroom.retrieve(args)).toBe(outcome.text);
});

test("a store that is down is not mistaken for an expired result", async () => {
  const down = { ...store, load: () => Promise.reject(new Error("connection lost")) };
  const { text, cause } = await createHeadroom({ store: down }).tryRetrieve({ id });
  expect(text).toMatch(/^The store could not load the result\./);
  expect([text.includes("connection lost"), cause.message]).toEqual([false, "connection lost"]);
});

describe("passes untouched, twice over, and restores as it is", () => {
  async function expectUntouched(call) {
    const small = createHeadroom({ maxChars: 1000 });
    const session = small.session();
    for (const _ of [1, 2]) {
      expect(await session.process(call)).toMatchObject({ text: call.output, lossless: true });
    }
    expect(await small.restore([call, call])).toEqual([call.output, call.output]);
  }

  test.each(["headroom_retrieve", "mcp__logs__headroom_retrieve", "renamed"])(
    "an answer from the tool %s",
    async (tool) =>
      expectUntouched({ tool, input: { id }, output: await headroom.retrieve({ id }) }),
  );

  test("the retrieve command in a shell", () => {
    const input = { command: `headroom retrieve ${id} | tail -n 200` };
    return expectUntouched({ tool: "Bash", input, output: logOf("job") });
  });

  test("a read of the saved file, of which a long one gives a page", async () => {
    const session = createHeadroom({ maxChars: 1000 }).session();
    const { persisted } = await session.process({ tool: "Read", output: logOf("job") });
    const whole = readFileSync(persisted.path, "utf8");
    const page = await session.process({
      tool: "Bash",
      input: `cat ${persisted.path}`,
      output: whole,
    });
    expect(page.text).toContain("First page");
    expect(page.text.length).toBeLessThanOrEqual(1000);
    const output = whole.slice(0, 900);
    await expectUntouched({ tool: "Read", input: { file_path: persisted.path }, output });
    await expectUntouched({ tool: "Bash", input: { command: `cat ${persisted.path}` }, output });
  });
});
