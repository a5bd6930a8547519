import { createHeadroom, defaultStages } from "headroom";
import { describe, expect, test } from "vitest";
import {
  compactMessages,
  compressMessages,
  guardMessages,
  restoreMessages,
  retrieveFromMessages,
} from "../src/index.ts";
import { exchange, filler, idsIn, recallAll } from "./support/compaction.ts";
import { history, prose, shapes, table } from "./support/histories.ts";

const SECRET = "sk-live-4242";
const redact = ({ output }) => output.replaceAll(SECRET, "[key]");
const LEAK = `${prose("leak")}\nkey: ${SECRET}`;

describe("redact", () => {
  const program = exchange("lookup", {}, LEAK);
  program[0].content[0].caller = { type: "code_execution_20250825" };
  const everyKind = [
    exchange("lookup", {}, LEAK)[1],
    ...program,
    ...exchange("excluded", {}, LEAK),
    ...exchange("old", {}, LEAK),
    ...exchange("search", {}, [
      { type: "search_result", source: "kb", title: "t", content: [{ type: "text", text: LEAK }] },
    ]),
    ...exchange("mixed", {}, [
      { type: "text", text: prose("mixed") },
      { type: "browser_state", title: SECRET },
    ]),
    ...exchange("Bash", {}, `${prose("b")}\nError: bad ${SECRET}`, { is_error: true }),
    ...filler("a", 8),
    ...exchange("short", {}, SECRET),
  ];
  const options = { redact, exclude: ["excluded"], untouched: ({ tool }) => tool === "old" };

  test.each([{}, { budget: 2000 }, { dryRun: true }, { include: ["user"] }])(
    "leaves the secret in nothing that is sent, counted or recalled, with %j",
    async (more) => {
      for (const send of [compressMessages, compactMessages]) {
        const sent = await send(everyKind, {
          ...options,
          ...more,
          ...(send === compactMessages && { keep: 0 }),
        });
        expect(
          JSON.stringify([sent, await recallAll(sent.messages, everyKind, options)]),
        ).not.toContain(SECRET);
        expect(JSON.stringify(sent.messages)).toContain("[key]");
      }
    },
  );

  test("hides the secret from a search, and from what is restored of an earlier pass", async () => {
    expect(await retrieveFromMessages(everyKind, { search: "key:" }, { redact })).toMatch(
      /^(?!.*sk-live).*\[key\]/s,
    );
    const { messages } = await compressMessages(history(shapes.chat, [LEAK, LEAK]));
    const clean = history(
      shapes.chat,
      [LEAK, LEAK].map((output) => redact({ output })),
    );
    expect(await restoreMessages(messages, { redact })).toEqual(clean);
    expect(await restoreMessages((await compressMessages(messages, { redact })).messages)).toEqual(
      clean,
    );
  });

  test.each([
    { kind: "answer", id: "1", body: { rows: [{ name: SECRET }] } },
    { role: "user", tool_name: "lookup", content: SECRET },
    { role: "assistant", parts: [{ type: "tool-lookup", toolCallId: "1", output: [SECRET] }] },
    { role: "tool", content: [{ type: "tool-result", toolCallId: "1", result: SECRET }] },
    { role: "tool", tool_call_id: "1", content: { key: SECRET } },
    { role: "tool", tool_call_id: "1", content: [SECRET] },
    { role: "tool", tool_call_id: "1", content: [{ type: "json", json: { key: SECRET } }] },
  ])("reaches what no shape can read: %j", async (message) => {
    const messages = [message, ...filler("a", 8)];
    const clean = JSON.parse(redact({ output: JSON.stringify(message) }));
    expect((await compressMessages(messages, { redact })).messages[0]).toEqual(clean);
    expect((await compactMessages(messages, { redact, keep: 0 })).messages[0]).toEqual(clean);
    expect((await restoreMessages(messages, { redact }))[0]).toEqual(clean);
    const hits = await retrieveFromMessages(messages, { search: "sk-live" }, { redact });
    expect(hits).not.toContain(SECRET);
  });

  test("reaches what the stubs and previews of a pass without it quote", async () => {
    const original = [
      ...exchange("Bash", {}, `${prose("b")}\nError: bad ${SECRET}`, { is_error: true }),
      ...filler("a", 12),
      ...exchange("Bash", {}, `key: ${SECRET}\n${prose("huge", 400)}`),
    ];
    const { messages } = await compressMessages(original, { budget: 2000 });
    expect(JSON.stringify(messages).split(SECRET)).toHaveLength(3);
    const again = (await compressMessages(messages, { redact })).messages;
    expect(JSON.stringify(again)).not.toContain(SECRET);
    expect(idsIn(again)).toEqual(idsIn(messages));
    expect((await compressMessages(again, { redact })).messages).toEqual(again);
  });

  test("that parses JSON is not tripped by the fragment that a stub quotes", async () => {
    const redact = ({ tool, output }) =>
      tool === "logs" ? JSON.stringify(JSON.parse(output)) : output;
    const logs = JSON.stringify({ text: prose("logs"), level: "error", more: prose("more", 4) });
    const original = [...exchange("logs", {}, logs), ...filler("a", 4)];
    const { messages } = await compactMessages(original, { redact, keep: 0 });
    expect(messages[1].content[0].content).toContain("it says");
    const again = await compressMessages(messages, { redact });
    expect(await recallAll(again.messages, original, { redact })).toContain(logs);
    expect(again.stats.all[0].alreadyCompressed).toBe(true);
  });

  test("that masks long numbers leaves the ids in the recall tool's answer whole", async () => {
    const redact = ({ output }) => output.replace(/\d{13,16}/g, "[card]");
    const original = exchange("pay", {}, "paid with 4242424242424242");
    const hits = await retrieveFromMessages(original, { search: "paid" });
    const { messages } = await compressMessages(exchange("headroom_recall", {}, hits), { redact });
    expect(messages[1].content[0].content).toBe(hits.replace("4242424242424242", "[card]"));
  });

  test("that changes its own output loses nothing over several steps", async () => {
    const redact = ({ output }) =>
      output.replace(/key: \S+/, (key) => `key: #${key.length}#${"x".repeat(key.length)}`);
    const original = exchange("lookup", {}, LEAK);
    let messages = original;
    for (const turns of [filler("a", 1), filler("b", 1), filler("c", 4)]) {
      original.push(...turns);
      const given = messages === original ? original : [...messages, ...turns];
      messages = (await compactMessages(given, { redact, keep: 0 })).messages;
    }
    expect(await recallAll(messages, original, { redact })).toContain(redact({ output: LEAK }));
  });

  test.each(["gemini", "aiSdk", "bedrock"])("keeps data as data in the shape %s", async (name) => {
    const { messages } = await compressMessages(history(shapes[name], [{ key: SECRET, n: 1 }]), {
      redact,
    });
    expect(messages).toEqual(history(shapes[name], [{ key: "[key]", n: 1 }]));
  });

  test.each([() => undefined, () => Promise.reject(new Error(SECRET))])(
    "stops every call when it fails",
    async (redact) => {
      const messages = history(shapes.chat, ["ok"]);
      const calls = [
        compressMessages(messages, { redact }),
        compactMessages(messages, { redact }),
        restoreMessages(messages, { redact, onError() {} }),
        retrieveFromMessages(messages, { search: "ok" }, { redact }),
      ];
      for (const { reason } of await Promise.allSettled(calls)) {
        expect(reason).toMatchObject({
          code: "REDACT_FAILED",
          message: expect.not.stringContaining(SECRET),
        });
      }
    },
  );
});

describe("stages", () => {
  const replacing = (mark) => ({
    name: "shorten",
    apply: ({ text }) => ({ text: text.replaceAll("a very long phrase", mark) }),
    undo: ({ text }) => text.replaceAll(mark, "a very long phrase"),
  });
  const original = history(shapes.chat, ["a very long phrase ".repeat(40)]);

  test("of the same name never share a cache", async () => {
    for (const mark of ["@1", "@2"]) {
      const options = { stages: [replacing(mark)] };
      const { messages } = await compressMessages(original, options);
      expect(messages[2].content).toContain(mark);
      expect(await restoreMessages(messages, options)).toEqual(original);
    }
  });

  test("never persist", async () => {
    const huge = history(shapes.chat, [prose("huge", 2000)]);
    expect((await compressMessages(huge, { stages: defaultStages() })).messages).toEqual(huge);
  });
});

describe("a second pass", () => {
  const file = prose("file");
  const outputs = [file, file, file, file, JSON.stringify(table("t")), `${file}\nmore`];

  test("over its own output, or a session's, gives the same bytes", async () => {
    const session = createHeadroom({ persist: false }).session();
    const calls = outputs.map((output, id) => ({
      id: `${id}`,
      tool: "Read",
      input: { path: "a.txt" },
      output,
    }));
    const fromSession = [];
    for (const call of calls)
      fromSession.push(
        ...shapes.chat.turn({ ...call, output: (await session.process(call)).text }),
      );
    const { messages } = await compressMessages(calls.flatMap(shapes.chat.turn));
    for (const sent of [messages, fromSession]) {
      for (const options of [{}, { budget: 50_000 }, { redact }]) {
        expect((await compressMessages(sent, options)).messages).toEqual(sent);
      }
    }
  });

  test("of restoreMessages throws for a pointer whose base, or whose own call, is gone", async () => {
    const { messages } = await compressMessages(history(shapes.chat, [file, file]));
    for (const from of [3, 4]) {
      await expect(restoreMessages(messages.slice(from))).rejects.toMatchObject({
        code: "MISSING_BASE",
      });
    }
  });
});

describe("guardMessages", () => {
  const write = (content) => ({ tool: "Write", input: { path: "out.txt", content } });
  const original = history(shapes.anthropic, [prose("file"), prose("file")]);

  test("objects to a pointer that the model was sent, given the originals or what was sent", async () => {
    const { messages } = await compressMessages(original);
    const call = write(messages.at(-1).content[0].content);
    for (const given of [original, messages])
      expect(await guardMessages(given, call)).toEqual(expect.any(String));
    expect(await guardMessages(original.slice(0, 3), call)).toBeUndefined();
    expect(await guardMessages(original, write(prose("file")))).toBeUndefined();
  });

  test("objects to a made-up stub once the model was sent one, in a result or an input", async () => {
    const call = write(
      "[set aside: 12 lines, 400 characters. Read it with headroom_recall, id aside-1]",
    );
    const written = [...exchange("Write", { content: prose("w") }, "ok"), ...filler("a", 3)];
    expect(await guardMessages(written, call)).toBeUndefined();
    expect(await guardMessages(filler("a", 12), call, { budget: 2000 })).toEqual(
      expect.any(String),
    );
    const { messages } = await compactMessages(written, { keep: 0 });
    expect(await guardMessages(messages, call)).toEqual(expect.any(String));
    expect(await guardMessages(messages, { ...call, tool: "headroom_recall" })).toBeUndefined();
  });
});
