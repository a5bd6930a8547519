import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { createReport } from "../src/index.ts";
import { PageResults } from "../src/page/page-results.ts";
import { FIXTURES, fixtureCalls, folderWith, headroom, SOURCE } from "./support.ts";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  )
  .find(existsSync);
const skip = !executablePath && process.env.HEADROOM_NO_SKIP !== "1";
if (skip) console.warn("Skipping the tests of the report's page: no chromium on PATH.");

const MARKUP = '</script><img src=x onerror="window.hacked=1"><!-- <script>';
const WRITTEN = fixtureCalls("rename-field").slice(1, 4);
const CALLS = [
  { tool: "Read", input: { file_path: "/project/a.ts" }, output: SOURCE },
  { tool: MARKUP, input: { command: MARKUP }, output: `${MARKUP}\n${"wide ".repeat(900)}` },
  {
    tool: "Read",
    input: { file_path: "/project/a.ts", offset: 21 },
    output: SOURCE.split("\n").slice(20, 80).join("\n"),
  },
  ...WRITTEN,
  ...Array.from({ length: 2600 }, (_, at) => ({
    tool: "count",
    input: { at },
    output: "1 ".repeat(at % 50),
  })),
];

describe.skipIf(skip)("the page, in Chromium", () => {
  let browser: Browser;
  let page: Page;
  let url: string;
  const mishaps = [];
  const row = (call) =>
    page.locator("tbody tr", { has: page.locator(`td:nth-child(2):text-is("${call}")`) });
  const box = (name) => page.getByRole("region", { name, exact: true });
  const title = () => page.locator("#comparison h2").textContent();

  beforeAll(async () => {
    if (!executablePath) throw new Error("no chromium on PATH");
    const cwd = folderWith({ "<img src=y>.json": { calls: CALLS, compactedBefore: [1000] } });
    expect((await headroom(["report", ".", "--html", "out.html"], { cwd })).status).toBe(0);
    url = pathToFileURL(join(cwd, "out.html")).href;
    browser = await chromium.launch({ executablePath });
    page = await browser.newPage();
    page.on("request", (request) => request.url() === url || mishaps.push(request.url()));
    page.on("console", (message) => mishaps.push(message.text()));
    page.on("pageerror", (error) => mishaps.push(error.message));
    await page.goto(url);
  });
  afterEach(() => expect(mishaps).toEqual([]));
  afterAll(() => browser?.close());

  it("shows markup as text", async () => {
    await row(2).click();
    expect(await box("Original").textContent()).toBe(CALLS[1].output);
    expect(await title()).toContain(MARKUP);
    expect(await page.locator(".bars").textContent()).toContain(MARKUP);
    expect(await page.locator("#session").textContent()).toBe("<img src=y>.json");
    expect(await page.evaluate("[document.images.length, window.hacked]")).toEqual([0, undefined]);
  });

  it("leads from a reference to its lines and back, by keyboard", async () => {
    await row(2).focus();
    for (const key of ["ArrowDown", "Enter", "Tab", "Tab", "Tab", "Enter"])
      await page.keyboard.press(key);
    const words = (text) => text.replace(/\s+/g, " ").trim();
    const marked = words(await page.locator("mark").textContent());
    expect(marked).toContain("export function priceLine");
    expect(words(CALLS[2].output)).toContain(marked);
    await page.keyboard.press("Escape");
    expect(await box("Original").textContent()).toBe(CALLS[2].output);
    expect(await page.evaluate("document.activeElement.className")).toBe("reference");
  });

  it("leads into the input of an earlier call", async () => {
    await row(6).click();
    await page.locator(".reference").first().click();
    expect(await page.locator(".panes h3").first().textContent()).toContain("Input of call 4");
    const marked = await page.locator("mark").textContent();
    expect(marked).toContain("holds back what is reserved");
    expect(WRITTEN[0].input.content).toContain(marked.trim());
  });

  it("charts every call, with and without Headroom", async () => {
    const lines = await page
      .locator("path.line")
      .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
    expect(lines.map((line) => line.split("L").length - 1)).toEqual([CALLS.length, CALLS.length]);
    const [without, withHeadroom] = (await page.locator(".legend b").allTextContents()).map(
      (text) => Number(text.replace(",", "")),
    );
    expect(withHeadroom).toBeLessThan(without - 500);
    expect(await page.locator("line.compaction").count()).toBe(1);
  });

  it("reaches, sorts and filters thousands of results by keyboard", async () => {
    await row(1).focus();
    await page.keyboard.press("End");
    expect(await title()).toBe(`Call ${CALLS.length}: count`);
    const before = () => page.locator("#results td:nth-child(5)").allTextContents();
    await page.locator("th button", { hasText: "Before" }).press("Enter");
    const sizes = (await before()).map((text) => Number(text.replace(",", "")));
    expect(sizes).toHaveLength(2500);
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
    await page.keyboard.press("Space");
    expect((await before())[0]).toBe("0");
    await page.locator("#filter").fill("A.TS");
    expect(await before()).toHaveLength(2);
  });

  it("follows the light or dark setting", async () => {
    const brightness = async (colorScheme) => {
      await page.emulateMedia({ colorScheme });
      const colours = await page.evaluate(
        "(({ color, backgroundColor }) => [color, backgroundColor])(getComputedStyle(document.body))",
      );
      return colours.map((colour) => (Number(/\d+/.exec(colour)) > 128 ? "light" : "dark"));
    };
    expect(await brightness("light")).toEqual(["dark", "light"]);
    expect(await brightness("dark")).toEqual(["light", "dark"]);
  });
});

it("keeps every result's figures when the page has no room for its text", async () => {
  const results = new PageResults(10_000);
  const onResult = (result) => results.add(result);
  const report = await createReport(["sessions/debug-loop.json"], { cwd: FIXTURES, onResult });
  const kept = results.serialised.map((json) => JSON.parse(json));
  expect(kept).toHaveLength(report.results);
  expect(kept.filter(({ texts }) => !texts)).toHaveLength(results.withoutText);
  expect([kept[0].texts !== undefined, results.withoutText > 0]).toEqual([true, true]);
});
