import { spawnSync } from "node:child_process";

const LOOPBACK_ONLY = [
  "--map-root-user",
  "--net",
  "sh",
  "-c",
  'ip link set lo up && exec "$@"',
  "-",
];

/** Runs Node with these arguments where only loopback exists, if the system allows that. */
export function runIsolated(args) {
  const isolated = spawnSync("unshare", [...LOOPBACK_ONLY, "true"]).status === 0;
  if (!isolated) console.warn("No network namespace here: only their settings keep hosts offline.");
  const [command, ...rest] = [
    ...(isolated ? ["unshare", ...LOOPBACK_ONLY] : []),
    process.execPath,
    ...args,
  ];
  return spawnSync(command, rest, { stdio: "inherit" }).status ?? 1;
}
