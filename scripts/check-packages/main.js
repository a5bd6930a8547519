// Installs and uses the project as a user would, from a fresh clone, with npm and with pnpm.
import assert from "node:assert/strict";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { inRootPackage } from "../root-manifest.js";
import { importsOf, packageNameOf } from "../source-text.js";
import { packageNamed, packages, readManifest, root } from "../workspace.js";
import {
  assertCommandWorks,
  assertNoneFromRegistry,
  assertTypeScriptWorks,
  hasTokenizer,
} from "./assertions.js";
import { installLinesOf } from "./install-lines.js";
import { clone, newUser } from "./sandbox.js";

const all = { name: "@headroom/all", manifest: readManifest(root) };
const INSTALLERS = ["npm install", "pnpm add"];
const HAS_REPORT = /headroom-(all|cli|report)-|git\+/;

function tarballOf({ name, manifest }) {
  return join(clone, `tarballs/${name.replace("@", "").replace("/", "-")}-${manifest.version}.tgz`);
}

/** The libraries that samples import besides ours, at the versions that the workspace tests. */
function librariesOf(samples) {
  const tested = Object.assign({}, ...packages.map(({ manifest }) => manifest.devDependencies));
  return importsOf(samples.join("\n"))
    .filter((specifier) => !isBuiltin(specifier))
    .map(packageNameOf)
    .filter((name) => name !== all.name && !packageNamed(name))
    .map((name) => `"${name}@${tested[name]}"`);
}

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
  const libraries = librariesOf(samples).join(" ");
  if (libraries) await user.sh(`${INSTALLERS[Number(line.includes("pnpm"))]} ${libraries}`);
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

  for (const own of [...packages, all]) {
    test(`${own.name}: the tarball is complete, and passes publint and attw`, async () => {
      const { sh } = newUser();
      const tarball = tarballOf(own);
      const files = (await sh(`tar -tzf ${tarball}`)).split("\n");
      for (const file of ["LICENSE", "README.md"]) assert.ok(files.includes(`package/${file}`));
      const strays = files.filter((file) => /\/(src|test)\/|tsbuildinfo/.test(file));
      assert.deepEqual(strays, []);
      await sh(`node_modules/.bin/publint run ${tarball} --strict`, root);
      // The root package holds every package's declarations, laid out alike.
      if (own === all) await sh(`node_modules/.bin/attw ${tarball} --profile esm-only`, root);
    });
  }

  for (const install of INSTALLERS) {
    for (const own of packages) {
      test(`${own.name}: ${install} of its tarball alone`, async () => {
        const user = newUser();
        // Before the install, which would otherwise fetch a stranger's package.
        const packed = JSON.parse(
          await user.sh(`tar -xzOf ${tarballOf(own)} package/package.json`),
        );
        const wanted = Object.keys({ ...packed.dependencies, ...packed.peerDependencies });
        assert.deepEqual(wanted.filter(packageNamed), []);

        await user.sh(`${install} ${tarballOf(own)}`);
        assertNoneFromRegistry(user);
        assert.equal(hasTokenizer(user), HAS_REPORT.test(tarballOf(own)));
        user.write("use.js", `console.log(Object.keys(await import("${own.name}")).length);`);
        assert.ok(Number(await user.sh("node use.js")) > 0);
      });
    }

    test(`${install} of all the packages' tarballs gives the command and the types`, async () => {
      const user = newUser();
      await user.sh(`${install} ${packages.map(tarballOf).join(" ")}`);
      assertNoneFromRegistry(user);
      await assertCommandWorks(user, "node_modules/.bin");
      await assertTypeScriptWorks(user, (specifier) => specifier);
    });
  }
});
