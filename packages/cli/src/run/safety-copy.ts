import { randomBytes } from "node:crypto";
import { appendFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ID_BYTES = 10;

/**
 * A file with the output that `run` has not printed yet. SIGKILL leaves no time to print or to
 * save, so the file is written as the output arrives, and removed once all of it is printed.
 */
export class SafetyCopy {
  readonly path: string;

  private constructor(path: string) {
    this.path = path;
  }

  /** `undefined` if the file cannot be written. */
  static async start(bytes: Buffer): Promise<SafetyCopy | undefined> {
    const { getToolResultsDir } = await import("headroom");
    // It is named like a saved result, so that the folder's size limit also clears one left behind.
    const name = `unfinished-${randomBytes(ID_BYTES).toString("hex")}.txt`;
    try {
      const path = join(getToolResultsDir(), name);
      writeFileSync(path, bytes, { flag: "wx", mode: 0o600 });
      return new SafetyCopy(path);
    } catch {
      return undefined;
    }
  }

  /** False if the bytes could not be written. */
  append(bytes: Buffer): boolean {
    try {
      appendFileSync(this.path, bytes, { mode: 0o600 });
      return true;
    } catch {
      return false;
    }
  }

  remove(): void {
    rmSync(this.path, { force: true });
  }
}
