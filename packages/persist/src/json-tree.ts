import { visit } from "jsonc-parser";
import { LONE_SURROGATES } from "./text.ts";

export const MAX_JSON_NESTING = 200;

export interface JsonNode {
  readonly kind: "object" | "array" | "string" | "other";
  /** The node's key or position in its parent. */
  readonly key: string | number;
  /** The text that it was parsed from, so a number keeps its spelling. */
  source: string;
  readonly children: JsonNode[];
}

/** A node with the path that selects it. */
export interface Located {
  readonly path: string;
  readonly node: JsonNode;
}

/** Undefined for text that is not JSON, has a duplicate key or nests past the limit. */
export function parseJsonTree(content: string): JsonNode | undefined {
  const text = content.replace(/^\ufeff/, "");
  const top: JsonNode[] = [];
  const open: { node: JsonNode; start: number; keys: Set<string> }[] = [];
  let lastKey = "";

  const add = (kind: JsonNode["kind"], source = ""): JsonNode => {
    const parent = open.at(-1)?.node;
    const siblings = parent?.children ?? top;
    const key = parent?.kind === "object" ? lastKey : siblings.length;
    const node = { kind, key, source, children: [] };
    siblings.push(node);
    return node;
  };
  const enter = (kind: JsonNode["kind"], start: number): void => {
    if (open.length === MAX_JSON_NESTING) throw new RangeError("nested too deeply");
    open.push({ node: add(kind), start, keys: new Set() });
  };
  const leave = (offset: number): void => {
    const closed = open.pop();
    if (closed) closed.node.source = text.slice(closed.start, offset + 1);
  };

  try {
    JSON.parse(text);
    visit(text, {
      onObjectBegin: (offset) => enter("object", offset),
      onArrayBegin: (offset) => enter("array", offset),
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty(key) {
        if (open.at(-1)?.keys.has(key)) throw new SyntaxError("duplicate key");
        open.at(-1)?.keys.add(key);
        lastKey = key;
      },
      onLiteralValue(value, offset, length) {
        add(typeof value === "string" ? "string" : "other", text.slice(offset, offset + length));
      },
    });
    return top[0];
  } catch {
    return undefined;
  }
}

/** The node as JSON without whitespace, but for `separator` between its own members. */
export function compact(node: JsonNode, separator = ","): string {
  if (node.kind === "array") return `[${node.children.map((n) => compact(n)).join(separator)}]`;
  if (node.kind !== "object") return node.source;
  const members = node.children.map((child) => `${JSON.stringify(child.key)}:${compact(child)}`);
  return `{${members.join(separator)}}`;
}

/** A string without its escapes, unless that would bare a lone surrogate. */
export function unescaped(node: JsonNode): string | undefined {
  if (node.kind !== "string") return undefined;
  const text: string = JSON.parse(node.source);
  return text.search(LONE_SURROGATES) < 0 ? text : undefined;
}

/** A key as it is written in prose: bare if it is a plain word. */
export function nameOf(key: string | number): string {
  return typeof key === "string" && /^[A-Za-z_][\w-]*$/.test(key) ? key : JSON.stringify(key);
}

export function childOf(parent: Located, node: JsonNode): Located {
  const name = nameOf(node.key);
  return { path: parent.path + (name === node.key ? `.${name}` : `[${name}]`), node };
}
