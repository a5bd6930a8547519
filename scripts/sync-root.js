// Copies the packages' version, entry points and dependencies into the root manifest.
import { derivedRootFields } from "./root-manifest.js";
import { readManifest, root, writeManifest } from "./workspace.js";

writeManifest(root, { ...readManifest(root), ...derivedRootFields() });
