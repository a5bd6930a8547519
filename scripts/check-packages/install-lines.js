import { readFileSync } from "node:fs";
import { join } from "node:path";
import { codeBlocksOf } from "../source-text.js";
import { root } from "../workspace.js";

const INSTALL_LINE = /^(npm (install|pack)|pnpm add) .*$/gm;

/** A page's install lines, each with the samples between it and the next block that installs. */
export function installLinesOf(page) {
  const installs = [];
  let samples = [];
  for (const { language, code } of codeBlocksOf(readFileSync(join(root, page), "utf8"))) {
    if (language === "js") samples.push(code);
    const lines = language === "sh" && code.replaceAll("\\\n", "").match(INSTALL_LINE);
    if (!lines) continue;
    samples = [];
    installs.push(...lines.flatMap(withPnpm).map((line) => ({ line, samples })));
  }
  return installs;
}

/** The docs say that `pnpm add` can stand for `npm install`, but for a git URL. */
function withPnpm(line) {
  const command = line.replace(/ +#.*/, "").replace(/ +/g, " ");
  const isAlike = command.startsWith("npm install") && !command.includes("git+");
  return isAlike ? [command, command.replace("npm install", "pnpm add")] : [command];
}
