import { homedir } from "node:os";
import { join } from "node:path";
import { valueAt } from "@headroom/core";
import * as BUNDLES from "../generated/bundles.ts";

/** Each agent by its command, with the name that it goes by. */
export const AGENTS = {
  claude: "Claude Code",
  opencode: "OpenCode",
  pi: "pi",
  codex: "Codex",
  gemini: "Gemini CLI",
} as const;

export type Agent = keyof typeof AGENTS;

/** Tells our files from others of the same name. Every release must write and accept this line. */
export const OWN_MARK = "// Written by `headroom install`. `headroom uninstall` removes it.\n";

/** A plugin goes where its host finds it unasked, so no settings file is ever edited. */
export interface Plugin {
  readonly oldestHost: string;
  /** The host's own folder, which the paths below start from. */
  folder(): string;
  readonly settingsFiles: readonly string[];
  /** The one file or folder that is ours. */
  readonly ours: string;
  readonly script: string;
  readonly bundle: string;
  readonly manifests: Readonly<Record<string, object>>;
  /** What the user must undo, if their settings keep the plugin from loading. */
  blockedBy?(settings: unknown): string | undefined;
}

const home = (...path: string[]): string => join(homedir(), ...path);

export const PLUGINS: Readonly<Partial<Record<Agent, Plugin>>> = {
  claude: {
    oldestHost: "2.1.287",
    folder: () => process.env.CLAUDE_CONFIG_DIR || home(".claude"),
    settingsFiles: ["settings.json"],
    ours: "skills/headroom",
    script: "skills/headroom/hooks/register.js",
    bundle: BUNDLES.claude,
    manifests: {
      "skills/headroom/hooks/hooks.json": { modules: ["./register.js"] },
      "skills/headroom/.claude-plugin/plugin.json": {
        name: "headroom",
        description: "Shrinks tool results, and loses nothing",
        license: "MIT",
      },
    },
    blockedBy(settings) {
      if (valueAt(settings, "disableAllHooks") === true) return 'take out "disableAllHooks"';
      const isDisabled = valueAt(settings, "enabledPlugins", "headroom@skills-dir") === false;
      return isDisabled ? 'run "claude plugin enable headroom@skills-dir"' : undefined;
    },
  },
  opencode: {
    oldestHost: "1.15.0",
    folder: () => join(process.env.XDG_CONFIG_HOME || home(".config"), "opencode"),
    settingsFiles: ["opencode.json", "opencode.jsonc", "config.json"],
    ours: "plugins/headroom.js",
    script: "plugins/headroom.js",
    bundle: BUNDLES.opencode,
    manifests: {},
  },
  pi: {
    // The first that lets an extension store something with a reply.
    oldestHost: "0.71.0",
    folder: () =>
      process.env.PI_CODING_AGENT_DIR?.replace(/^~(?=$|\/)/, homedir) || home(".pi", "agent"),
    settingsFiles: ["settings.json"],
    ours: "extensions/headroom",
    script: "extensions/headroom/index.js",
    bundle: BUNDLES.pi,
    // Or pi would put the whole bundle through Babel.
    manifests: { "extensions/headroom/package.json": { type: "module" } },
  },
};
