import * as fs from "node:fs";
import { basename, join } from "node:path";
import { fileStore, loadResult, saveAndPreview } from "@headroom/persist";
import { afterEach, describe, expect, test, vi } from "vitest";
import { testConformance } from "./conformance.ts";
import { logOf, save, scratchFolder, UNKNOWN_ID } from "./support.ts";

const modeOf = (path) => fs.statSync(path).mode & 0o7777;

function age(path, minutes) {
  const then = new Date(Date.now() - minutes * 60_000);
  fs.utimesSync(path, then, then);
}

afterEach(() => vi.restoreAllMocks());

testConformance(() => fileStore({ dir: scratchFolder() }));

test("creates nothing until it saves, and then only what is private", async () => {
  const dir = join(scratchFolder(), "new");
  const store = fileStore({ dir });
  expect(await store.load(UNKNOWN_ID)).toBeUndefined();
  expect(fs.existsSync(dir)).toBe(false);

  const { path } = await saveAndPreview(store, logOf("é😀"));
  expect([modeOf(dir), modeOf(path)]).toEqual([0o700, 0o600]);
  expect(fs.readFileSync(path, "utf8")).toBe(logOf("é😀"));
  expect(fs.readdirSync(dir)).toEqual([basename(path)]);
});

test("never passes off a changed file as the result, and mends it on the next save", async () => {
  const store = fileStore({ dir: scratchFolder() });
  const id = await save(store, logOf("a"));
  fs.truncateSync(store.pathOf(id), 100);
  await expect(loadResult(store, id)).rejects.toThrow("was changed after it was saved");
  await save(store, logOf("a"));
  expect(await loadResult(store, id)).toBe(logOf("a"));
});

describe("eviction", () => {
  const size = logOf("a").length;

  test("takes the oldest first, where saving again counts as new", async () => {
    const store = fileStore({ dir: scratchFolder(), maxBytes: size * 3 });
    const ids = [];
    for (const [name, minutes] of Object.entries({ a: 90, b: 80, c: 70 })) {
      ids.push(await save(store, logOf(name)));
      age(store.pathOf(ids.at(-1)), minutes);
    }
    await save(store, logOf("a"));
    ids.push(await save(store, logOf("d")));
    expect(ids.map((id) => fs.existsSync(store.pathOf(id)))).toEqual([true, false, true, true]);
  });

  test("spares what was just handed out, and catches up later", async () => {
    const dir = scratchFolder();
    const store = fileStore({ dir, maxBytes: size });
    for (const name of "abc") await save(store, logOf(name));
    expect(fs.readdirSync(dir)).toHaveLength(3);

    for (const name of fs.readdirSync(dir)) age(join(dir, name), 11);
    const id = await save(store, logOf("d"));
    expect(fs.readdirSync(dir)).toEqual([basename(store.pathOf(id))]);
  });

  test("clears abandoned temporary files, but not a live one or the user's own files", async () => {
    const dir = scratchFolder();
    const [abandoned, live] = ["1", "2"].map((n) => `result-${UNKNOWN_ID}.txt.${n}.tmp`);
    for (const name of [abandoned, live, "notes.txt", "draft.tmp"]) {
      fs.writeFileSync(join(dir, name), logOf("x"));
      if (name !== live) age(join(dir, name), 60);
    }
    const id = await save(fileStore({ dir, maxBytes: size }), logOf("a"));
    expect(fs.readdirSync(dir).sort()).toEqual(
      [live, "notes.txt", "draft.tmp", `result-${id}.txt`].sort(),
    );
  });

  test("refuses a result above the cap", async () => {
    const store = fileStore({ dir: scratchFolder(), maxBytes: 1000 });
    await expect(save(store, logOf("a"))).rejects.toThrow("cap of 1,000 bytes");
  });
});

describe("the folder", () => {
  async function expectUnused(dir, cause) {
    const before = fs.readdirSync(dir);
    await expect(save(fileStore({ dir }), logOf("a"))).rejects.toThrow(cause);
    await expect(fileStore({ dir }).load(UNKNOWN_ID)).rejects.toThrow(cause);
    expect(fs.readdirSync(dir)).toEqual(before);
  }

  test.each(["", "/"])("is not used if it is a symbolic link (%j after it)", async (slash) => {
    const link = join(scratchFolder(), "link");
    fs.symlinkSync(scratchFolder(), link);
    await expectUnused(link + slash, "is a symbolic link");
  });

  test("is not used if another user made it", async () => {
    const dir = scratchFolder();
    vi.spyOn(process, "getuid").mockReturnValue(fs.statSync(dir).uid + 1);
    await expectUnused(dir, "belongs to another user");
  });

  test("is made private if it holds only results", async () => {
    const dir = scratchFolder();
    fs.chmodSync(dir, 0o777);
    await save(fileStore({ dir }), logOf("a"));
    expect(modeOf(dir)).toBe(0o700);
  });

  test("keeps its mode if it has other uses, and is refused if others can write to it", async () => {
    const dir = scratchFolder();
    fs.writeFileSync(join(dir, "notes.txt"), "");
    fs.chmodSync(dir, 0o755);
    await save(fileStore({ dir }), logOf("a"));
    expect(modeOf(dir)).toBe(0o755);

    fs.chmodSync(dir, 0o777);
    await expectUnused(dir, "is writable by other users");
  });
});

test("keeps U+FFFD apart from the lone surrogates beside it", async () => {
  const store = fileStore({ dir: scratchFolder() });
  const content = `\ufffd\ud800é\ufffd😀\udfff${logOf("a")}`;
  expect(await loadResult(store, await save(store, content))).toBe(content);
});
