import * as fc from "fast-check";
import { createHeadroom } from "headroom";
import { expect, test } from "vitest";
import { runs } from "../../../test/support/generators.ts";
import {
  compressMessages,
  listToolCalls,
  restoreMessages,
  retrieveFromMessages,
} from "../src/index.ts";
import { cold, prose, readPages } from "./support/histories.ts";

const numbered = (text) =>
  text.replace(/^/gm, (_, at) => `${text.slice(0, at).split("\n").length}\t`);
const log = fc.nat(5).map((seed) => prose(seed, 12));
const text = fc.oneof(
  { weight: 4, arbitrary: log },
  { weight: 2, arbitrary: fc.tuple(log, log).map((logs) => logs.join("\n")) },
  { weight: 2, arbitrary: log.map(numbered) },
  { weight: 1, arbitrary: fc.nat(2).map((seed) => `${prose(seed, 80)}\nError: \ud83d`) },
  { weight: 2, arbitrary: fc.constantFrom("", "Exit code 1", "[set aside: 3 lines]") },
);

/** `delays` has one item for each answer: how many turns it waits. Most calls have one, at once. */
const call = fc.record({
  name: fc.constantFrom("Bash", "Bash", "Read", "secret"),
  input: fc.constantFrom({ command: "make test" }, { command: "make all" }, { path: "a.ts" }),
  parts: fc.array(text, { maxLength: 3 }),
  delays: fc.constantFrom([0], [0], [0], [0], [0], [0], [], [1], [0, 0], [0, 2]),
  speed: fc.nat(3),
});
const conversation = fc.record({
  turns: fc.array(fc.array(call, { minLength: 1, maxLength: 3 }), { minLength: 2, maxLength: 7 }),
  answersTogether: fc.boolean(),
});

function messagesOf({ turns, answersTogether }) {
  const due = turns.map(() => []);
  return turns.flatMap((calls, turn) => {
    const uses = calls.map(({ name, input, parts, delays, speed }, index) => {
      const id = `${turn}.${index}`;
      const content = parts.map((text) => ({ type: "text", text }));
      const block = { type: "tool_result", tool_use_id: id, content };
      for (const delay of delays) due[turn + delay]?.push({ speed, block });
      return { type: "tool_use", id, name, input };
    });
    const blocks = due[turn].sort((a, b) => a.speed - b.speed).map(({ block }) => block);
    const contents = answersTogether ? [blocks] : blocks.map((block) => [block]);
    return [
      { role: "assistant", content: uses },
      ...contents.map((content) => ({ role: "user", content })),
    ];
  });
}

const textsOf = (messages) =>
  messages.flatMap(({ content }) =>
    content.flatMap((block) => block.content?.map(({ text }) => text) ?? []),
  );

test("several parts and parallel calls: every prefix gives a prefix, and all restores", async () => {
  const settings = runs(40);
  let withReferences = 0;
  const property = fc.asyncProperty(conversation, async (generated) => {
    const original = messagesOf(generated);
    const options = { exclude: ["secret"] };
    const { messages: whole, stats } = await compressMessages(original, cold(options));
    for (const length of original.keys()) {
      const { messages } = await compressMessages(original.slice(0, length), options);
      expect(messages).toEqual(whole.slice(0, length));
    }
    expect(await restoreMessages(whole)).toEqual(original);
    const outputs = listToolCalls(original).map(({ output }) => output);
    expect(await createHeadroom().restore(listToolCalls(whole))).toEqual(outputs);
    if (stats.references > 0) withReferences++;
  });
  await fc.assert(property, settings);
  expect(withReferences).toBeGreaterThan(settings.numRuns / 3);
});

test("with a budget, every result is restored or retrieved, and only a step edits", async () => {
  const settings = runs(30);
  let withSteps = 0;
  const budgets = fc.integer({ min: 800, max: 4000 });
  const property = fc.asyncProperty(conversation, budgets, async (generated, budget) => {
    const whole = messagesOf(generated);
    const options = { budget, exclude: ["secret"] };
    const retrieved = new Map();
    let before = { messages: [], stubs: 0 };
    for (let length = 1; length <= whole.length; length++) {
      // A request is what the model answers. Which results are previewed depends on the whole turn.
      if (whole[length]?.role === "user") continue;
      const original = whole.slice(0, length);
      const { messages, stats } = await compressMessages(original, options);
      const stubs = stats.setAside.filter(({ sentAs }) => sentAs === "stub").length;
      expect(stubs).toBeGreaterThanOrEqual(before.stubs);
      if (stubs === before.stubs)
        expect(messages.slice(0, before.messages.length)).toEqual(before.messages);
      before = { messages, stubs };

      const ids = stats.setAside.map(({ id }) => id);
      const retrieve = (args) => retrieveFromMessages(original, args, options);
      const texts = [];
      for (const text of textsOf(await restoreMessages(messages))) {
        const id = text.includes(ids[0]) ? ids.shift() : undefined;
        if (id && !retrieved.has(id)) retrieved.set(id, (await readPages(retrieve, id)).text);
        texts.push(retrieved.get(id) ?? text);
      }
      // Recall gives the parts of a result as one text.
      expect(texts.join("\n")).toBe(textsOf(original).join("\n"));
    }
    expect((await compressMessages(whole, cold(options))).messages).toEqual(before.messages);
    if (before.stubs > 0) withSteps++;
  });
  await fc.assert(property, settings);
  expect(withSteps).toBeGreaterThan(settings.numRuns / 3);
});

const read = (seed, delays, text = "ok") => ({
  name: "Read",
  input: { path: `${seed}.ts` },
  parts: [text],
  delays,
  speed: 0,
});

test("an answer that comes a turn late changes no preview that was sent", async () => {
  const first = [read(0, [0], prose(0, 70)), read(1, [1]), read(2, [0], prose(2, 70))];
  const whole = messagesOf({ turns: [first, [read(3, [0])]], answersTogether: true });
  const before = await compressMessages(whole.slice(0, 2), { budget: 4000 });
  expect(before.stats.setAside).toMatchObject([{ sentAs: "preview" }]);
  const { messages } = await compressMessages(whole, { budget: 4000 });
  expect(messages.slice(0, 2)).toEqual(before.messages);
});

test("a call that is answered twice gets the same steps with the cache as without", async () => {
  const turns = [[read(0, [0, 2], prose(0, 40))], [read(1, [0])], [read(2, [0])]];
  const whole = messagesOf({ turns, answersTogether: true });
  await compressMessages(whole.slice(0, 4), { budget: 2000 });
  const { messages } = await compressMessages(whole, { budget: 2000 });
  expect(messages).toEqual((await compressMessages(whole, cold({ budget: 2000 }))).messages);
});
