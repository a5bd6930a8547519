import { HeadroomError, messageOf } from "./error.ts";
import { readJson } from "./json/index.ts";

/** Decodes UTF-8, keeping a byte-order mark. Gives `undefined` for binary data or invalid UTF-8. */
export function textOf(bytes: Uint8Array): string | undefined {
  if (bytes.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Like `JSON.parse`, but the error names the line, counted from `firstLine`. */
export function parseJsonFile(text: string, firstLine = 1): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const reading = readJson(text, { maxDepth: Infinity, duplicateKeys: "keep" });
    const { offset, message } = reading.fault ?? { offset: 0, message: messageOf(cause) };
    const line = firstLine + text.trimEnd().slice(0, offset).split("\n").length - 1;
    throw new HeadroomError("INVALID_INPUT", `line ${line}: not valid JSON (${message})`, {
      cause,
    });
  }
}

/** The cause in plain words: "no such file or directory", without Node's code and call. */
export function causeOf(thrown: unknown): string {
  const errno = (thrown as { errno?: number } | undefined)?.errno ?? 0;
  const util = (globalThis as NodeGlobals).process?.getBuiltinModule?.("node:util");
  return util?.getSystemErrorMap().get(errno)?.[1] ?? messageOf(thrown);
}

/** Keeps names and text from a user's files from moving the cursor or breaking a line. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

interface NodeGlobals {
  readonly process?: {
    getBuiltinModule?(name: "node:util"): { getSystemErrorMap(): Map<number, [string, string]> };
  };
}

/** Every runtime has `TextDecoder`, but only the DOM's and Node's type libraries declare it. */
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean; ignoreBOM: boolean },
) => { decode(bytes: Uint8Array): string };

// Without the u flag, which is several times as slow on a long text.
const CONTROL_IN_BLOCK = /[^\t\n\r -~\xa0-\uffff]/;

/** Whether a string can be shown without escapes: no control character, and no half of a surrogate pair. */
export function fitsInBlock(text: string): boolean {
  return !CONTROL_IN_BLOCK.test(text) && text.isWellFormed();
}
