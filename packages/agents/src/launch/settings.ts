import { existsSync, readFileSync } from "node:fs";
import { causeOf, HeadroomError, valueAt } from "@headroom/core";
import stripJsonComments from "strip-json-comments";

export function parseJsonWithComments(text: string): unknown {
  return JSON.parse(stripJsonComments(text, { trailingCommas: true }).trim() || "{}");
}

/**
 * An agent's settings, or undefined if it has no such file. One that cannot be read stops `wrap`:
 * it may name a base URL, and guessing could send the user's key to the wrong server.
 */
export function readSettings(file: string, parse = parseJsonWithComments): unknown {
  if (!existsSync(file)) return undefined;
  let text: string;
  try {
    text = new TextDecoder().decode(readFileSync(file));
  } catch (cause) {
    throw new HeadroomError("INVALID_INPUT", `${file}: ${causeOf(cause)}`, { cause });
  }
  return parseSettings(text, file, parse);
}

export function parseSettings(text: string, name: string, parse = parseJsonWithComments): unknown {
  try {
    return parse(text);
  } catch {
    // The parser's own message quotes the text, which may hold a key.
    const message = `${name} does not parse, so the agent's base URL is not known`;
    throw new HeadroomError("INVALID_OPTIONS", message);
  }
}

/** The text at these keys, unless it is empty. */
export function textAt(settings: unknown, ...keys: string[]): string | undefined {
  const value = valueAt(settings, ...keys);
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** A cloned repository must not choose where the user's key goes before the agent has asked. */
export function untrustedBaseUrl(file: string): HeadroomError {
  return new HeadroomError(
    "INVALID_OPTIONS",
    `${file} sets a base URL, but the agent does not trust this folder yet. Start it once without wrap, or give --upstream.`,
  );
}

/** The texts of those PEM files that exist. */
export function readCertificates(files: readonly (string | undefined)[]): string[] {
  return files.flatMap(
    (file) => (file && (readSettings(file, String) as string | undefined)) || [],
  );
}
