// Packs the built workspace, lints each tarball, and installs and uses them as a user would.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { packages, readManifest, root, run, tsc, withDependencies } from "./workspace.js";

const scratch = mkdtempSync(join(tmpdir(), "headroom-packages-"));
const all = { name: "@headroom/all", manifest: readManifest(root) };
const nodeTypes = `@types/node@${all.manifest.devDependencies["@types/node"]}`;
const rows = Array.from({ length: 200 }, (_, id) => ({ id, name: `item ${id}`, state: "open" }));
const output = JSON.stringify(rows, null, 2);

process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
run(process.execPath, ["scripts/pack.js", scratch]);

function tarballOf({ name, manifest }) {
  return join(scratch, `${name.replace("@", "").replace("/", "-")}-${manifest.version}.tgz`);
}

function installInEmptyFolder(specs) {
  const folder = mkdtempSync(join(scratch, "user-"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...specs], folder);
  return folder;
}

/** A repository of the files as they are now, so that the check needs no commit. */
function repositoryUrl() {
  const folder = join(scratch, "repository");
  const generated = new Set([".git", ".turbo", "dist", "node_modules", "tarballs"]);
  mkdirSync(folder);
  cpSync(root, folder, { recursive: true, filter: (path) => !generated.has(basename(path)) });
  const settings = ["user.name=check", "user.email=check@example.invalid", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], ["commit", "--message", "Snapshot"]]) {
    run("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], folder);
  }
  return `git+${pathToFileURL(folder)}`;
}

function assertCommandWorks(folder) {
  const headroom = (...args) => run(join(folder, "node_modules/.bin/headroom"), args, folder);
  writeFileSync(join(folder, "output.txt"), output);
  assert.equal(headroom("--version").trim(), all.manifest.version);
  const report = JSON.parse(headroom("report", "output.txt", "--json", "--html", "report.html"));
  assert.equal(report.restored, 1);
  assert.ok(report.tokensAfter < report.tokensBefore);
  assert.match(readFileSync(join(folder, "report.html"), "utf8"), /<script/);
  assert.equal(headroom("mcp", "--", process.execPath, "--print", "'relayed'"), "relayed\n");
}

/** Compiles and runs a program that imports every entry point. */
function assertTypeScriptWorks(folder, specifierOf) {
  const from = (shortName) => `from "${specifierOf(shortName)}"`;
  const program = `
    import assert from "node:assert/strict";
    ${packages.map(({ shortName }, n) => `export * as entry${n} ${from(shortName)};`).join("\n")}
    import { createHeadroom, HeadroomError } ${from("headroom")};
    import { HeadroomError as SameError } ${from("types")};
    import { expand } ${from("engines")};
    const output = ${JSON.stringify(output)};
    const { text } = await createHeadroom().session().process({ tool: "list", output });
    assert.ok(text.length < output.length);
    assert.deepEqual(JSON.parse(expand(text)), JSON.parse(output));
    assert.equal(HeadroomError, SameError);
    // @ts-expect-error The declarations must be real ones.
    assert.throws(() => createHeadroom({ maxChars: "many" }), HeadroomError);`;
  writeFileSync(join(folder, "program.ts"), program);
  tsc(["--strict", "--module", "nodenext", "--types", "node", "program.ts"], folder);
  run(process.execPath, ["program.js"], folder);
}

for (const own of [...packages, all]) {
  test(`${own.name}: the tarball is complete, and passes publint and attw`, () => {
    const tarball = tarballOf(own);
    const files = run("tar", ["-tzf", tarball]).split("\n");
    for (const file of ["LICENSE", "README.md"]) assert.ok(files.includes(`package/${file}`), file);
    const strays = files.filter((file) => /\/(src|test)\/|tsbuildinfo/.test(file));
    assert.deepEqual(strays, []);
    run("node_modules/.bin/publint", ["run", tarball, "--strict"]);
    run("node_modules/.bin/attw", [tarball, "--profile", "esm-only"]);
  });
}

for (const own of packages) {
  test(`${own.name}: installs with only the tarballs it needs`, (context) => {
    const folder = installInEmptyFolder(withDependencies(own).map(tarballOf));
    const script = `import(${JSON.stringify(own.name)}).then((it) => console.log(Object.keys(it).length))`;
    assert.ok(Number(run(process.execPath, ["--eval", script], folder)) > 0);
    const lock = JSON.parse(readFileSync(join(folder, "package-lock.json"), "utf8"));
    const installed = Object.keys(lock.packages).filter(Boolean);
    context.diagnostic(installed.join(" ").replaceAll("node_modules/", ""));
  });
}

test("all the packages' tarballs give the command and the types", () => {
  const folder = installInEmptyFolder([...packages.map(tarballOf), nodeTypes]);
  assertCommandWorks(folder);
  assertTypeScriptWorks(folder, (name) => (name === "headroom" ? name : `@headroom/${name}`));
});

for (const [route, specOf] of [
  ["its tarball", () => tarballOf(all)],
  ["a git URL", repositoryUrl],
]) {
  test(`${all.name} from ${route} gives the command and the types`, () => {
    const folder = installInEmptyFolder([specOf(), nodeTypes]);
    assertCommandWorks(folder);
    assertTypeScriptWorks(folder, (name) =>
      name === "headroom" ? all.name : `${all.name}/${name}`,
    );
  });
}
