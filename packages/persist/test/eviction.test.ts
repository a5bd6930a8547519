import fs from "node:fs";
import { fileStore, loadResult } from "@headroom/persist";
import { afterEach, expect, test, vi } from "vitest";
import { logOf, save, scratchFolder } from "./support.ts";

afterEach(() => vi.restoreAllMocks());

async function fullStore() {
  const store = fileStore({ dir: scratchFolder(), maxBytes: logOf("a").length });
  const id = await save(store, logOf("a"));
  return { store, id, path: store.pathOf(id) };
}

test("a result that was just handed out is not even moved, as a reader would miss it", async () => {
  const { store, path } = await fullStore();
  const rename = vi.spyOn(fs, "renameSync");
  await save(store, logOf("b"));
  expect(rename).toHaveBeenCalled();
  expect(rename).not.toHaveBeenCalledWith(path, expect.anything());
});

test("an old result that another process saves again during the eviction is kept", async () => {
  const { store, id, path } = await fullStore();
  fs.utimesSync(path, 0, 0);
  const { renameSync } = fs;
  vi.spyOn(fs, "renameSync").mockImplementationOnce((from, to) => {
    fs.writeFileSync(path, logOf("a"));
    renameSync(from, to);
  });
  await save(store, logOf("b"));
  expect(await loadResult(store, id)).toBe(logOf("a"));
});

function lock(path) {
  const { renameSync } = fs;
  vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (from !== path && to !== path) return renameSync(from, to);
    throw Object.assign(new Error("EPERM: operation not permitted"), { code: "EPERM" });
  });
}

test("a file that Windows has locked stops neither its own save nor another's", async () => {
  const { store, id, path } = await fullStore();
  fs.utimesSync(path, 0, 0);
  lock(path);
  expect(await save(store, logOf("a"))).toBe(id);
  expect(await loadResult(store, await save(store, logOf("b")))).toBe(logOf("b"));
  expect(await loadResult(store, id)).toBe(logOf("a"));
});
