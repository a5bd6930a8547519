import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkValue, createHeadroom, fileStore, memoryStore, redisStore } from "headroom";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { skipRedis, startRedis } from "../../persist/test/redis-server.ts";

const scratch = mkdtempSync(join(tmpdir(), "headroom-persistence-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Lines that no engine can shorten. */
const noise = (count) =>
  Array.from({ length: count }, (_, n) => createHash("sha256").update(`${n}`).digest("base64"));
const OUTPUT = `\ufeff${noise(2000).join("\r\n")}\n\ud83d`;
const CALL = { id: "1", tool: "Bash", input: { command: "make" }, output: OUTPUT };

const send = (options, call = CALL) => createHeadroom(options).session().process(call);

async function expectRoundTrip(saving, loading = saving) {
  const { text, lossless } = await send({ store: saving });
  expect(lossless).toBe(false);
  const restored = await createHeadroom({ store: loading }).restore([{ ...CALL, output: text }]);
  expect(restored).toEqual([OUTPUT]);
}

async function expectSentWhole(store, cause) {
  const result = await send({ store });
  expect(result.lossless).toBe(true);
  expect(result.persisted).toBeUndefined();
  expect(await createHeadroom().restore([{ ...CALL, output: result.text }])).toEqual([OUTPUT]);
  expect(result.steps.find(({ name }) => name === "persist").reason).toContain(cause);
}

test("by default the original goes to a file, and the preview offers that alone", async () => {
  const output = JSON.stringify(
    noise(2000).map((hash) => ({ hash })),
    null,
    2,
  );
  const { text, lossless, persisted } = await send({}, { ...CALL, output, isError: true });
  expect(lossless).toBe(false);
  expect(readFileSync(persisted.path, "utf8")).toBe(output);
  expect(text).toContain(persisted.path);
  expect(text).toContain("The tool reported an error.");
  expect(text).not.toContain("headroom_retrieve");
});

test("a store without files offers the tool, in a preview well inside maxChars", async () => {
  const { text, persisted } = await send({ store: memoryStore(), maxChars: 3000 });
  expect(persisted.path).toBeUndefined();
  expect(text).toContain(`headroom_retrieve with {"id":"${persisted.id}"}`);
  expect(text.length).toBeLessThanOrEqual(1500);
});

test("the disk is untouched until something is too large", async () => {
  const dir = join(scratch, "unused");
  await send({ store: fileStore({ dir }) }, { ...CALL, output: noise(20).join("\n") });
  expect(existsSync(dir)).toBe(false);
});

test.each([
  [{ store: {} }, "store"],
  [{ store: { ...memoryStore(), pathOf: "results" } }, "store"],
  [{ store: memoryStore(), recover: ["path"] }, "recover"],
  [{ recover: [] }, "recover"],
])("refuses wrong options by name (%#)", (options, name) => {
  expect(() => createHeadroom(options)).toThrow(
    expect.objectContaining({ code: "INVALID_OPTIONS", message: expect.stringContaining(name) }),
  );
});

describe("restore", () => {
  test("works with files, in another instance", () => expectRoundTrip(fileStore(), fileStore()));
  test("works with memory", () => expectRoundTrip(memoryStore()));

  test.skipIf(skipRedis)("works with Redis on another replica, until it goes down", async () => {
    const redis = await startRedis();
    onTestFinished(redis.close);
    const store = redisStore(await redis.connect());
    await expectRoundTrip(store, redisStore(await redis.connect()));
    await redis.kill();
    await expectSentWhole(store, "The store could not save the result");
  });

  test("throws when the result has expired", async () => {
    const { text } = await send({ store: memoryStore() });
    const restoring = createHeadroom({ store: memoryStore() }).restore([{ ...CALL, output: text }]);
    await expect(restoring).rejects.toMatchObject({ code: "RESULT_NOT_FOUND" });
  });

  test("takes another host's frame, or an altered one, for plain text", async () => {
    const { text, persisted } = await send({});
    const foreign = `<persisted-output>\nFull output saved to: ${persisted.path}\n</persisted-output>`;
    for (const output of [foreign, text.replace("Preview", "preview")]) {
      const sent = await send({}, { ...CALL, output });
      expect(await createHeadroom().restore([{ ...CALL, output: sent.text }])).toEqual([output]);
    }
  });

  test("tells a later release's frame from plain text", async () => {
    const [before, id, after] = ["<persisted-output>", "v2-abc", "</persisted-output>"];
    const output = `${before}\nResult id: ${id} (check ${checkValue(before + id + after)})\n${after}`;
    await expect(createHeadroom().restore([{ ...CALL, output }])).rejects.toMatchObject({
      code: "UNSUPPORTED_FORMAT",
    });
  });

  // Never regenerate these files: they stand for what is already in users' histories.
  test.each(["frame-path.txt", "frame-tool.txt"])("opens the golden %s", async (name) => {
    const dir = mkdtempSync(join(scratch, "golden-"));
    cpSync(new URL("golden/saved", import.meta.url), dir, { recursive: true });
    const output = readFileSync(join(dir, name), "utf8");
    const headroom = createHeadroom({ store: fileStore({ dir }) });
    expect(await headroom.restore([{ tool: "Bash", output }])).toEqual([
      `\ufeff${"unit é😀 built\r\n".repeat(60)}error: cut at \ud83d\n${"linked\n".repeat(60)}done`,
    ]);
  });
});

describe("the whole content is sent, with the reason, when the store", () => {
  const broken = (save) => ({ ...memoryStore(), save });

  test("has no folder to write to", async () => {
    writeFileSync(join(scratch, "file"), "");
    await expectSentWhole(fileStore({ dir: join(scratch, "file") }), "is not a folder");
  });

  test("is full", () =>
    expectSentWhole(
      broken(() => {
        throw new Error("ENOSPC: no space left on device");
      }),
      "ENOSPC",
    ));

  test("hangs", () =>
    expectSentWhole(
      broken(() => new Promise(() => {})),
      "no answer in 3 seconds",
    ));

  test("alters what it is given", () => {
    const store = memoryStore();
    const save = (id, content) => store.save(id, Buffer.from(content).toString());
    return expectSentWhole({ ...store, save }, "did not read back");
  });
});

test("a withheld result is no base, not even for the lines in its preview", async () => {
  const session = createHeadroom().session();
  const first = await session.process(CALL);
  const head = { id: "2", tool: "Bash", output: OUTPUT.slice(0, 4600) };
  expect((await session.process(head)).references).toEqual([]);

  session.forget();
  await session.process(CALL);
  const again = await session.process({ ...CALL, id: "3" });
  expect([again.text, again.references]).toEqual([first.text, []]);
});

test("a preview that comes round again passes unchanged", async () => {
  const { text } = await send({});
  expect((await send({ maxChars: 1000 }, { ...CALL, output: text })).text).toBe(text);
});

describe("what passes because of the store", () => {
  const dir = join(scratch, "asked");
  const options = { store: fileStore({ dir }), maxChars: 1000 };
  const reasonFor = async (call) => (await send(options, call)).steps[0].reason;
  const cat = (file, output = OUTPUT) => ({ tool: "Bash", input: `cat ${file}`, output });

  test("it owns only the previews that its store can open", async () => {
    const own = (await send(options)).text;
    const other = (await send({ store: memoryStore() }, { ...CALL, output: `${OUTPUT}.` })).text;
    const texts = [own, other, own.replace("Preview", "preview")];
    const reasons = await Promise.all(texts.map((output) => reasonFor({ ...CALL, output })));
    expect(reasons.map((reason) => reason === "already a preview")).toEqual([true, false, false]);
  });

  test("a long result is a retrieval only if it comes from the store", async () => {
    const { id } = (await send(options)).persisted;
    const unknown = "0123456789abcdef0123";
    const answer = { tool: "Bash", output: `[Saved result ${unknown}: ${OUTPUT}` };
    const fetches = [
      cat(`result-${id}.txt`),
      cat(join(dir, `bash-${unknown}.txt`)),
      cat(`result-${unknown}.txt`, "short"),
    ];
    const others = [cat(`build-${id}.txt`), cat(`result-${unknown}.txt`), answer];
    for (const call of [...fetches, ...others]) {
      expect(/retrieved/.test(await reasonFor(call)), call.input).toBe(fetches.includes(call));
    }
  });
});
