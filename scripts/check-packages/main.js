// Installs and uses the project as a user would, from a fresh clone, with npm and with pnpm.
import assert from "node:assert/strict";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { inRootPackage } from "../root-manifest.js";
import { entryPoints, packageNamed, packages, readManifest, root } from "../workspace.js";
import {
  assertCommandWorks,
  assertNoneFromRegistry,
  assertTypeScriptWorks,
  hasTokenizer,
} from "./assertions.js";
import { installLinesOf } from "./install-lines.js";
import { checkAsPublished } from "./published.js";
import { clone, newUser, tarballName } from "./sandbox.js";

const all = { name: "@headroom/all", manifest: readManifest(root) };
const INSTALLERS = ["npm install", "pnpm add"];
const HAS_REPORT = /headroom-(all|cli|report)-|git\+/;

const tarballOf = (own) => join(clone, "tarballs", tarballName(own));

async function followInstallLine({ line, samples }) {
  const user = newUser();
  await user.sh(line);
  if (line.includes("--global")) return assertCommandWorks(user, user.bin);
  assertNoneFromRegistry(user);
  assert.equal(hasTokenizer(user), HAS_REPORT.test(line));
  if (/headroom-all-|git\+/.test(line)) {
    await assertCommandWorks(user, "node_modules/.bin");
    await assertTypeScriptWorks(user, inRootPackage);
  }
  user.linkLibrariesOf(samples);
  for (const sample of samples) {
    user.write("sample.js", sample);
    await user.sh("node sample.js");
  }
}

describe("from a fresh clone", { concurrency: 2 }, () => {
  const first = newUser();
  // This also writes the tarballs that the other checks use.
  before(() => first.sh("npm run install:command", clone));

  test("one command puts headroom on the PATH", () => assertCommandWorks(first, first.bin));

  for (const page of ["README.md", "docs/install.md"]) {
    const installs = installLinesOf(page);
    assert.ok(installs.length > 0, `${page} has no install line`);
    for (const install of installs) {
      test(`${page}: ${install.line}`, () => followInstallLine(install));
    }
  }

  test("every tarball has its licence and README, and carries each package of ours that it names", async () => {
    for (const own of [...packages, all]) {
      const files = (await first.sh(`tar -tzf ${tarballOf(own)}`)).split("\n");
      const { dependencies, bundleDependencies = [] } = JSON.parse(
        await first.sh(`tar -xzOf ${tarballOf(own)} package/package.json`),
      );
      // An install would otherwise fetch a stranger's package of that name.
      assert.deepEqual(Object.keys(dependencies).filter(packageNamed), bundleDependencies);
      const manifests = bundleDependencies.map((name) => `node_modules/${name}/package.json`);
      for (const file of ["LICENSE", "README.md", ...manifests]) {
        assert.ok(files.includes(`package/${file}`), `${own.name} lacks ${file}`);
      }
      assert.deepEqual(
        files.filter((file) => /\/(src|test)\/|tsbuildinfo/.test(file)),
        [],
      );
    }
  });

  test("@headroom/all passes publint and attw", async () => {
    await first.sh(`node_modules/.bin/publint run ${tarballOf(all)} --strict`, root);
    await first.sh(`node_modules/.bin/attw ${tarballOf(all)} --profile esm-only`, root);
  });

  for (const install of INSTALLERS) {
    // pnpm lets a package import only what it declares, so there each is as good as alone.
    test(`${install} of all the packages' tarballs gives the command and the types`, async () => {
      const user = newUser();
      await user.sh(`${install} ${packages.map(tarballOf).join(" ")}`);
      assertNoneFromRegistry(user);
      await assertCommandWorks(user, "node_modules/.bin");
      await assertTypeScriptWorks(user, (specifier) => specifier);
    });
  }

  test("CommonJS can require the library", async () => {
    const user = newUser();
    await user.sh(`npm install ${tarballOf(all)}`);
    const requires = entryPoints
      .filter(({ specifier }) => !specifier.endsWith("/langchain"))
      .map(({ specifier }) => `require("${inRootPackage(specifier)}");`);
    user.write("use.cjs", requires.join("\n"));
    await user.sh("node use.cjs");
  });

  describe("packed as for a registry", () => checkAsPublished());
});
