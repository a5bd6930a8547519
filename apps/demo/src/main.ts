import { fileURLToPath } from "node:url";
import { reportOnTerminal } from "@headroom/cli";
import { formatReport, type MeasuredResult } from "@headroom/report";
import { showCompaction } from "./compaction.ts";
import { showTotals, showTransforms } from "./transforms.ts";

const FIXTURES = fileURLToPath(new URL("../../../fixtures", import.meta.url));

const USAGE = `Usage: npm start [-- PATH…]

Without a path, it shows each transform and a compaction on the recorded sessions in fixtures/.
With paths to transcripts, session files or tool outputs, it reports what Headroom saves on those.`;

const INTRODUCTION = `Headroom shrinks the tool results that an LLM agent reads, and loses nothing. This demo runs it on
the recordings in fixtures/. "-" is what a tool printed, and "+" is what the model gets.`;

const paths = process.argv.slice(2);
if (paths.includes("--help") || paths.includes("-h")) {
  console.log(USAGE);
} else if (paths.length > 0) {
  // npm runs a script in the repository's root, and says here where the user was.
  const cwd = process.env.INIT_CWD;
  process.exitCode = await reportOnTerminal(paths, { cwd, budget: false, render: formatReport });
} else {
  const results: MeasuredResult[] = [];
  process.exitCode = await reportOnTerminal(["sessions", "outputs"], {
    cwd: FIXTURES,
    budget: false,
    onResult: (result) => results.push(result),
    async render(report) {
      const compaction = await showCompaction(results.map(({ original }) => original));
      const sections = [INTRODUCTION, ...showTransforms(results), compaction, showTotals(report)];
      return `${sections.join("\n\n")}\n`;
    },
  });
}
