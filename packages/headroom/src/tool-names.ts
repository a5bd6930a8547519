/** Separators that only ever stand between a server or a namespace and its tool. */
const CLEAR_SEPARATOR = /__|[./:]/g;
/** Some hosts write `server_tool` or `server-tool`, which reads like one name of several words. */
const ANY_SEPARATOR = /[_-]/g;
/** These begin a tool's own name, not a server's: `list_jobs` is not the tool `jobs`. */
const VERB =
  /(?<![a-z])(?:get|list|read|write|create|update|delete|add|remove|set|find|show|edit|cancel|mark)[_-]/;
/** No model API takes a longer name. */
const MAX_PREFIX_CHARS = 128;

/**
 * Whether one of `names`, which are in lower case and may have `*` for any characters, fits the
 * tool: its whole name, or its name without a host's prefix.
 */
export function namesTool(names: ReadonlySet<string>, tool: string): boolean {
  if (names.size === 0) return false;
  const readings = namesWithoutPrefix(tool.toLowerCase());
  return [...names].some((name) => readings.some((reading) => fits(name, reading)));
}

/**
 * The name itself, and the name without each possible prefix.
 *
 * @example
 * namesWithoutPrefix("mcp__git__log"); // ["mcp__git__log", "git__log", "log"]
 */
function namesWithoutPrefix(tool: string): string[] {
  const head = tool.slice(0, MAX_PREFIX_CHARS);
  // Where the prefix is plain to see, the tool's own name is not taken apart any further.
  const verb = head.search(VERB);
  const separators =
    head.search(CLEAR_SEPARATOR) > 0
      ? head.matchAll(CLEAR_SEPARATOR)
      : head.slice(0, verb < 0 ? undefined : verb).matchAll(ANY_SEPARATOR);
  const ends = [...separators].map((match) => match.index + match[0].length);
  return [tool, ...ends.map((end) => tool.slice(end))];
}

/**
 * Matches a pattern with `*` wildcards. Each literal piece takes its first match, with no
 * backtracking.
 */
function fits(pattern: string, name: string): boolean {
  const [first = "", ...pieces] = pattern.split("*");
  const last = pieces.pop();
  if (last === undefined) return name === pattern;
  let at = first.length;
  for (const piece of pieces) {
    const found = name.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return name.startsWith(first) && name.endsWith(last) && at <= name.length - last.length;
}
