import type { Environment } from "../config/files.ts";
import type { Origin } from "./entry.ts";
import {
  FILE_BYTES,
  isRecording,
  type RecordFile,
  recordFileName,
  stateFolder,
  surplusFiles,
} from "./folder.ts";
import { createRecorder, formatEntries, type Recorder } from "./recorder.ts";

export interface Sandbox {
  readonly env: Environment;
  readonly config: { readonly stats?: boolean };
  /** A name that no other writer uses, now or later. */
  readonly writer: string;
  readonly now?: () => number;
  readonly fs: {
    /** Replaces the file, and makes its folder if need be. */
    write(path: string, text: string): Promise<unknown>;
    list(folder: string): Promise<readonly RecordFile[]>;
    remove(path: string): Promise<unknown>;
  };
}

/**
 * For a host that lets a plugin write whole files, but not append. Each writer has its own.
 *
 * @example
 * openSandboxRecord({ agent: "claude", via: "plugin" }, { env, config, writer: "claude-1", fs });
 */
export function openSandboxRecord(origin: Origin, sandbox: Sandbox): Recorder {
  const { env, config, writer, now, fs } = sandbox;
  const folder = stateFolder(env);
  if (folder === undefined || !isRecording(env, config)) return createRecorder(origin, () => {});

  let number = 0;
  let text = "";
  const append = async (lines: string): Promise<void> => {
    const isNewFile = text === "" || text.length >= FILE_BYTES;
    if (isNewFile) number++;
    text = isNewFile ? lines : text + lines;
    await fs.write(`${folder}/${recordFileName(`${writer}-${number}`)}`, text);
    if (!isNewFile) return;
    for (const { name } of surplusFiles(await fs.list(folder))) {
      await fs.remove(`${folder}/${name}`);
    }
  };

  // In turn, or an earlier and shorter text could be written last.
  let queue: Promise<unknown> = Promise.resolve();
  return createRecorder(
    origin,
    (entries) => {
      const next = (): Promise<void> => append(formatEntries(entries));
      queue = queue.then(next, next);
      return queue;
    },
    now,
  );
}
