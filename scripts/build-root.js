// Builds `@headroom/all`: each package's files under dist/<name>, importing the others by path.
// An install from git runs this with npm alone, so it may use neither pnpm nor workspace links.
import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { filesUnder, packageNamed, packages, root, tsc } from "./workspace.js";

const dist = join(root, "dist");
const SPECIFIER = /(^(?:import|export)\b[^"\n]*|\bimport\()"([^"]+)"/gm;

function linkByPath(file) {
  const linked = readFileSync(file, "utf8").replace(SPECIFIER, (whole, before, specifier) => {
    const own = packageNamed(specifier);
    if (!own || !/(from |import |\()$/.test(before)) return whole;
    const path = relative(dirname(file), join(dist, own.shortName, "dist/index.js"));
    return `${before}"${path.replaceAll("\\", "/")}"`;
  });
  writeFileSync(file, linked);
}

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

rmSync(dist, { recursive: true, force: true });
tsc(["--project", "scripts/tsconfig.root.json"]);
for (const { shortName, folder, manifest } of packages) {
  const target = join(dist, shortName);
  renameSync(join(target, "src"), join(target, "dist"));
  for (const entry of manifest.files.filter((name) => name !== "dist" && !name.startsWith("!"))) {
    cpSync(join(folder, entry), join(target, entry), { recursive: true });
  }
}
filesUnder(dist, /\.(js|d\.ts)$/).forEach(linkByPath);
