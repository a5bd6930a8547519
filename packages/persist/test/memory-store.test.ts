import { memoryStore } from "@headroom/persist";
import { expect, test } from "vitest";
import { testConformance } from "./conformance.ts";

const [A, B, C] = ["a", "b", "c"].map((digit) => digit.repeat(20));

testConformance(memoryStore);

test("drops the result that was saved longest ago", async () => {
  const store = memoryStore({ maxChars: 10 });
  for (const id of [A, B, A, C]) await store.save(id, "12345");
  expect(await Promise.all([A, B, C].map(store.load))).toEqual(["12345", undefined, "12345"]);
});

test("refuses a result above the cap, and keeps the others", async () => {
  const store = memoryStore({ maxChars: 10 });
  await store.save(A, "kept");
  await expect(store.save(B, "x".repeat(11))).rejects.toThrow("cap of 10 characters");
  expect(await store.load(A)).toBe("kept");
});

test.each([
  [{ maxChars: 0 }, '"maxChars" must be a whole number'],
  [{ maxChars: "9" }, '"maxChars" must be a whole number'],
  [{ maxBytes: 9 }, 'Unknown option "maxBytes"'],
  [null, "must be an object"],
])("refuses the options %j", (options, message) => {
  expect(() => memoryStore(options)).toThrow(message);
});
