import { createWriteStream, existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { createReport, PageResults, type Report, renderPage } from "../src/index.ts";
import { claudeCall, fixtureCalls, folderWith, jsonLines, SERVER_LOG, SOURCE } from "./support.ts";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  )
  .find(existsSync);
const skip = !executablePath && process.env.HEADROOM_NO_SKIP !== "1";
if (skip) console.warn("Skipping the tests of the report's page: no chromium on PATH.");

const MARKUP = '</script><img src=x onerror="window.hacked=1"><!-- <script>';
const LONG_TOOL = `mcp__${"a_very_long_server_name_".repeat(4)}__list`;
const WRITTEN = fixtureCalls("rename-field").slice(1, 4);
const readOf = (output, input = {}) => ({
  tool: "Read",
  input: { file_path: "/project/a.ts", ...input },
  output,
});
/** The second read is the costliest result, and most of it is a pointer. */
const BEST = [
  readOf(SOURCE.split("\n").slice(0, 80).join("\n"), { limit: 80 }),
  readOf(SOURCE),
  readOf(SOURCE.split("\n").slice(20, 70).join("\n"), { offset: 21 }),
  {
    tool: "Bash",
    input: { command: `git status ${"src/long/path ".repeat(9)}` },
    output: "nothing to commit",
  },
];
const MANY = Array.from({ length: 600 }, (_, at) => ({
  tool: `tool${at % 40}`,
  input: { at },
  output: `${at} ok`,
}));
const FILES = {
  "a/<img src=y>.json": {
    calls: [{ tool: MARKUP, input: { command: MARKUP }, output: MARKUP }, ...WRITTEN],
  },
  "b/many/session.json": {
    calls: [...MANY, { tool: LONG_TOOL, output: SERVER_LOG }],
    compactedBefore: [300],
  },
  "c/best/session.json": { calls: BEST },
  "d/damaged.jsonl": `oops\n${jsonLines(claudeCall("a", "ok"))}`,
};

async function pageFor(files, maxTextChars = undefined) {
  const cwd = folderWith(files);
  const results = new PageResults(maxTextChars);
  const onResult = (result) => results.add(result);
  const report = await createReport(["."], {
    cwd,
    onResult,
    onProblem() {},
    headroom: { maxChars: 9000 },
  });
  await pipeline(renderPage(report, results), createWriteStream(join(cwd, "out.html")));
  return { report, url: pathToFileURL(join(cwd, "out.html")).href };
}

describe.skipIf(skip)("the page, in Chromium", () => {
  let browser: Browser;
  let page: Page;
  let url: string;
  let report: Report;
  const mishaps = [];
  const rows = (list) => page.locator(`#${list} tbody tr`);
  const row = (list, text) => rows(list).filter({ hasText: text }).first();
  const box = (name) => page.getByRole("region", { name, exact: true });
  const title = () => page.locator("#comparison h2");
  const textOf = (selector) => page.locator(selector).first().textContent();
  /** Whether the top of an element is in the window, and not hidden by a box that scrolls. */
  const isInView = (locator) =>
    locator.first().evaluate((element) => {
      const { left, top } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(left + 14, top + 8));
    });
  async function visit(width = 1280, address = url) {
    await page.goto("about:blank");
    await page.setViewportSize({ width, height: 800 });
    await page.goto(address);
  }

  beforeAll(async () => {
    if (!executablePath) throw new Error("no chromium on PATH");
    ({ report, url } = await pageFor(FILES));
    browser = await chromium.launch({ executablePath });
    page = await browser.newPage();
    page.on(
      "request",
      (request) => request.url().includes("/out.html") || mishaps.push(request.url()),
    );
    page.on("console", (message) => mishaps.push(message.text()));
    page.on("pageerror", (error) => mishaps.push(error.message));
  });
  afterEach(() => expect(mishaps).toEqual([]));
  afterAll(() => browser?.close());

  it.each([1280, 400])(
    "leads from the answer to a pointer's lines and back, at %i px",
    async (width) => {
      await visit(width);
      const share = (
        (100 * (report.tokensBefore - report.tokensLossless)) /
        report.tokensBefore
      ).toFixed(1);
      expect(await textOf("h1")).toContain(`removes ${share}% of the tokens`);

      await rows("sessions").first().click();
      expect(await textOf("#session-title")).toBe("best/session.json");
      expect(await isInView(rows("results"))).toBe(true);
      await rows("results").first().click();
      expect([await title().textContent(), await isInView(title())]).toEqual([
        "Result 2: Read",
        true,
      ]);

      await page.locator(".pointer").first().click();
      expect(await textOf(".panes h3")).toContain("result 1, Read");
      expect(await textOf("mark")).toContain("export function priceLine");
      expect(await isInView(page.locator("mark"))).toBe(true);
      await page.reload();
      await expect.poll(() => isInView(page.locator("mark"))).toBe(true);
      await page.goBack();
      expect(await box("Original").textContent()).toBe(SOURCE);
      await expect.poll(() => isInView(page.locator(".pointer"))).toBe(true);
      await page.goBack();
      await expect.poll(() => isInView(rows("results"))).toBe(true);

      await row("results", "git status").click();
      expect(await textOf(".verdict")).toMatch(/^Sent as it came\. It is too short/);
      expect(await isInView(page.locator(".verdict"))).toBe(true);
    },
  );

  it.each([1280, 400])("shows the agent's command on the first screen at %i px", async (width) => {
    await visit(width);
    const command = page.getByText("headroom install claude", { exact: true });
    const { y, height } = await command.boundingBox();
    expect([await isInView(command), y + height < 600]).toEqual([true, true]);
    expect(await textOf(".answer")).toContain("with maxChars: 9000");
  });

  it("shows a pointer's lines as the tool printed them, and keeps the place on the way back", async () => {
    await visit();
    await rows("sessions").first().click();
    await rows("results").first().click();
    await box("Original").evaluate((pre) => pre.scrollTo({ top: 300 }));
    await page.locator(".pointer").first().click();
    expect(await textOf("mark")).toMatch(/^ +1\timport .*\n +2\t\n +3\texport/);
    expect(SOURCE).toContain(await textOf("mark"));
    await page.getByText("Back to the original").click();
    expect(await box("Original").evaluate((pre) => pre.scrollTop)).toBe(300);
    await page.goBack();
    expect(await textOf("#results tr:focus")).toContain("2. Read");
    await page.goBack();
    expect(await textOf("#sessions tr:focus")).toContain("best/session.json");
  });

  it("leads from a tool to its results, and clears a search for another session", async () => {
    await visit();
    await row("tools", "tool39").click();
    expect([await rows("results").count(), await isInView(rows("results"))]).toEqual([15, true]);
    await page.fill("#find", "nothing has this");
    await rows("sessions").first().click();
    expect([await page.inputValue("#find"), await rows("results").count()]).toEqual(["", 4]);
  });

  it("marks an input that is cut, and shows all of it", async () => {
    await visit();
    await row("results", "git status").click();
    expect(await textOf("#comparison header code")).toMatch(/…$/);
    await page.getByText("The call's whole input").click();
    expect(await page.locator(".input pre").innerText()).toContain(BEST[3].input.command);
  });

  it("lays a right-to-left line out from the right", async () => {
    await visit(1280, (await pageFor({ "note.txt": "ראשון error אחרון" })).url);
    const [first, last] = await box("Original").evaluate((pre) =>
      [0, 16].map((at) => {
        const range = new Range();
        range.setStart(pre.firstChild, at);
        range.setEnd(pre.firstChild, at + 1);
        return range.getBoundingClientRect().left;
      }),
    );
    expect(first).toBeGreaterThan(last);
  });

  it("gives the chart's values to the keyboard and to a finger", async () => {
    await visit();
    for (const key of ["Home", "ArrowRight", "ArrowRight"]) await page.press("#chart svg", key);
    expect(await textOf(".legend li")).toContain("After result 3");
    await page.keyboard.press("Enter");
    expect(await title().textContent()).toContain("Result 3");

    const phone = await browser.newPage({ hasTouch: true, viewport: { width: 400, height: 800 } });
    await phone.goto(url);
    await phone.tap("#chart svg", { position: { x: 335, y: 50 } });
    expect(await phone.textContent(".legend li")).toContain("After result 4");
    expect(phone.url()).toBe(url);
    await phone.getByText("Open result 4").tap();
    expect(await phone.textContent("#comparison h2")).toContain("Result 4");
    await phone.close();
  });

  it("leads there and back by keyboard", async () => {
    await visit();
    await rows("sessions").first().focus();
    for (const key of [
      "Enter",
      "ArrowDown",
      "ArrowUp",
      "Enter",
      "Tab",
      "Tab",
      "Tab",
      "Tab",
      "Tab",
      "Enter",
    ]) {
      await page.keyboard.press(key);
    }
    expect(await page.locator("mark").count()).toBe(1);
    await page.keyboard.press("Escape");
    expect(await box("Original").textContent()).toBe(SOURCE);
    expect(await page.evaluate("document.activeElement.className")).toBe("pointer");
    await page.keyboard.press("Escape");
    expect(await textOf("#results tr:focus")).toContain("2. Read");
    expect(await isInView(page.locator("#results tr:focus"))).toBe(true);
  });

  it.each([1280, 400])("lists every tool, and cuts or shrinks no text at %i px", async (width) => {
    await visit(width);
    expect(await rows("tools").count()).toBe(report.tools.length);
    const faults = await page
      .locator("h1, h2, h3, th, td, dt, dd, svg text")
      .evaluateAll((elements) =>
        elements
          .filter((element) => {
            const { left, right, height } = element.getBoundingClientRect();
            const isCut = !element.ownerSVGElement && element.scrollWidth > element.clientWidth + 1;
            return isCut || left < 0 || right > innerWidth || (element.textContent && height < 12);
          })
          .map((element) => element.textContent),
      );
    expect(faults).toEqual([]);
  });

  it("names what was skipped, explains its terms, and shows markup as text", async () => {
    await visit();
    expect(await page.locator(".notes").innerText()).toContain(
      "damaged.jsonl: line 1: not valid JSON",
    );
    expect(await textOf(".terms")).toContain("(unpaired)");
    await row("sessions", "<img src=y>.json").click();
    await row("results", "onerror").click();
    expect(await box("Original").textContent()).toBe(MARKUP);
    expect(await title().textContent()).toContain(MARKUP);
    expect(await page.evaluate("[document.images.length, window.hacked]")).toEqual([0, undefined]);
  });

  it("finds the results with pointers, and follows one into an earlier call's input", async () => {
    await visit();
    await page.selectOption("#show", "pointers");
    expect(await rows("results").count()).toBe(1);
    await page.check("#everywhere");
    await row("results", "<img src=y>").click();
    await page.locator(".pointer").first().click();
    expect(await textOf(".panes h3")).toContain("the input of result 2");
    expect(WRITTEN[0].input.content).toContain((await textOf("mark")).trim());
    await page.reload();
    expect(await page.inputValue("#show")).toBe("pointers");
  });

  it("gives the chart's values under the mouse", async () => {
    await visit();
    const chart = page.locator("#chart svg");
    const valuesAt = async (share) => {
      await chart.hover({ position: { x: share * (await chart.boundingBox()).width, y: 50 } });
      const values = await page.locator(".legend b").allTextContents();
      return [await textOf(".legend li"), ...values.map((text) => Number(text.replace(",", "")))];
    };
    const [first, last] = [await valuesAt(0.2), await valuesAt(0.99)];
    expect([first[0], last[0]]).toEqual([
      "After result 1: Read /project/a.ts",
      expect.stringContaining("After result 4: Bash git status"),
    ]);
    const { tokensBefore, tokensLossless } = report.sessions.find(({ name }) =>
      name.includes("best"),
    );
    expect(last[1] - last[2]).toBe(tokensBefore - tokensLossless);
  });

  it("reaches, sorts and filters hundreds of results, and tells withheld from removed", async () => {
    await visit();
    await row("sessions", "many/session.json").click();
    expect(await page.locator("line.compaction").count()).toBe(1);
    await page.keyboard.press("Enter");
    expect(await textOf(".verdict")).toContain("count as withheld, not as removed");
    await page.locator("#results th button", { hasText: "Result" }).click();
    await rows("results").first().press("End");
    expect(await textOf("#results tr:focus")).toContain(`601. ${LONG_TOOL}`);
    expect(await textOf("#results .pager")).toContain("501 to 601 of 601");
    await page.fill("#find", "TOOL39");
    expect(await rows("results").count()).toBe(15);
  });

  it("says so when there are no results, or no room for their text", async () => {
    await visit(1280, (await pageFor({ "chat.json": [{ role: "user", content: "Hello" }] })).url);
    expect(await textOf("h1")).toBe("There are no tool results to report on.");
    await visit(1280, (await pageFor({ "a.json": { calls: BEST } }, 100)).url);
    expect(await textOf(".notes")).toContain("no room for the text of 4 results");
    expect(await textOf("#comparison")).toContain("no room for this text");
    expect(await rows("results").count()).toBe(BEST.length);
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
