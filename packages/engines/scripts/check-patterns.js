// Looks for backtracking in every regular expression of every package's source, with recheck.
// It takes minutes and 60 MB of tools, so it installs them itself and is no part of the tests.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TOOLS = ["recheck@4.5.0", "acorn@8", "esbuild@0.25"];
/** A pattern that only ever meets short text says so, and why, on its line or the one above. */
const EXEMPT = "// Bounded:";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const cache = join(root, "node_modules/.cache/check-patterns");
execFileSync("npm", ["install", "--prefix", cache, "--silent", "--ignore-scripts", ...TOOLS]);
const load = createRequire(join(cache, "index.js"));
const [{ check }, { tokenizer }, { transformSync }] = ["recheck", "acorn", "esbuild"].map(load);

function patternsIn(source) {
  const { code } = transformSync(source, { loader: "ts" });
  const tokens = [...tokenizer(code, { ecmaVersion: "latest", sourceType: "module" })];
  return tokens.filter(({ type }) => type.label === "regexp").map(({ value }) => value);
}

const names = process.argv.length > 2 ? process.argv.slice(2) : readdirSync(join(root, "packages"));
let checked = 0;
for (const name of names) {
  const folder = join("packages", name, "src");
  const files = readdirSync(join(root, folder), { recursive: true });
  for (const file of files.filter((own) => own.endsWith(".ts"))) {
    const source = readFileSync(join(root, folder, file), "utf8");
    const lines = source.split("\n");
    for (const { pattern, flags } of patternsIn(source)) {
      const at = lines.findIndex((line) => line.includes(`/${pattern}/`));
      if (`${lines[at - 1]}${lines[at]}`.includes(EXEMPT)) continue;
      checked++;
      const { status, complexity, error } = await check(pattern, flags, { timeout: 60_000 });
      if (status === "safe") continue;
      console.log(`${folder}/${file}:${at + 1} /${pattern}/ ${complexity?.summary ?? error.kind}`);
      process.exitCode = 1;
    }
  }
}
console.log(`Checked ${checked} patterns.`);
