import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** When the newest of a folder's transcripts that passes the test was last written to. */
export function lastWritten(
  folder: string,
  fits: (path: string) => boolean,
  { recursive = false } = {},
): number | undefined {
  if (!existsSync(folder)) return undefined;
  return readdirSync(folder, { recursive, encoding: "utf8" })
    .filter((name) => /\.jsonl?$/.test(name))
    .map((name) => join(folder, name))
    .map((path) => ({ path, at: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((left, right) => right.at - left.at)
    .find(({ path }) => fits(path))?.at;
}
