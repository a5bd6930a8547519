// npm run test:hosts [-- HOST… --only PATTERN]
// PATTERN picks scenarios by name. HEADROOM_HOSTS_KEEP=1 keeps each throw-away home to look at.
// A long session stops at its target. HEADROOM_HOSTS_TIMES=12 lets it run on to its summary.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { HOSTS } from "./hosts.js";
import { installHosts } from "./install-hosts.js";
import { runIsolated } from "./isolate.js";

const known = Object.keys(HOSTS);
const { values, positionals: chosen } = parseArgs({
  options: { only: { type: "string" } },
  allowPositionals: true,
});
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) {
  console.error(`Unknown host "${unknown}". The hosts are ${known.join(", ")}.`);
  process.exit(2);
}

installHosts();
const suite = fileURLToPath(new URL("suite.js", import.meta.url));
process.exitCode = runIsolated([
  "--test-reporter=spec",
  ...(values.only ? [`--test-name-pattern=${values.only}`] : []),
  suite,
  ...(chosen.length ? chosen : known),
]);
