import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { reportOnTerminal } from "@headroom/cli";
import { formatReport, readSessions } from "@headroom/report";
import { Excerpt } from "./excerpt.ts";
import { playSession } from "./session-loop.ts";

const FIXTURES = fileURLToPath(new URL("../../../fixtures", import.meta.url));

const paths = process.argv.slice(2);
if (paths.length === 0) {
  const [recorded] = await readSessions([join(FIXTURES, "sessions/debug-loop.json")]);
  const lines = await playSession(recorded!.calls);
  console.log(
    `One session, call by call. Each result was restored afterwards.\n${lines.join("\n")}\n`,
  );
}

const source =
  paths.length > 0
    ? // npm runs a script in the repository's root, and says here where the user was.
      { paths, cwd: process.env.INIT_CWD }
    : { paths: ["sessions", "outputs"], cwd: FIXTURES };

const excerpt = new Excerpt();
process.exitCode = await reportOnTerminal(source.paths, {
  cwd: source.cwd,
  onResult: (result) => excerpt.consider(result),
  render: (report) => excerpt.format() + formatReport(report, { maxRows: Infinity }),
});
