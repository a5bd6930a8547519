import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf, parseJsonFile } from "@headroom/core";
import stripJsonComments from "strip-json-comments";
import type { Plugin } from "./agents.ts";

/** What in the host's settings would keep the plugin from working, and how to put it right. */
export function settingsProblem(plugin: Plugin): string | undefined {
  for (const file of plugin.settingsFiles.map((name) => join(plugin.folder(), name))) {
    try {
      const settings = existsSync(file) ? readSettings(file) : {};
      const remedy = plugin.blockedBy?.(settings);
      if (remedy) return `${file} turns the plugin off: ${remedy}`;
    } catch (error) {
      return `${file}: ${messageOf(error)}`;
    }
  }
  return undefined;
}

function readSettings(file: string): unknown {
  const source = new TextDecoder().decode(readFileSync(file));
  return parseJsonFile(stripJsonComments(source, { trailingCommas: true }).trimEnd() || "{}");
}
