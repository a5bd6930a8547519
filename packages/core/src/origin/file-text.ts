import type { JsonNode } from "../json/index.ts";
import { extensionOf, isEditedType, isJsonType } from "./look.ts";

const PATH_KEY =
  /(?:^|[_.-])(?:path|file|file_?[nN]ame|filepath|uri)$|[a-z](?:Path|File|FileName)$/;
const MIN_FILE_CHARS = 200;

/**
 * Whether a field names a file.
 *
 * @example
 * isPathField("file_path", "a.ts"); // true
 */
export function isPathField(key: string, value: unknown): boolean {
  return typeof value === "string" && PATH_KEY.test(key);
}

/**
 * Whether a string is long enough to be a file's text.
 *
 * @example
 * mayBeFileText("one\ntwo"); // true
 */
export function mayBeFileText(text: string): boolean {
  return text.length >= MIN_FILE_CHARS || text.includes("\n");
}

/**
 * Whether a key is itself a file's name, as in a ConfigMap or a map of files.
 *
 * @example
 * isFileName("config.yaml"); // true
 */
export function isFileName(key: string | number): boolean {
  return typeof key === "string" && (isEditedType(key) || isJsonType(key)) && !key.includes(" ");
}

/**
 * The path that a member holds, as a list of one or none.
 *
 * @example
 * pathIn(readJson('{"path":"a.ts"}').root.children[0]); // ["a.ts"]
 */
export function pathIn(member: JsonNode): string[] {
  const { key, kind } = member;
  return kind === "string" && typeof key === "string" && PATH_KEY.test(key) ? [member.string!] : [];
}

/**
 * The paths that the members of a JSON value hold, at any depth.
 *
 * @example
 * pathsNamedIn(readJson('{"meta":{"path":"a.ts"}}').root); // ["a.ts"]
 */
export function pathsNamedIn(node: JsonNode): string[] {
  return pathIn(node).concat(node.children.flatMap(pathsNamedIn));
}

/**
 * Whether a long string beside these paths is a file that the model may quote. A log is none.
 *
 * @example
 * namesFile(["run.log"]); // false
 */
export function namesFile(paths: readonly string[]): boolean {
  return paths.some((path) => extensionOf(path) !== "log");
}
