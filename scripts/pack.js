// Writes a tarball of each built package, and of `@headroom/all`, to the folder given.
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { readManifest, root, run } from "./workspace.js";

const destination = resolve(process.argv[2]);
mkdirSync(destination, { recursive: true });
// Unlike npm, pnpm turns `workspace:` into real ranges and adds the root's LICENSE to each.
const pnpm = ["--yes", readManifest(root).packageManager];
const selection = ["--filter", "./packages/*", "--filter", "@headroom/all"];
run("npx", [...pnpm, ...selection, "pack", "--pack-destination", destination]);
console.log(`Tarballs are in ${destination}`);
