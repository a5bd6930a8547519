/** A UUID or a long hash, whose first eight digits will usually do. */
const LONG_ID = /([0-9a-f]{8})(?:(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{8,})/gi;
const MAX_FOLDERS = 12;

/** For each path, the shortest ending that tells it from the others, with long ids cut. */
export function shortNames(paths: readonly string[]): string[] {
  const names: Array<string | undefined> = paths.map(() => undefined);
  for (let folders = 0; folders <= MAX_FOLDERS && names.includes(undefined); folders++) {
    const endings = paths.map((path) =>
      path
        .split(/[/\\]/)
        .slice(-1 - folders)
        .join("/"),
    );
    for (const candidates of [endings.map((ending) => ending.replace(LONG_ID, "$1")), endings]) {
      const uses = new Map<string, number>();
      for (const name of candidates) uses.set(name, (uses.get(name) ?? 0) + 1);
      for (const [index, name] of candidates.entries())
        if (uses.get(name) === 1) names[index] ??= name;
    }
  }
  return paths.map((path, index) => names[index] ?? path);
}
