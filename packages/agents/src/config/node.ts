import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative, resolve } from "node:path";
import { causeOf, HeadroomError, textOf } from "@headroom/core";
import { type Config, parseConfig } from "./config.ts";
import { type Environment, projectConfigFiles, userConfigFiles } from "./files.ts";

export interface ConfigPlace {
  /** The project's folder. Default: the current one. */
  readonly cwd?: string | undefined;
  /** Read in place of the project's file. It must exist. */
  readonly file?: string | undefined;
}

/**
 * The process's environment, with `HOME` also on a system that does not set it.
 *
 * @example
 * userEnvironment().HOME; // set on Windows too
 */
export function userEnvironment(): Environment {
  return { ...process.env, HOME: homedir() };
}

/**
 * The user's options, overridden key by key by the project's, of which the nearest file wins.
 *
 * @example
 * loadConfig({ cwd: "/repo/src" }); // also reads /repo/headroom.config.json
 */
export function loadConfig({ cwd = ".", file }: ConfigPlace = {}): Config {
  const hasGit = (folder: string): boolean => existsSync(join(folder, ".git"));
  const files = [
    ...userConfigFiles(userEnvironment()).filter(existsSync),
    ...(file === undefined ? projectConfigFiles(resolve(cwd), hasGit).filter(existsSync) : [file]),
  ];
  return Object.assign({}, ...files.map(readConfig));
}

function readConfig(file: string): Config {
  const name = file.startsWith(process.cwd()) ? relative(".", file) : file;
  let text: string | undefined;
  try {
    text = textOf(readFileSync(file));
  } catch (cause) {
    throw new HeadroomError("INVALID_OPTIONS", `${name}: ${causeOf(cause)}`, { cause });
  }
  if (text === undefined) throw new HeadroomError("INVALID_OPTIONS", `${name}: not UTF-8 text`);
  return parseConfig(text, name);
}
