// npm run test:hosts [-- HOST…]
import { fileURLToPath } from "node:url";
import { HOSTS } from "./hosts.js";
import { installHosts } from "./install-hosts.js";
import { runIsolated } from "./isolate.js";

const known = Object.keys(HOSTS);
const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) {
  console.error(`Unknown host "${unknown}". The hosts are ${known.join(", ")}.`);
  process.exit(2);
}

installHosts();
const suite = fileURLToPath(new URL("suite.js", import.meta.url));
process.exitCode = runIsolated([
  "--test-reporter=spec",
  suite,
  ...(chosen.length ? chosen : known),
]);
