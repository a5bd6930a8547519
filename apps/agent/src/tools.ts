import { exec } from "node:child_process";
import { lstatSync } from "node:fs";
import { readFile, realpath, writeFile } from "node:fs/promises";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import type { Tool } from "./agent.ts";

const TIMEOUT_MS = 120_000;
const MAX_OUTPUT_BYTES = 16_000_000;

/** Reads and writes the files under `folder`, and no others. */
export function fileTools(folder: string): Tool[] {
  async function inside(path: string): Promise<string> {
    const file = resolve(folder, path);
    // Real paths, so that a link cannot lead out.
    const real = await realpath(lstatSync(file, { throwIfNoEntry: false }) ? file : dirname(file));
    const fromFolder = relative(await realpath(folder), real);
    if (fromFolder.split(sep)[0] !== ".." && !isAbsolute(fromFolder)) return file;
    throw new Error(`${path} is outside the project.`);
  }
  return [
    tool("read_file", "Print a file.", ["path"], async ({ path }) =>
      readFile(await inside(path), "utf8"),
    ),
    tool("write_file", "Replace a file's text.", ["path", "content"], async ({ path, content }) => {
      await writeFile(await inside(path), content);
      return `Wrote ${path}.`;
    }),
  ];
}

/** Starts in `folder`, but can do whatever the user can. */
export function shellTool(folder: string): Tool {
  // What a command prints goes to the model and into the stored history, so it gets no keys.
  const env = { PATH: process.env.PATH, HOME: process.env.HOME };
  const options = { cwd: folder, env, timeout: TIMEOUT_MS, maxBuffer: MAX_OUTPUT_BYTES };
  return tool(
    "shell",
    "Run a shell command in the project.",
    ["command"],
    ({ command }) =>
      new Promise((succeed, fail) => {
        const child = exec(command, options, (error, stdout, stderr) => {
          if (!error) return succeed(stdout + stderr);
          fail(new Error(`${stdout}${stderr}Ended with ${error.signal ?? error.code}.`));
        });
        child.stdin?.end();
      }),
  );
}

/** A tool whose arguments are all strings, and all required. */
function tool<Name extends string>(
  name: string,
  description: string,
  required: Name[],
  run: (input: Record<Name, string>) => Promise<string>,
): Tool {
  const properties = Object.fromEntries(required.map((key) => [key, { type: "string" }]));
  return {
    name,
    description,
    inputSchema: { type: "object", properties, required },
    async run(given) {
      const input = Object(given);
      const missing = required.find((key) => typeof input[key] !== "string");
      if (missing) throw new Error(`"${missing}" must be a string.`);
      return run(input);
    },
  };
}
