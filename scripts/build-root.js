// Builds `@headroom/all` in place, when the repository is packed or installed from git.
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { packageNamed, packages, root } from "./workspace.js";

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

// An install from git uses npm, which has not linked our packages to each other as pnpm would.
if (!existsSync(join(packageNamed("@headroom/cli").folder, "node_modules"))) {
  for (const { name, folder } of packages) {
    const link = join(root, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    if (!existsSync(link)) symlinkSync(folder, link, "junction");
  }
}

const { assembleRoot, buildAfresh } = await import("./assemble.js");
// It has no lockfile either, and must not fail because a library has since changed its types.
await buildAfresh("--noCheck");
assembleRoot(root);
