// Each host's scenarios. None depends on another, so any one can be run alone.
import { describe, it } from "node:test";
import { checkReportFigure } from "./report-figure.js";

const SCENARIOS = {
  claude: "./claude.js",
  opencode: "./history-plugins.js",
  opencode1: "./history-plugins.js",
  pi: "./history-plugins.js",
  codex: "./proxied.js",
  gemini: "./proxied.js",
};

for (const name of process.argv.slice(2)) {
  const { scenarios } = await import(SCENARIOS[name]);
  describe(name, () => {
    scenarios(name);
    it("saves within three points of what the report promised", (t) => checkReportFigure(t, name));
  });
}
