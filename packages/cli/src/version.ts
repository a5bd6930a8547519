import { existsSync, readFileSync } from "node:fs";

/** From the nearest manifest, since this file is compiled into two packages at different depths. */
export function readVersion(folder = new URL(".", import.meta.url)): string {
  const manifest = new URL("package.json", folder);
  if (existsSync(manifest)) return JSON.parse(readFileSync(manifest, "utf8")).version;
  return folder.pathname === "/" ? "unknown" : readVersion(new URL("..", folder));
}
