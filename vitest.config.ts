import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { entryPoints, sourceOf } from "./scripts/workspace.js";

export default defineConfig({
  // Tests import the sources, so that watch mode needs no build. Spawned commands run `dist`.
  resolve: {
    alias: entryPoints.map(({ specifier }) => ({
      find: new RegExp(`^${specifier}$`),
      replacement: sourceOf(specifier),
    })),
  },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/*.test.ts"],
    // By default one core is left idle, which on two doubles the time.
    maxWorkers: availableParallelism(),
    globalSetup: ["scripts/generate.js"],
    setupFiles: ["test/setup.ts"],
    testTimeout: 60_000 * Number(process.env.HEADROOM_CAMPAIGN ?? 1),
    hookTimeout: 60_000,
  },
});
