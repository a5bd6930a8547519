import { isUtf8 } from "node:buffer";

/** The text, with its byte-order mark if it has one, or undefined for any other kind of bytes. */
export function textOf(bytes: Buffer): string | undefined {
  return isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : undefined;
}

export function withoutBom(text: string): string {
  return text.startsWith("\uFEFF") ? text.slice(1) : text;
}
