// Writes a tarball of each package, and of `@headroom/all`, to the folder given. Each holds the
// packages of ours that it needs, so that installing it never asks a registry for one of our names.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { assemblePackage, assembleRoot, buildAfresh } from "./assemble.js";
import { packages, readManifest, root, run, writeManifest } from "./workspace.js";

const destination = resolve(process.argv[2]);
const staging = mkdtempSync(join(tmpdir(), "headroom-pack-"));
process.on("exit", () => rmSync(staging, { recursive: true, force: true }));

await buildAfresh();
for (const own of packages) assemblePackage(own, join(staging, own.shortName));

const all = join(staging, "all");
const { scripts, devDependencies, ...manifest } = readManifest(root);
assembleRoot(all);
writeManifest(all, manifest);
for (const file of ["README.md", "LICENSE"]) cpSync(join(root, file), join(all, file));

mkdirSync(destination, { recursive: true });
// The install lines use wildcards, which would also match an earlier version's tarballs.
for (const file of readdirSync(destination)) {
  if (/^headroom-.*\.tgz$/.test(file)) rmSync(join(destination, file));
}
const folders = readdirSync(staging).map((name) => join(staging, name));
run("npm", ["pack", "--silent", "--pack-destination", destination, ...folders]);
console.log(`Tarballs are in ${destination}`);
