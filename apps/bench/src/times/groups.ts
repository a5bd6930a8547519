import type { Job } from "./job.ts";

/** Loaded late, so that a process's memory holds only the packages that its own group uses. */
export const GROUPS: Readonly<Record<string, () => Promise<{ jobs: readonly Job[] }>>> = {
  transforms: () => import("./transforms.ts"),
  session: () => import("./session.ts"),
  messages: () => import("./messages.ts"),
  servers: () => import("./servers.ts"),
  plugins: () => import("./plugins.ts"),
  commands: () => import("./commands.ts"),
  "hard-shapes": () => import("./hard-shapes.ts"),
};
