// The proxy in a process of its own, so that the memory it reports is not the load generator's.
import { startProxy } from "@headroom/cli";

const { url } = await startProxy({ upstream: process.argv[2] as string });
process.on("message", () => {
  // The second collection waits for the first to finish freeing buffers.
  globalThis.gc?.();
  globalThis.gc?.();
  process.send?.(process.memoryUsage());
});
process.on("disconnect", () => process.exit());
process.send?.(url);
