import { execFileSync } from "node:child_process";
import {
  answerRetrieval,
  defineRetrieveTool,
  fileStore,
  loadResult,
  memoryStore,
  processToolResult,
  retrieveResult,
  retrieveTool,
  saveAndPreview,
  savedIdOf,
  scopedStore,
  withholdResult,
} from "@headroom/persist";
import { expect, test } from "vitest";
import { BUILT_PACKAGE, logOf, save, scratchFolder, UNKNOWN_ID } from "./support.ts";

test("content that fits maxChars is sent, and nothing is saved", async () => {
  const content = logOf("a", 700);
  const maxChars = content.length;
  expect(await withholdResult({}, content, { maxChars })).toEqual({ text: content });
  const { text, id } = await withholdResult(memoryStore(), content, { maxChars: maxChars - 1 });
  expect(savedIdOf(text)).toBe(id);
});

test.each(["x", "😀"])("processToolResult fits maxChars, and never adds (%s)", (unit) => {
  for (const maxChars of [400, 1201, 2000, 2099]) {
    const message = processToolResult(unit.repeat(2100), maxChars);
    expect(message.length).toBeLessThanOrEqual(maxChars);
    expect(message.length).toBeGreaterThan(maxChars - 10);
  }
  expect(processToolResult(unit.repeat(20), 5)).toBe(unit.repeat(20));
});

test("a preview and the tool's definition take the same other name", async () => {
  const { text } = await saveAndPreview(memoryStore(), logOf("a"), { tool: "docs_retrieve" });
  expect(text).toContain("call docs_retrieve with");
  expect(defineRetrieveTool({ name: "docs_retrieve" }).name).toBe("docs_retrieve");
  expect(() => defineRetrieveTool({ name: "two words" })).toThrow("must be 1 to 64 letters");
});

test("the tool's schema requires every argument, as strict mode does, unless told not to", () => {
  const { properties, required } = retrieveTool.inputSchema;
  expect(required).toEqual(Object.keys(properties));
  expect([properties.id.type, properties.search.type]).toEqual(["string", ["string", "null"]]);
  const loose = defineRetrieveTool({ strict: false }).inputSchema;
  expect([loose.required, loose.properties.search.type]).toEqual([["id"], "string"]);
});

test("a first page fits maxChars, and says where the file and the tool go on", async () => {
  const store = fileStore({ dir: scratchFolder() });
  const options = { maxChars: 3000, recover: ["path", "tool"], asPage: true };
  const { text, id } = await saveAndPreview(store, logOf("a", 5000), options);
  expect(text.length).toBeLessThanOrEqual(3000);
  const [, last, next] = /step (\d+) is done\nTo go on, read the file \S+ from line (\d+),/.exec(
    text,
  );
  expect(Number(next)).toBe(Number(last) + 1);
  expect(text).toContain(JSON.stringify({ id, offset: Number(next) }));
  expect(savedIdOf(text)).toBe(id);
});

test("a store's error goes to the program, and never to the model", async () => {
  const cause = new Error("connect ECONNREFUSED postgres://app:secret@db");
  const store = { save: async () => {}, load: () => Promise.reject(cause) };
  const args = { id: UNKNOWN_ID };
  for (const load of [store.load, (id) => loadResult(store, id)]) {
    const outcome = await answerRetrieval(args, load);
    expect(outcome).toEqual({ text: expect.not.stringContaining("secret"), isError: true, cause });
  }
  const thrown = await retrieveResult(store, args).catch((error) => error);
  expect([thrown.message.includes("secret"), thrown.cause]).toEqual([false, cause]);
});

test("a store with only save and load keeps scopes apart, and says that it cannot delete", async () => {
  const rows = new Map();
  const store = { save: async (id, text) => rows.set(id, text), load: async (id) => rows.get(id) };
  const id = await save(scopedStore(store, "a"), logOf("a"));
  expect(await loadResult(scopedStore(store, "a"), id)).toBe(logOf("a"));
  await expect(loadResult(scopedStore(store, "b"), id)).rejects.toThrow("never saved here");
  await expect(loadResult(store, [...rows.keys()][0])).rejects.toThrow("not a valid result id");
  await expect(scopedStore(store, "a").deleteSaved()).rejects.toThrow("deleteByPrefix");
  expect(() => scopedStore(store, "")).toThrow('"scope" must be a string that is not empty');
});

test("JSON of millions of values is previewed as text, in a small heap", () => {
  const program = `
    import { memoryStore, withholdResult } from ${JSON.stringify(BUILT_PACKAGE)};
    console.log((await withholdResult(memoryStore(), "[" + "0,".repeat(3e6) + "0]")).text);`;
  const args = ["--max-old-space-size=64", "--input-type=module", "--eval", program];
  expect(execFileSync(process.execPath, args, { encoding: "utf8" })).toContain("Preview (1 line;");
});
