import type { JsonNode } from "@headroom/core";
import { isEditedType, isJsonType } from "../origin/look.ts";

const PATH_KEY =
  /^(?:.*[_.-])?(?:path|file|filepath|filename|uri)$|[a-z](?:Path|File|FileName)$|^file_?[nN]ame$/;
const MIN_FILE_CHARS = 200;

/** Whether a field names a file. */
export function isPathField(key: string, value: unknown): boolean {
  return typeof value === "string" && PATH_KEY.test(key);
}

export function hasPathField(record: Readonly<Record<string, unknown>>): boolean {
  return Object.keys(record).some((key) => isPathField(key, record[key]));
}

/** Whether a string beside a path field is long enough to be that file's text. */
export function mayBeFileText(text: string): boolean {
  return text.length >= MIN_FILE_CHARS || text.includes("\n");
}

/** Whether a key is itself a file's name, as in a ConfigMap or a map of files. */
export function isFileName(key: string | number): key is string {
  return typeof key === "string" && (isEditedType(key) || isJsonType(key)) && !key.includes(" ");
}

/** At any level. */
export function pathsNamedIn(node: JsonNode): string[] {
  const own = typeof node.key === "string" && node.kind === "string" && PATH_KEY.test(node.key);
  return own ? [node.string!] : node.children.flatMap(pathsNamedIn);
}
