import { bundleText } from "../../../../scripts/build-time.js";

const bundle = (entry: string, platform: "node" | "browser"): Promise<string> =>
  bundleText(new URL(`../${entry}`, import.meta.url), { platform });

/** Each plugin with all that it imports, so that its copy outlives this package. */
export const BUNDLES: Readonly<Record<"claude" | "opencode" | "pi", string>> = {
  claude: await bundle("claude/register.ts", "browser"),
  opencode: await bundle("opencode/plugin.ts", "node"),
  pi: await bundle("pi/extension.ts", "node"),
};
