import {
  answerRetrieval,
  contentHash,
  defaultStore,
  fileStore,
  HeadroomError,
  persistToolResult,
  previewResult,
  processToolResult,
  saveAndPreview,
  savedIdOf,
} from "@headroom/persist";
import { afterEach, describe, expect, test, vi } from "vitest";
import { logOf } from "./support.ts";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const content = `${logOf("a", 900)}error: no main\n${logOf("b", 900)}`;

describe("text that the caller keeps", () => {
  test("is previewed with the caller's heading, id and tool", () => {
    const options = { heading: "[too large]", id: "mine-1", tool: "recall", maxChars: 2000 };
    const preview = previewResult(content, options);
    expect(preview).toMatch(
      /^\[too large\]\n.*\n901: error: no main\n.*recall with \{"id":"mine-1"\}/s,
    );
    expect(preview.length).toBeLessThanOrEqual(1000);
    expect(savedIdOf(preview)).toBeUndefined();
  });

  test("comes back whole from pages that fit a small limit", async () => {
    let joined = "";
    for (let args = { id: "mine-1" }; args; ) {
      const { text } = await answerRetrieval(args, () => content, 500);
      expect(text.length).toBeLessThanOrEqual(500);
      joined += text.slice(text.indexOf("\n") + 1);
      args = JSON.parse(/Next: (.*)\]\n/.exec(text)?.[1] ?? "null");
    }
    expect(joined).toBe(content);
  });

  test("is looked up only for sound arguments, and a failed look-up is the answer", async () => {
    const load = vi.fn(() => Promise.reject(new HeadroomError("RESULT_NOT_FOUND", "No such id.")));
    expect((await answerRetrieval({ id: "x", limit: 0 }, load)).isError).toBe(true);
    expect(load).not.toHaveBeenCalled();
    expect(await answerRetrieval({ id: "x" }, load)).toEqual({
      text: "No such id.",
      isError: true,
    });
  });
});

test("contentHash is SHA-256, and tells lone surrogates apart", () => {
  expect(contentHash("abc")).toMatch(/^ba7816bf8f01cfea414140de5dae2223/);
  expect(new Set(["\ud800", "\ud801", "\ufffd"].map(contentHash)).size).toBe(3);
});

const refuse = () => {
  throw new Error("Requires sys access");
};

test.each([
  ["no file system", () => vi.stubGlobal("process", { ...process, getBuiltinModule: undefined })],
  [
    "no file system that lasts",
    () => vi.stubGlobal("navigator", { userAgent: "Cloudflare-Workers" }),
  ],
  ["Requires sys access", () => vi.spyOn(process, "getuid").mockImplementation(refuse)],
])("nothing is withheld, and the reason is: %s", async (reason, arrange) => {
  arrange();
  await expect(saveAndPreview(defaultStore(), content)).rejects.toThrow(
    new RegExp(`no "store" is given.*${reason}`),
  );
  expect(() => fileStore()).toThrow(reason);
  expect(persistToolResult(content)).toBeUndefined();
  expect(processToolResult(content, 100)).toBe(content);
});

test("a selection whose paths would dwarf the result is refused", async () => {
  const json = JSON.stringify({ ["k".repeat(50_000)]: Array(1000).fill(0) });
  const { text } = await answerRetrieval({ id: "x", jsonPath: "$.*[*]" }, () => json);
  expect(text).toContain("selects too much");
});

test.each(["", "x"])("no window or hint cuts an emoji in two (%j)", async (shift) => {
  const emoji = "😀".repeat(400);
  const json = JSON.stringify({ [shift + emoji]: `${emoji}${shift}needle${shift}${emoji}` });
  for (const args of [{ search: "needle" }, { search: "needl" }, { jsonPath: "$.missing" }]) {
    const { text } = await answerRetrieval({ id: "x", ...args }, () => json);
    expect(text).toContain("😀");
    expect(text.isWellFormed()).toBe(true);
  }
});
