import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { afterEach, beforeEach, vi } from "vitest";

/** What a real host showed a plugin. test/hosts/record-events.js renews these. */
export const recorded = (host) =>
  readFileSync(new URL(`recorded/${host}.jsonl`, import.meta.url), "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** An empty project and an empty savings record for each test. */
export function useProject() {
  const project = {
    folder: "",
    configure(config) {
      const text = typeof config === "string" ? config : JSON.stringify(config);
      writeFileSync(join(project.folder, "headroom.config.json"), text);
    },
  };
  beforeEach(() => {
    project.folder = mkdtempSync(join(process.env.HOME, "project-"));
    rmSync(process.env.HEADROOM_STATE_DIR, { recursive: true, force: true });
  });
  afterEach(() => vi.unstubAllEnvs());
  return project;
}

export const outputs = (calls) => calls.map(({ output }) => output);

/** JSON comes back equal as data, and a host may put its own text after it. */
export const asData = (text) => (/^\[\s*\{/.test(text) ? text.replace(/\s/g, "") : text);

/** The script that the built package installs, into the tests' throw-away home. */
export async function installedScript(agent) {
  vi.stubEnv("PATH", process.env.HOME);
  vi.stubEnv("PI_CODING_AGENT_DIR", "");
  const { agentNamed, installPlugin, uninstallPlugin } = createRequire(import.meta.url)(
    "../dist/index.js",
  );
  uninstallPlugin(agentNamed(agent));
  return readFileSync((await installPlugin(agentNamed(agent))).written[0], "utf8");
}

/** Lines that neither shrink nor repeat. */
export function noise(seed, lines = 60) {
  let state = seed + 1;
  const word = () => {
    state = (state * 48271) % 2147483647;
    return state.toString(36);
  };
  return Array.from({ length: lines }, () => `${word()} ${word()} ${word()}`).join("\n");
}
