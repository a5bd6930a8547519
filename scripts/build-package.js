// Builds the package in the current folder: declarations with tsc, JavaScript with esbuild.
import { bundlePackage } from "./bundle.js";
import { packageNamed, readManifest, tsc } from "./workspace.js";

tsc(["-b"], process.cwd());
await bundlePackage(packageNamed(readManifest(process.cwd()).name));
