import { once } from "node:events";
import { text } from "node:stream/consumers";
import spawn from "cross-spawn";

const PATIENCE_MS = 20_000;

export interface FoundHost {
  /** Absent if it did not say. */
  readonly version: string | undefined;
}

/** Undefined if the command is not on the PATH. */
export async function findHost(command: string): Promise<FoundHost | undefined> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const child = spawn(command, ["--version"], { stdio: ["ignore", "pipe", "pipe"], signal });
  try {
    const printed = await Promise.all([
      text(child.stdout!),
      text(child.stderr!),
      once(child, "close"),
    ]);
    // pi prints its version on standard error. A crash prints Node's.
    const words = child.exitCode === 0 ? `${printed[0]}\n${printed[1]}` : "";
    return { version: /\d{1,9}\.\d{1,9}\.\d{1,9}/.exec(words)?.[0] };
  } catch {
    return signal.aborted ? { version: undefined } : undefined;
  }
}

export function isOlder(version: string, than: string): boolean {
  return version.localeCompare(than, "en", { numeric: true }) < 0;
}
