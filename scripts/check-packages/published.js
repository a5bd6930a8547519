// The packages as `pnpm publish` would send them: each names its siblings, and holds no copy.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { publint } from "publint";
import { codeBlocksOf } from "../source-text.js";
import { packageNamed, packages, withDependencies, writeManifest } from "../workspace.js";
import { assertCommandWorks, compileAndRun } from "./assertions.js";
import { clone, newUser, tarballName } from "./sandbox.js";

/** Each one's README shows it at work by itself. */
const TRANSFORMS = ["text-part", "nested", "output-delta", "persist"];

export function checkAsPublished() {
  const packer = newUser();
  const tarballOf = (own) => join(packer.project, tarballName(own));
  before(() =>
    packer.sh(`pnpm --filter "./packages/*" pack --pack-destination ${packer.project}`, clone),
  );

  /** `overrides` stands in for a registry: a sibling is installed only if something asks for it. */
  async function install(...names) {
    const user = newUser();
    const overrides = Object.fromEntries(packages.map((it) => [it.name, `file:${tarballOf(it)}`]));
    const dependencies = Object.fromEntries(names.map((name) => [name, overrides[name]]));
    writeManifest(user.project, { type: "module", dependencies, overrides });
    await user.sh("npm install");
    const lock = JSON.parse(readFileSync(join(user.project, "package-lock.json"), "utf8"));
    const paths = Object.keys(lock.packages).filter(Boolean);
    return { ...user, installed: paths.map((path) => path.split("node_modules/").at(-1)).sort() };
  }

  test("each package passes publint, has its licence, and names its siblings by version", async () => {
    for (const own of packages) {
      const tarball = new Uint8Array(readFileSync(tarballOf(own))).buffer;
      const { messages, pkg } = await publint({ pack: { tarball }, level: "warning" });
      assert.deepEqual(messages, [], own.name);
      for (const name of Object.keys(pkg.dependencies ?? {}).filter(packageNamed)) {
        assert.equal(pkg.dependencies[name], `^${own.manifest.version}`);
      }
      const files = await packer.sh(`tar -tzf ${tarballOf(own)}`);
      assert.match(files, /^package\/LICENSE$/m);
      assert.doesNotMatch(files, /node_modules|tsbuildinfo/);
    }
  });

  test("@headroom/text-part brings only types and core", async () => {
    const { installed } = await install("@headroom/text-part");
    assert.deepEqual(installed, ["@headroom/core", "@headroom/text-part", "@headroom/types"]);
  });

  test("headroom brings one copy of each package, and exports their very functions", async () => {
    const user = await install("headroom");
    const needed = withDependencies(packageNamed("headroom")).map(({ name }) => name);
    assert.deepEqual(user.installed.filter(packageNamed), needed.sort());
    await compileAndRun(
      user,
      `import assert from "node:assert/strict";
      import * as engines from "@headroom/engines";
      import * as headroom from "headroom";
      assert.equal(typeof headroom.compress, "function");
      assert.equal(headroom.compress, engines.compress);`,
    );
  });

  test("@headroom/cli gives the command", async () => {
    await assertCommandWorks(await install("@headroom/cli"), "node_modules/.bin");
  });

  for (const { name, folder } of packages.filter((it) => TRANSFORMS.includes(it.shortName))) {
    test(`${name}: the README's recipes compile and run with no other package of ours`, async () => {
      const recipes = codeBlocksOf(readFileSync(join(folder, "README.md"), "utf8"))
        .filter(({ language, info }) => language === "ts" && info === "recipe")
        .map(({ code }) => code);
      assert.ok(recipes.length > 0, "The README has no block that opens with ```ts recipe");
      const user = await install(name);
      user.linkLibrariesOf(recipes);
      for (const recipe of recipes) {
        assert.doesNotMatch(recipe.replace(/\/\/.*|".*"/g, ""), /\bas (?!const\b)|\bany\b|@ts-/);
        await compileAndRun(user, recipe, "--skipLibCheck");
      }
    });
  }
}
