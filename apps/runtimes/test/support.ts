import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";
import { expect, onTestFinished } from "vitest";

export const HERE = fileURLToPath(new URL(".", import.meta.url));

/** Bundles a program with the built packages, as a user would: no plugin, alias or polyfill. */
export async function bundle(contents: string, options: BuildOptions) {
  const { outputFiles, warnings } = await build({
    stdin: { contents, resolveDir: HERE },
    bundle: true,
    write: false,
    logLevel: "silent",
    // esbuild gives this warning only outside node_modules, so a user does not see it.
    logOverride: { "ignored-bare-import": "silent" },
    ...options,
  });
  expect(warnings.map(({ text }) => text)).toEqual([]);
  return outputFiles![0].text;
}

/** Runs a default bundle for Node, which is CommonJS, in a folder with nothing else to import. */
export async function runNodeBundle(contents: string, files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "headroom-bundle-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const all = { ...files, "bundle.js": await bundle(contents, { platform: "node" }) };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(folder, name), text);
  return runNode(["bundle.js"], folder);
}

/** The JSON that the program prints. */
export function runNode(args: string[], cwd = HERE) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}
