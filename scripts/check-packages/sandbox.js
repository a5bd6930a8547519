// A user's machine: a clone, empty projects, and a home and global folders that are thrown away.
import { execFile } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { importsOf, packageNameOf } from "../source-text.js";
import { packageNamed, packages, readManifest, root, run } from "../workspace.js";

const scratch = mkdtempSync(join(tmpdir(), "headroom-packages-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const { packageManager } = readManifest(root);
const pnpm = run("npx", ["--yes", "--package", packageManager, "--call", "command -v pnpm"]).trim();
const npmSetting = (name) => run("npm", ["config", "get", name]).trim();

/** The files as they are now, in a repository of their own, so that the check needs no commit. */
export const clone = join(scratch, "clone");
const files = run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
for (const file of files.split("\0").filter((it) => it && existsSync(join(root, it)))) {
  cpSync(join(root, file), join(clone, file));
}
const author = ["user.name=check", "user.email=check@example.invalid", "commit.gpgsign=false"];
for (const args of [["init"], ["add", "."], ["commit", "--message", "Snapshot"]]) {
  run("git", [...author.flatMap((setting) => ["-c", setting]), ...args], clone);
}

const outer = Object.entries(process.env).filter(
  ([name]) => !/^(npm_(?!config_registry)|XDG_|HEADROOM_|NODE_TEST_)/.test(name),
);
const sharedEnv = {
  ...Object.fromEntries(outer),
  HEADROOM: clone,
  // The way to the registry and the caches are the machine's, which keeps the check quick.
  npm_config_userconfig: npmSetting("userconfig"),
  npm_config_globalconfig: npmSetting("globalconfig"),
  npm_config_cache: npmSetting("cache"),
  npm_config_store_dir: dirname(run(pnpm, ["store", "path"]).trim()),
  npm_config_cache_dir: join(scratch, "pnpm-cache"),
  npm_config_prefer_offline: "true",
  npm_config_engine_strict: "true",
  npm_config_audit: "false",
};
// `npm run` puts the workspace's tools on the PATH. A user has none of them.
const outerPath = process.env.PATH.split(delimiter).filter((it) => !it.includes("node_modules"));

/** A new user in an empty project. `sh` runs a line there, and returns what it printed. */
export function newUser() {
  const home = mkdtempSync(join(scratch, "user-"));
  const project = join(home, "project");
  const bin = join(home, "global/bin");
  for (const folder of [project, bin]) mkdirSync(folder, { recursive: true });
  const env = {
    ...sharedEnv,
    HOME: home,
    PATH: [bin, dirname(pnpm), ...outerPath].join(delimiter),
    PNPM_HOME: bin,
    npm_config_prefix: dirname(bin),
  };
  const write = (name, text) => writeFileSync(join(project, name), text);
  write("package.json", '{ "type": "module" }');

  async function sh(line, cwd = project) {
    try {
      return (await promisify(execFile)("sh", ["-ec", line], { cwd, env, timeout: 300_000 }))
        .stdout;
    } catch (error) {
      throw new Error(`${error.message}\n${error.stdout}`);
    }
  }

  /** Gives the project the SDKs that some code imports, at the versions that the workspace tests. */
  function linkLibrariesOf(samples) {
    for (const name of new Set(importsOf(samples.join("\n")).map(packageNameOf))) {
      const owner = packages.find(({ manifest }) => manifest.devDependencies?.[name]);
      const link = join(project, "node_modules", name);
      if (!owner || packageNamed(name) || existsSync(link)) continue;
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(join(owner.folder, "node_modules", name), link, "junction");
    }
  }
  return { project, bin, write, sh, linkLibrariesOf };
}

export function tarballName({ name, manifest }) {
  return `${name.replace("@", "").replace("/", "-")}-${manifest.version}.tgz`;
}
