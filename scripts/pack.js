// Writes a tarball of each built package, and of `@headroom/all`, to the folder given.
// A tarball holds the packages of ours that it needs, so that installing it never asks a registry
// for one of our names: `headroom` there is another project.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { linkByPath } from "./link-by-path.js";
import { merged } from "./root-manifest.js";
import { packages, root, run, shippedEntries, withDependencies } from "./workspace.js";

const destination = resolve(process.argv[2]);
const staging = mkdtempSync(join(tmpdir(), "headroom-pack-"));
process.on("exit", () => rmSync(staging, { recursive: true, force: true }));

function stage(own) {
  const folder = join(staging, own.shortName);
  const held = withDependencies(own);
  const placeOf = (it) => (it === own ? folder : join(folder, "included", it.shortName));
  const filter = (path) => !path.endsWith(".tsbuildinfo");
  for (const it of held) {
    for (const entry of shippedEntries(it)) {
      cpSync(join(it.folder, entry), join(placeOf(it), entry), { recursive: true, filter });
    }
  }
  linkByPath(folder, placeOf);

  const manifest = { ...own.manifest, dependencies: merged(held, "dependencies") };
  for (const field of ["scripts", "devDependencies", "files"]) delete manifest[field];
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  cpSync(join(own.folder, "README.md"), join(folder, "README.md"));
  cpSync(join(root, "LICENSE"), join(folder, "LICENSE"));
  return folder;
}

mkdirSync(destination, { recursive: true });
// The install lines use wildcards, which would also match an earlier version's tarballs.
for (const file of readdirSync(destination)) {
  if (/^headroom-.*\.tgz$/.test(file)) rmSync(join(destination, file));
}
run("npm", ["pack", "--pack-destination", destination, ...packages.map(stage), root]);
console.log(`Tarballs are in ${destination}`);
