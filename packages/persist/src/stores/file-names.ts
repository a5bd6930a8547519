import { ID_PATTERN } from "../result-id.ts";

export const DEFAULT_PREFIX = "result";
export const DEFAULT_FOLDER_PREFIX = "headroom-results-";

// The folder may be one that holds the user's files too, so only these names are ever deleted.
const RESULT_NAME = `^[\\w-]+-${ID_PATTERN}\\.txt`;
const RESULT_FILE = new RegExp(`${RESULT_NAME}$`);
export const TEMPORARY_FILE = new RegExp(`${RESULT_NAME}\\.[\\w-]+\\.tmp$`);

export function isOurFile(name: string): boolean {
  return RESULT_FILE.test(name) || TEMPORARY_FILE.test(name);
}

export function temporaryPathFor(path: string): string {
  return `${path}.${crypto.randomUUID()}.tmp`;
}
