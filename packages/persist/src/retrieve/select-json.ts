import { compactJson } from "@headroom/core";
import {
  childOf,
  type Located,
  MAX_JSON_NESTING,
  MAX_JSON_VALUES,
  nameOf,
  parseJsonTree,
  unescaped,
} from "../json-paths.ts";
import { counted, shortened } from "../text.ts";
import { mistake } from "./arguments.ts";

const EVERY = Symbol("every");
type Step = string | typeof EVERY;

const STEP = /\.([^.[\]]+)|\[(\d+|\*)\]|\[("(?:[^"\\]|\\.)*")\]|\['([^']*)'\]/gy;
const MAX_HINT_CHARS = 300;
/** Each value is listed under its path, so a long key above many values would multiply. */
const MAX_LISTED_PATH_CHARS = 32_000_000;

/** The part of a JSON text at `path`, laid out so that paging by line is paging by item. */
export function selectJson(content: string, path: string): { text: string; note: string } {
  const steps = parsePath(path);
  const root = parseJsonTree(content);
  if (!root) {
    throw mistake(
      `"jsonPath" needs one JSON value, without duplicate keys, at most ${MAX_JSON_NESTING} levels deep and of at most ${counted(MAX_JSON_VALUES, "value")}, and this result is not. Use "offset" or "search".`,
    );
  }

  let found: Located[] = [{ path: "$", node: root }];
  for (const step of steps) {
    const next = found.flatMap((parent) =>
      parent.node.children
        .filter(({ key }) => step === EVERY || String(key) === step)
        .map((node) => childOf(parent, node)),
    );
    if (next.length === 0) throw nothingUnder(found[0] as Located);
    found = next;
  }

  if (steps.includes(EVERY)) {
    if (found.reduce((sum, match) => sum + match.path.length, 0) > MAX_LISTED_PATH_CHARS) {
      throw mistake(
        'That "jsonPath" selects too much. Leave out a * and add "offset" and "limit".',
      );
    }
    const text = found.map((match) => `${match.path}: ${compactJson(match.node)}`).join("\n");
    return { text, note: counted(found.length, "value") };
  }
  const { node } = found[0] as Located;
  const text = unescaped(node);
  if (text !== undefined) return { text, note: "a string, without its escapes" };
  return { text: compactJson(node, ",\n"), note: "JSON" };
}

function parsePath(path: string): Step[] {
  const rest = path.replace(/^\$(?=$|[.[])/, "").replace(/^(?=[^.[])/, ".");
  const matches = [...rest.matchAll(STEP)];
  try {
    if (matches.map(([step]) => step).join("") !== rest) throw new SyntaxError("unread text");
    return matches.map(([, dotted, bracketed, quoted, singleQuoted]) => {
      const bare = dotted ?? bracketed;
      return bare === "*" ? EVERY : (bare ?? singleQuoted ?? JSON.parse(quoted as string));
    });
  } catch {
    throw mistake(
      '"jsonPath" is not understood. Write it like $.items[3].name, $.items[*].id or $["a.b"]. For a range of items, select the array and add "offset" and "limit".',
    );
  }
}

function nothingUnder({ path, node }: Located): Error {
  const { kind, children } = node;
  let holds = "has nothing inside it";
  if (children.length > 0 && kind === "array") {
    holds = `is an array with positions 0 to ${children.length - 1}`;
  } else if (children.length > 0) {
    holds = `has the keys ${children.map(({ key }) => nameOf(key)).join(", ")}`;
  }
  return mistake(
    `Nothing is at that "jsonPath": ${shortened(`${path} ${holds}.`, MAX_HINT_CHARS)}`,
  );
}
