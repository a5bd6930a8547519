import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { entryPoints, filesUnder } from "./workspace.js";

const SPECIFIER = /(^(?:import|export|\}).*\bfrom |^import |\bimport\()"([^"\\]+)"/gm;

/** Turns imports of our packages under `folder` into paths. `placeOf` says where a package is. */
export function linkByPath(folder, placeOf) {
  for (const file of filesUnder(folder, /\.(js|d\.ts)$/)) {
    const linked = readFileSync(file, "utf8").replace(SPECIFIER, (whole, before, specifier) => {
      const entry = entryPoints.find((candidate) => candidate.specifier === specifier);
      if (!entry) return whole;
      const path = relative(dirname(file), join(placeOf(entry.own), entry.file));
      return `${before}"${path.startsWith(".") ? "" : "./"}${path.replaceAll("\\", "/")}"`;
    });
    writeFileSync(file, linked);
  }
}
