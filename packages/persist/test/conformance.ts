import { holdsResult, loadResult, scopedStore } from "@headroom/persist";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { anyText, logOf, save, UNKNOWN_ID } from "./support.ts";

/** What every ResultStore must do. */
export function testConformance(createStore) {
  test.each([
    ["nothing", ""],
    ["a byte order mark", "\ufeff\ufefftext"],
    ["lone surrogates", "\udc00 a \ud83d \ud83d\ude00\ude00 \ud7ff\ue000 \ud800"],
    ["line endings and NUL", "a\r\nb\rc\n\0\n\n"],
    ["JSON with odd numbers", '{"n": 9007199254740993, "p": 2.50}'],
    ["a JSON null", "null"],
    ["3 MB", "é😀 ".repeat(450_000)],
  ])("gives back %s exactly", async (_, content) => {
    const store = createStore();
    await store.save("a".repeat(20), content);
    expect(await store.load("a".repeat(20))).toBe(content);
  });

  test("gives back any text", async () => {
    const store = createStore();
    await fc.assert(
      fc.asyncProperty(anyText, async (text) => {
        expect(await loadResult(store, await save(store, text))).toBe(text);
      }),
      { numRuns: 30 },
    );
  });

  test("has nothing under an unknown id", async () => {
    expect(await createStore().load(UNKNOWN_ID)).toBeUndefined();
  });

  test("keeps concurrent and repeated saves apart", async () => {
    const store = createStore();
    const texts = Array.from({ length: 20 }, (_, index) => logOf("ab".repeat(1 + (index % 10))));
    const ids = await Promise.all(texts.map((text) => save(store, text)));
    expect(new Set(ids).size).toBe(10);
    expect(await Promise.all(ids.map((id) => store.load(id)))).toEqual(texts);
  });

  test("keeps scopes apart, in what they load and in what they delete", async () => {
    const store = createStore();
    const stores = [store, ...["a", "A", "../a*"].map((scope) => scopedStore(store, scope))];
    const own = await Promise.all(stores.map((each, at) => save(each, logOf(`own ${at}`))));
    const [shared] = await Promise.all(stores.map((each) => save(each, logOf("the same"))));
    const held = (id) => Promise.all(stores.map((each) => holdsResult(each, id)));
    for (const [at, id] of own.entries()) {
      expect(await held(id)).toEqual(stores.map((_, other) => other === at));
    }

    await stores[1].deleteSaved();
    expect(await held(shared)).toEqual([true, false, true, true]);
    expect(await held(own[1])).not.toContain(true);
    await expect(store.deleteByPrefix("")).rejects.toMatchObject({ code: "INVALID_INPUT" });
  });

  test.each(["../../x", "", "*", `${UNKNOWN_ID}\n`, `${UNKNOWN_ID}/..`])(
    "refuses the id %j",
    async (id) => {
      await expect(createStore().save(id, "x")).rejects.toMatchObject({ code: "INVALID_INPUT" });
      await expect(createStore().load(id)).rejects.toMatchObject({ code: "INVALID_INPUT" });
    },
  );
}
