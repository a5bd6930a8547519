// Builds `@headroom/all`: each package's files under dist/<name>, importing the others by path.
// An install from git runs this with npm alone, so it may use neither pnpm nor workspace links.
import { cpSync, existsSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { linkByPath } from "./link-by-path.js";
import { packages, root, tsc } from "./workspace.js";

const dist = join(root, "dist");
const placeOf = ({ shortName }) => join(dist, shortName);

// pnpm runs `prepare` on every install in the workspace, which has no use for this build.
const isPnpm = basename(process.env.npm_execpath ?? "").startsWith("pnpm");
if (isPnpm && process.env.npm_lifecycle_event === "prepare") process.exit();

// On `npm install --global` from git, npm runs this without having installed the build tools.
if (!existsSync(join(root, "node_modules/typescript"))) {
  console.error(`Cannot build Headroom: TypeScript is not installed.
In a clone, run "npm run setup" first.
For a global install, run "npm pack GIT_URL", then "npm install --global" with that tarball.`);
  process.exit(1);
}

const { bundlePackage } = await import("./bundle.js");
rmSync(dist, { recursive: true, force: true });
tsc(["--project", "scripts/tsconfig.root.json"]);
for (const own of packages) {
  const target = placeOf(own);
  renameSync(join(target, "src"), join(target, "dist"));
  await bundlePackage(own, join(target, "dist"));
  for (const entry of own.manifest.files.filter((name) => !/^(dist$|!)/.test(name))) {
    cpSync(join(own.folder, entry), join(target, entry), { recursive: true });
  }
}
linkByPath(dist, placeOf);
