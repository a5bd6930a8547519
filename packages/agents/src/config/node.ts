import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { causeOf, HeadroomError, textOf } from "@headroom/core";
import { type Config, parseConfig } from "./config.ts";
import { configFiles, type Environment } from "./files.ts";

export interface ConfigPlace {
  /** The project's folder. Default: the current one. */
  readonly cwd?: string | undefined;
  /** Read in place of the project's file. It must exist. */
  readonly file?: string | undefined;
}

/** The process's environment, with `HOME` also on a system that does not set it. */
export function userEnvironment(): Environment {
  return { ...process.env, HOME: homedir() };
}

/** The user's options, overridden by the project's. */
export function loadConfig({ cwd = ".", file }: ConfigPlace = {}): Config {
  const usual = configFiles(cwd, userEnvironment());
  const files = (file === undefined ? usual : usual.slice(0, -1)).filter(existsSync);
  if (file !== undefined) files.push(file);
  return Object.assign({}, ...files.map(readConfig));
}

function readConfig(file: string): Config {
  const name = file.replace(/^\.\//, "");
  let text: string | undefined;
  try {
    text = textOf(readFileSync(file));
  } catch (cause) {
    throw new HeadroomError("INVALID_OPTIONS", `${name}: ${causeOf(cause)}`, { cause });
  }
  if (text === undefined) throw new HeadroomError("INVALID_OPTIONS", `${name}: not UTF-8 text`);
  return parseConfig(text, name);
}
