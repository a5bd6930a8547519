// Writes every package's JavaScript without checking types: the quick step before running a command.
import { bundlePackage } from "./bundle.js";
import { packages } from "./workspace.js";

await Promise.all(packages.map((own) => bundlePackage(own)));
