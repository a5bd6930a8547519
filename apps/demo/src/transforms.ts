import { basename } from "node:path";
import type { MeasuredResult, Report } from "@headroom/report";
import { count, excerpt } from "./lines.ts";

interface Example {
  readonly stage: string;
  readonly does: string;
  /** The fixture and the call in it, from 1, that show the stage best. */
  readonly at: readonly [file: string, call: number];
  /** How many lines of the original and of the sent text to show. */
  readonly lines: readonly [before: number, after: number];
  /** Where to start in each, counted from 0 and without blank lines. */
  readonly from: readonly [before: number, after: number];
}

const EXAMPLES: readonly Example[] = [
  {
    stage: "text-part",
    does: "a long text leaves its JSON envelope, and loses its escapes",
    at: ["dependency-audit.json", 11],
    lines: [1, 3],
    from: [0, 1],
  },
  {
    stage: "engines",
    does: "what repeats within a result is said once",
    at: ["api-incident.json", 2],
    lines: [3, 4],
    from: [2, 1],
  },
  {
    stage: "nested",
    does: "in a reply that must stay JSON, long strings shrink in place",
    at: ["rename-field.json", 17],
    lines: [1, 1],
    from: [0, 0],
  },
  {
    stage: "output-delta",
    does: "lines that the model already has become a pointer",
    at: ["debug-loop.json", 11],
    lines: [2, 2],
    from: [0, 1],
  },
  {
    stage: "persist",
    does: "what is still too large is saved, and its failure shown",
    at: ["api-incident.json", 7],
    lines: [1, 3],
    from: [0, 3],
  },
];

/** One short before and after for each stage. */
export function showTransforms(results: readonly MeasuredResult[]): string[] {
  return EXAMPLES.map(({ stage, does, at: [file, call], lines: [before, after], from }) => {
    const worked = results.filter(({ savedByStage }) => savedByStage.has(stage));
    const result =
      worked.find(({ figures }) => basename(figures.session) === file && figures.call === call) ??
      worked[0];
    if (!result) return `${stage}: ${does}. It did no work on these recordings.`;
    const { tokensBefore, tokensAfter } = result.figures;
    return [
      `${stage}: ${does} (${count(tokensBefore)} → ${count(tokensAfter)} tokens)`,
      ...excerpt("-", result.original.output, before, from[0]),
      ...excerpt("+", result.sent, after, from[1]),
    ].join("\n");
  });
}

export function showTotals(report: Report): string {
  const { results, restored, tokensBefore, tokensLossless, tokensAfter, sessions } = report;
  const share = (tokens: number): string => `${((100 * tokens) / tokensBefore).toFixed(1)}%`;
  const row = (name: string, tokens: number): string =>
    `  ${name.padEnd(28)}${count(tokens).padStart(8)}${share(tokens).padStart(8)}`;
  const lossless = report.stages.filter(({ name }) => name !== "persist");
  return [
    `Totals, in tokens, for the ${results} results of ${sessions.length} recordings`,
    row("As the tools gave them", tokensBefore),
    ...lossless.map(({ name, tokensSaved }) => row(`Removed by ${name}`, tokensSaved)),
    row("Saved to a store by persist", tokensLossless - tokensAfter),
    row("Sent to the model", tokensAfter),
    `Restored ${restored} of ${results} results. Larger than before: ${report.larger}.`,
    "",
    "Next: `npm start -- PATH` measures your own transcripts, and README.md shows how to turn it on.",
  ].join("\n");
}
