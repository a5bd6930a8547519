import * as fc from "fast-check";
import { createHeadroom, expand } from "headroom";
import { describe, expect, test, vi } from "vitest";
import { compressToolResult } from "../src/index.ts";
import { noise, pretty, rows, savedIdIn, text, textOf } from "./support.ts";

const tool = "query";
const fold = (content, structuredContent, options = {}) =>
  compressToolResult({ content, structuredContent }, { tool, keepStructured: false, ...options });

test("compresses each text by itself, and touches nothing else", async () => {
  const others = [
    { type: "image", data: "AAAA", mimeType: "image/png" },
    { type: "resource", resource: { uri: "x:y", blob: btoa(pretty(rows(60))) } },
    { ...text(pretty(rows(60))), annotations: { audience: ["user"] } },
  ];
  const table = text(pretty(rows(60)));
  const result = { content: [table, table, ...others], structuredContent: { n: 1 }, isError: true };
  const copy = structuredClone(result);
  const sent = await compressToolResult(result, { tool });
  expect(result).toEqual(copy);
  expect(sent).toEqual({ ...copy, content: [sent.content[0], sent.content[0], ...others] });
  expect(textOf(sent).length).toBeLessThan(table.text.length);
  expect(JSON.parse(expand(textOf(sent)))).toEqual(rows(60));
  expect(await compressToolResult(sent, { tool })).toBe(sent);
});

test("withholds only when asked to, and then the author's retrieve tool has the rest", async () => {
  const result = { content: [text(noise(3000))] };
  expect(await compressToolResult(result, { tool })).toBe(result);
  const id = savedIdIn(textOf(await compressToolResult(result, { tool, persist: true })));
  const page = await createHeadroom().retrieve({ id, offset: 1500, limit: 1 });
  expect(page).toContain(noise(3000).split("\n")[1499]);
});

test("a wrong option throws, and content never does", async () => {
  await expect(compressToolResult({}, { tool, maxChar: 1 })).rejects.toThrow("maxChar");
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const unserialisable = { content: [], structuredContent: { n: 1n } };
  expect(await compressToolResult(unserialisable, { tool })).toBe(unserialisable);
  expect(log).toHaveBeenCalledWith(expect.stringContaining("BigInt"));
  log.mockRestore();
});

describe("structured content", () => {
  test.each([
    ["the same data in another order", [text('{ "b": [1], "a": "é" }')], { a: "é", b: [1] }],
    ["the text in a wrapper", [text("a\n")], { content: "a\n" }],
    ["a number in a wrapper", [text("42")], { result: 42 }],
    ["a list in a wrapper", [text("[1, 2]")], { entities: [1, 2] }],
    ["a list with a part for each item", [text('{"a":1}'), text("b")], { result: [{ a: 1 }, "b"] }],
    ["some of the text's members", [text('{"a":1,"b":2}')], { b: 2 }],
    ["an empty object", [text("done")], {}],
  ])("goes without trace when it is %s", async (_, content, structured) => {
    expect(await fold(content, structured)).toEqual({ content });
  });

  test.each([
    ["data beside a summary", "2 rows", { rows: [1, 2] }, '{"rows":[1,2]}'],
    ["one more member", '{"a":1}', { a: 1, next: "c2" }, '{"next":"c2"}'],
    ["another value", '{"a":"7"}', { a: 7 }, '{"a":7}'],
    ["another order", "[1,2]", [2, 1], "[2,1]"],
    ["a name for the value", "42", { celsius: 42 }, '{"celsius":42}'],
    ["an item twice", "a", { result: ["a", "a"] }, '{"result":["a","a"]}'],
    ["false", "checked", false, "false"],
  ])("is added to the first text when it holds %s", async (_, first, structured, added) => {
    const { content } = await fold([text(first)], structured);
    expect(content).toHaveLength(1);
    expect([content[0].text.split("\n")[0], content[0].text.split("\n").at(-1)]).toEqual([
      first,
      added,
    ]);
  });

  test.each([
    ["members of two documents", ['{"a":1,"c":3}', '{"b":2}'], { a: 1 }],
    ["fewer items than there are parts", ["a", "b"], { result: ["a"] }],
  ])("is in doubt, and so is kept, as %s", async (_, texts, structured) => {
    expect(textOf(await fold(texts.map(text), structured))).toContain(
      `\n${JSON.stringify(structured)}`,
    );
  });

  test("stays in a result that names a widget", async () => {
    const result = {
      content: [],
      structuredContent: { a: 1 },
      _meta: { ui: { resourceUri: "ui://a" } },
    };
    expect(await compressToolResult(result, { tool, keepStructured: false })).toBe(result);
  });

  test("becomes the text when the model would see none", async () => {
    const forUser = { ...text('{"a":1}'), annotations: { audience: ["user"] } };
    expect(await fold([forUser], { a: 1 })).toEqual({ content: [text('{"a":1}'), forUser] });
    expect(await fold([], {})).toEqual({ content: [text("{}")] });
  });

  test("does not repeat a file or an image that a block holds", async () => {
    const file = `${pretty(rows(40))}\n`;
    const image = { type: "image", data: noise(20), mimeType: "image/png" };
    const structured = { file: { body: file, sha: "abc123" }, thumbnail: { bytes: image.data } };
    const sent = textOf(
      await fold([text(`a.json:\n${file}`), image], structured, { tool: "read" }),
    );
    expect(sent.startsWith(`a.json:\n${file}`)).toBe(true);
    expect(sent).toContain('"sha":"abc123"');
    expect(sent.length).toBeLessThan(file.length + 400);
  });

  test("says which of two long strings stands where", async () => {
    const [before, after] = [noise(10, 1), noise(10, 2)];
    const verbatim = { verbatim: [tool] };
    const dataOf = async (texts) =>
      JSON.parse(
        textOf(await fold(texts.map(text), { after, before }, verbatim))
          .split("\n")
          .at(-1),
      );
    const inOne = await dataOf([`${before}\n\n${after}`]);
    expect(inOne.before).toContain(`from \`${before.slice(0, 20)}`);
    expect(inOne.after).toContain(`${after.slice(-20)}\`)`);
    expect(await dataOf([before, after])).toEqual({
      before: expect.stringContaining("part 1 of 2"),
      after: expect.stringContaining("part 2 of 2"),
    });
  });

  test("repeats a long string whose ends would also fit another", async () => {
    const [a, b] = [1, 2].map((seed) => `${noise(2)}\n${noise(10, seed + 5)}\n${noise(2)}`);
    const sent = textOf(await fold([text(`${a}\n${b}`)], { a, b }, { verbatim: [tool] }));
    expect(JSON.parse(sent.split("\n").at(-1))).toEqual({ a, b });
  });

  test("no member is lost, whichever of them the text has", async () => {
    const value = fc.jsonValue({ maxDepth: 2 });
    const member = fc.tuple(fc.string({ maxLength: 3 }), value, fc.boolean());
    const members = fc.uniqueArray(member, { selector: ([key]) => key, minLength: 2 });
    await fc.assert(
      fc.asyncProperty(members, async (entries) => {
        const inText = pretty(Object.fromEntries(entries.filter(([, , isShown]) => isShown)));
        const structured = Object.fromEntries(entries);
        const sent = textOf(await fold([text(inText)], structured, { verbatim: [tool] }));
        expect(sent.startsWith(inText)).toBe(true);
        const added = JSON.parse(sent.slice(inText.length).split("\n").at(-1) || "{}");
        expect({ ...JSON.parse(inText), ...added }).toEqual(JSON.parse(pretty(structured)));
      }),
    );
  });
});
