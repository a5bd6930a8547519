import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { userEnvironment } from "../config/node.ts";
import { countOnce, type Entry, type Origin, parseEntries } from "./entry.ts";
import {
  FILE_BYTES,
  isRecordFile,
  isRecording,
  type RecordFile,
  recordFileName,
  stateFolder,
  surplusFiles,
} from "./folder.ts";
import { createRecorder, type EntrySink, formatEntries, type Recorder } from "./recorder.ts";

/**
 * A recorder that writes to the user's state folder, unless the record is turned off.
 *
 * @example
 * await openRecord({ via: "run" }).add({ tool: "npm", tokensBefore: 90, tokensAfter: 40, lossless: true });
 */
export function openRecord(origin: Origin, config: { readonly stats?: boolean } = {}): Recorder {
  return createRecorder(origin, recordSink(config));
}

/**
 * Appends entries to the user's record, unless that is turned off.
 *
 * @example
 * createRecorder({ via: "proxy" }, recordSink(config));
 */
export function recordSink(config: { readonly stats?: boolean }): EntrySink {
  const folder = recordFolder();
  if (folder === undefined || !isRecording(process.env, config)) return () => {};
  return (entries) => append(folder, formatEntries(entries));
}

/**
 * Where this user's record is kept.
 *
 * @example
 * recordFolder(); // "/home/me/.local/state/headroom"
 */
export function recordFolder(): string | undefined {
  return stateFolder(userEnvironment());
}

/**
 * Every result and compaction that was recorded, once, oldest first.
 *
 * @example
 * const compactions = (await readRecord()).filter(isCompaction);
 */
export async function readRecord(): Promise<Entry[]> {
  return countOnce(readEntries());
}

/**
 * For each coding agent, when its plugin or `wrap` last sent a result through Headroom.
 *
 * @example
 * lastRecorded().get("claude"); // { at: a Date, via: "plugin" }, or undefined
 */
export function lastRecorded(): Map<string, { at: Date; via: "plugin" | "wrap" }> {
  const latest: ReturnType<typeof lastRecorded> = new Map();
  for (const { agent, via, at } of readEntries()) {
    if (agent === undefined || (via !== "plugin" && via !== "wrap")) continue;
    if (at > (latest.get(agent)?.at.getTime() ?? 0)) latest.set(agent, { at: new Date(at), via });
  }
  return latest;
}

/** Writers share one file: the system keeps each appended piece whole. Synchronous, to beat an exit. */
function append(folder: string, lines: string): void {
  const current = join(folder, recordFileName("current"));
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  appendFileSync(current, lines, { mode: 0o600 });
  if (statSync(current).size < FILE_BYTES) return;
  renameSync(current, join(folder, recordFileName(`${Date.now()}-${crypto.randomUUID()}`)));
  for (const { name } of surplusFiles(listFiles(folder))) {
    rmSync(join(folder, name), { force: true });
  }
}

function readEntries(): Entry[] {
  const folder = recordFolder();
  if (folder === undefined) return [];
  return listFiles(folder).flatMap(({ name }) =>
    parseEntries(unlessGone(() => readFileSync(join(folder, name), "utf8")) ?? ""),
  );
}

function listFiles(folder: string): RecordFile[] {
  return (unlessGone(() => readdirSync(folder)) ?? []).filter(isRecordFile).flatMap((name) => {
    const stats = unlessGone(() => statSync(join(folder, name)));
    return stats?.isFile() ? [{ name, size: stats.size, mtimeMs: stats.mtimeMs }] : [];
  });
}

/** Another writer may rename or remove a file at any moment. */
function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}
