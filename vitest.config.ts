import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  // Tests import the sources, so that watch mode needs no build. Spawned commands run `dist`.
  resolve: {
    alias: [
      { find: /^headroom$/, replacement: `${packages}/headroom/src/index.ts` },
      { find: /^@headroom\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
    ],
  },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/setup.ts"],
    testTimeout: 60_000 * Number(process.env.HEADROOM_CAMPAIGN ?? 1),
    hookTimeout: 60_000,
  },
});
