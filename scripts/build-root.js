// Builds `@headroom/all`: each package's files under dist/<name>, importing the others by path.
// An install from git runs this with npm alone, so it may use neither pnpm nor workspace links.
import { cpSync, existsSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { linkByPath } from "./link-by-path.js";
import { packages, root, shippedEntries, tsc } from "./workspace.js";

const dist = join(root, "dist");
const placeOf = ({ shortName }) => join(dist, shortName);

// Both hooks run this, and one build is enough. npm needs `prepare`, for an install from git.
// pnpm runs that on every install in the workspace, so it gets `prepack`.
const isPnpm = basename(process.env.npm_execpath ?? "").startsWith("pnpm");
if (process.env.npm_lifecycle_event === (isPnpm ? "prepare" : "prepack")) process.exit();

// On `npm install --global` from git, npm runs this without having installed the build tools.
if (!existsSync(join(root, "node_modules/typescript"))) {
  console.error(`Cannot build Headroom: TypeScript is not installed.
In a clone, "npm run install:command" installs the command, and "npm run tarballs" packs the rest.`);
  process.exit(1);
}

const { bundlePackage } = await import("./bundle.js");
rmSync(dist, { recursive: true, force: true });
tsc(["--project", "scripts/tsconfig.root.json"]);
for (const own of packages) {
  const target = placeOf(own);
  renameSync(join(target, "src"), join(target, "dist"));
  await bundlePackage(own, join(target, "dist"));
  for (const entry of shippedEntries(own).filter((name) => name !== "dist")) {
    cpSync(join(own.folder, entry), join(target, entry), { recursive: true });
  }
}
linkByPath(dist, placeOf);
