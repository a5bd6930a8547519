import { HeadroomError } from "@headroom/core";

interface System {
  readonly fs: typeof import("node:fs");
  readonly os: typeof import("node:os");
  readonly path: typeof import("node:path");
}

/** Node's modules, fetched at each use, so that the package can be imported where there are none. */
export function system(): System {
  if (!globalThis.process?.getBuiltinModule) {
    throw new HeadroomError("STORE_FAILED", "this runtime has no file system");
  }
  // With nodejs_compat a worker can write files, but the next request does not see them.
  const { navigator } = globalThis as { navigator?: { userAgent?: string } };
  if (navigator?.userAgent === "Cloudflare-Workers") {
    throw new HeadroomError("STORE_FAILED", "this runtime has no file system that lasts");
  }
  return {
    fs: process.getBuiltinModule("node:fs"),
    os: process.getBuiltinModule("node:os"),
    path: process.getBuiltinModule("node:path"),
  };
}
