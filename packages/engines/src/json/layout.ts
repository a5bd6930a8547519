import { type JsonNode, readJson } from "@headroom/core";
import { corrupt } from "../engine.ts";

// A string's value is exact, also where it holds JSON. Such JSON is rewritten only if one of these
// layouts gives its white space back: "" (none), " spaced", " tabs" or " indent N".

export const LAYOUT = /(?: spaced| tabs| indent [1-8])?/y;

/** The layout in which `root` is written, if it is one of ours. */
export function layoutOf(root: JsonNode): string | undefined {
  const { source } = root;
  const indent = /^.\n(\t| {1,8})/.exec(source)?.[1];
  const candidates = indent
    ? [indent === "\t" ? " tabs" : ` indent ${indent.length}`]
    : ["", " spaced"];
  return candidates.find((layout) => print(root, styleOf(layout), "\n") === source);
}

/** Gives JSON without white space its layout back. */
export function layOut(json: string, layout: string): string {
  if (layout === "") return json;
  const { root } = readJson(json);
  if (!root) throw corrupt("the JSON in a string is not sound");
  return print(root, styleOf(layout), "\n");
}

interface Style {
  readonly colon: string;
  readonly comma: string;
  readonly indent: string;
}

function styleOf(layout: string): Style {
  if (layout === "") return { colon: ":", comma: ",", indent: "" };
  if (layout === " spaced") return { colon: ": ", comma: ", ", indent: "" };
  const indent = layout === " tabs" ? "\t" : " ".repeat(Number(layout.at(-1)));
  return { colon: ": ", comma: ",", indent };
}

function print(node: JsonNode, style: Style, lineStart: string): string {
  const isObject = node.kind === "object";
  if (!isObject && node.kind !== "array") return node.source;
  const inner = style.indent && lineStart + style.indent;
  let text = "";
  for (const child of node.children) {
    const name = isObject ? JSON.stringify(child.key) + style.colon : "";
    text += (text && style.comma) + inner + name + print(child, style, inner);
  }
  if (text && inner) text += lineStart;
  return isObject ? `{${text}}` : `[${text}]`;
}
