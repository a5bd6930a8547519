import { type Environment, meansOff } from "../config/files.ts";

/** A file is closed at this size, so that old figures can be dropped a little at a time. */
export const FILE_BYTES = 256_000;
const MAX_RECORD_BYTES = 16_000_000;
const MAX_RECORD_FILES = 2_000;

export interface RecordFile {
  readonly name: string;
  readonly size: number;
  readonly mtimeMs: number;
}

/**
 * Where the record is kept, or undefined for a user without a home.
 *
 * @example
 * stateFolder({ HOME: "/home/me" }); // "/home/me/.local/state/headroom"
 */
export function stateFolder(env: Environment): string | undefined {
  if (env.HEADROOM_STATE_DIR) return env.HEADROOM_STATE_DIR;
  const base = env.XDG_STATE_HOME || env.LOCALAPPDATA || (env.HOME && `${env.HOME}/.local/state`);
  return base ? `${base}/headroom` : undefined;
}

/**
 * False if `HEADROOM_STATS` or the config turns the record off.
 *
 * @example
 * isRecording({ HEADROOM_STATS: "0" }, {}); // false
 */
export function isRecording(env: Environment, config: { readonly stats?: boolean }): boolean {
  return config.stats !== false && !meansOff(env.HEADROOM_STATS);
}

export function recordFileName(label: string): string {
  return `savings-${label.replace(/[^\w-]/g, "-")}.jsonl`;
}

export function isRecordFile(name: string): boolean {
  return /^savings-[\w-]+\.jsonl$/.test(name);
}

/** The oldest files, which take the record past its bounds. Other files are never among them. */
export function surplusFiles(files: readonly RecordFile[]): RecordFile[] {
  let bytes = 0;
  return files
    .filter(({ name }) => isRecordFile(name))
    .sort((left, right) => right.mtimeMs - left.mtimeMs)
    .filter(({ size }, index) => {
      bytes += size;
      return bytes > MAX_RECORD_BYTES || index >= MAX_RECORD_FILES;
    });
}
