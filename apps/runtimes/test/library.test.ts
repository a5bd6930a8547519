import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expand } from "headroom";
import { Miniflare } from "miniflare";
import { chromium } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { FILE, HISTORY, JOBS, LOG, useLibrary } from "./program.js";
import { bundle, runNode, runNodeBundle } from "./support.ts";

const PRINT = `import { useLibrary } from "./program.js";
  useLibrary().then((outcome) => console.log(JSON.stringify(outcome)));`;

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  )
  .find(existsSync);
const skipChromium = !executablePath && process.env.HEADROOM_NO_SKIP !== "1";
if (skipChromium) console.warn("Skipping the test in a browser: no chromium on PATH.");

const onNode = await useLibrary();

function expectNothingWithheld({ text, lossless, persisted, steps }) {
  expect({ lossless, persisted }).toEqual({ lossless: true, persisted: undefined });
  expect(expand(text)).toBe(LOG);
  expect(JSON.stringify(steps.find(({ name }) => name === "persist"))).toMatch(/store/);
}

test("on Node, the program compresses, restores, retrieves and is refused", () => {
  expect(onNode.restored).toEqual([JOBS, FILE, `// new\n${FILE}`, LOG]);
  for (const at of [0, 2, 3]) {
    expect(onNode.sent[at].length).toBeLessThan(onNode.restored[at].length * 0.7);
  }
  expect(onNode.page).toContain(LOG.split("\n")[4999]);
  expect(onNode.badPage).toContain('"offset"');
  expect(JSON.stringify(onNode.messages).length).toBeLessThan(JSON.stringify(HISTORY).length * 0.7);
  expect(onNode.restoredMessages).toEqual(HISTORY);
  expect(onNode.refusal).toContain("maxChars");
});

test("with code generation disallowed, it gives the same", () => {
  const flags = ["--disallow-code-generation-from-strings", "--input-type=module"];
  expect(runNode([...flags, "--eval", PRINT])).toEqual(onNode);
});

test("from a default bundle for Node, it gives the same", async () => {
  expect(await runNodeBundle(PRINT)).toEqual(onNode);
});

describe.each([
  ["workerd", []],
  ["workerd with nodejs_compat", ["nodejs_compat"]],
])("in %s", (_, compatibilityFlags) => {
  test("it gives the same, and the default store withholds nothing", async () => {
    const worker = `import * as program from "./program.js";
      export default {
        fetch: async ({ url }) => Response.json(await program[new URL(url).pathname.slice(1)]()),
      };`;
    const miniflare = new Miniflare({
      modules: true,
      script: await bundle(worker, { format: "esm", conditions: ["workerd", "worker"] }),
      // From September 2025, nodejs_compat has a file system, which lasts for one request.
      compatibilityDate: "2026-01-01",
      compatibilityFlags,
      cf: false,
    });
    onTestFinished(() => miniflare.dispose());
    const call = async (name) => {
      const response = await miniflare.dispatchFetch(`http://localhost/${name}`);
      const body = await response.text();
      expect(response.status, body).toBe(200);
      return JSON.parse(body);
    };
    expect(await call("useLibrary")).toEqual(onNode);
    expectNothingWithheld(await call("useDefaultStore"));
  });
});

test.skipIf(skipChromium)("in Chromium, on a page that forbids eval, it does too", async () => {
  const script = await bundle(
    `import { useDefaultStore, useLibrary } from "./program.js";
    globalThis.outcome = Promise.all([useLibrary(), useDefaultStore()]);`,
    { platform: "browser", minify: true },
  );
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.setContent(`<meta http-equiv="Content-Security-Policy" content="script-src 'unsafe-inline'">
    <script>${script}</script>`);
  const [library, defaultStore] = await page.evaluate("outcome");
  expect(library).toEqual(onNode);
  expectNothingWithheld(defaultStore);
});
