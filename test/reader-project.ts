import { mkdirSync, mkdtempSync, realpathSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { writeEntryPoints } from "../scripts/assemble.js";
import { packages, readManifest, root, writeManifest } from "../scripts/workspace.js";

/** A folder in which our built packages, `@headroom/all` and the SDKs that we test all resolve. */
export function createReaderProject() {
  const project = mkdtempSync(join(tmpdir(), "headroom-docs-"));
  writeManifest(project, { type: "module" });

  const links = new Map([["@types/node", join(root, "node_modules/@types/node")]]);
  for (const { name, folder, manifest } of packages) {
    links.set(name, folder);
    for (const dependency of Object.keys(manifest.devDependencies ?? {})) {
      links.set(dependency, join(folder, "node_modules", dependency));
    }
  }
  for (const [name, target] of links) {
    const path = join(project, "node_modules", name);
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(realpathSync(target), path, "junction");
  }

  const all = readManifest(root);
  const folder = join(project, "node_modules", all.name);
  writeEntryPoints(folder);
  writeManifest(folder, all);
  return project;
}
