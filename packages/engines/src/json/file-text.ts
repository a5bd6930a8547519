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
