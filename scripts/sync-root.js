// Copies the packages' version, entry points and dependencies into the root manifest.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { derivedRootFields } from "./root-manifest.js";
import { readManifest, root } from "./workspace.js";

const manifest = { ...readManifest(root), ...derivedRootFields() };
writeFileSync(join(root, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
