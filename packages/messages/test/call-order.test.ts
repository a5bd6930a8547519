import { createHeadroom } from "headroom";
import { expect, test } from "vitest";
import { compressMessages, listToolCalls, restoreMessages } from "../src/index.ts";
import { cold, history, prose, shapes } from "./support/histories.ts";

const [A, B] = [prose("a"), prose("b")];

const call = (id, cmd = "status") => ({
  type: "function_call",
  call_id: id,
  name: "exec",
  arguments: JSON.stringify({ cmd }),
});
const answer = (id, ...texts) => ({
  type: "function_call_output",
  call_id: id,
  output: texts.map((text) => ({ type: "input_text", text })),
});
const lastText = (messages) => messages.at(-1).output.at(-1).text;

/** Every prefix is sent as a prefix, and the whole comes back. */
async function sendTurnByTurn(original) {
  const { messages: whole } = await compressMessages(original, cold());
  for (const length of original.keys()) {
    const { messages } = await compressMessages(original.slice(0, length));
    expect(messages).toEqual(whole.slice(0, length));
  }
  expect(await restoreMessages(whole)).toEqual(original);
  const outputs = listToolCalls(original).map(({ output }) => output);
  expect(await createHeadroom().restore(listToolCalls(whole))).toEqual(outputs);
  return whole;
}

test("calls are listed as they were made, with parts, empty results and no answer", () => {
  const calls = listToolCalls([
    ...["1", "2", "3", "4"].map((id) => call(id)),
    answer("4", "head", "body"),
    answer("2"),
    answer("1", "first"),
  ]);
  expect(calls.map(({ id, part, output }) => [id, part, output])).toEqual([
    ["1", undefined, "first"],
    ["2", undefined, ""],
    ["3", undefined, ""],
    ["4", undefined, "head"],
    ["4", 1, "body"],
  ]);
});

test.each([
  ["two texts", [call("2"), answer("2", "one", "two")]],
  ["no text", [call("2"), answer("2")]],
  ["no answer", [call("2"), { role: "user", content: "Stop." }]],
])("a call with %s between a base and its pointer counts once", async (_name, between) => {
  const around = (middle) => [call("1"), answer("1", A), ...middle, call("3"), answer("3", A)];
  const pointer = lastText(await sendTurnByTurn(around(between)));
  expect(pointer.length).toBeLessThan(A.length / 2);
  expect(pointer).toBe(lastText(await sendTurnByTurn(around([call("2"), answer("2", "one")]))));
  expect(pointer).not.toBe(lastText(await sendTurnByTurn(around([]))));
});

test.each([
  ["prod", A, "staging"],
  ["staging", B, "prod"],
])(
  "after parallel calls answered in the other order, a pointer names %s",
  async (name, text, other) => {
    const get = (context) =>
      call(
        context,
        `kubectl --namespace payments-backend get configmap settings --context ${context}`,
      );
    const sent = await sendTurnByTurn([
      get("prod"),
      get("staging"),
      answer("staging", B),
      answer("prod", A),
      get("dr"),
      answer("dr", text),
    ]);
    expect(lastText(sent)).toContain(name);
    expect(lastText(sent)).not.toContain(other);
  },
);

test("an answer that overtakes another is not changed by it", async () => {
  await sendTurnByTurn([call("1"), call("2"), answer("2", A), answer("1", A)]);
});

test.each([
  ["late", [call("1"), { role: "user", content: "Go on." }]],
  ["again", [call("1"), answer("1", "running")]],
])("a call that is answered %s changes nothing that was sent", async (_name, start) => {
  const sent = await sendTurnByTurn([
    ...start,
    call("2"),
    answer("2", A),
    answer("1", A, B),
    call("3"),
    answer("3", B),
    call("4"),
    answer("4", A),
  ]);
  expect(listToolCalls(sent).map(({ id }) => id)).toEqual(["1", "2", "3", "4", "1", "1"]);
  expect(lastText(sent.slice(0, -2))).toBe(B);
  expect(lastText(sent).length).toBeLessThan(A.length / 2);
});

test("a call in a namespace has both names", async () => {
  const original = ["1", "2"].flatMap((id) => [
    { ...call(id), name: "jobs", namespace: "mcp__ci" },
    answer(id, A),
  ]);
  expect(listToolCalls(original)[0].tool).toBe("mcp__ci__jobs");
  for (const name of ["jobs", "mcp__ci__*"]) {
    expect((await compressMessages(original, { exclude: [name] })).messages).toEqual(original);
  }
});

test("with onError, a stranded pointer stays as it was sent and the rest are restored", async () => {
  const original = history(shapes.anthropic, [A, B, A, B]);
  const sent = (await compressMessages(original)).messages.slice(3);
  const errors = [];
  const restored = await restoreMessages(sent, {
    onError: ({ code }, at) => errors.push([code, at]),
  });
  expect(errors).toEqual([["MISSING_BASE", 3]]);
  expect(restored).toEqual(original.slice(3).with(3, sent[3]));
});
