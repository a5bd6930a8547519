import type { StageName } from "headroom";
import { type AgentFigures, gainOf, type Report, withheldOf } from "./figures/report.ts";

const STAGE_WORDS: Readonly<Record<StageName, string>> = {
  "text-part": "long strings without JSON escapes",
  engines: "repeats within a result",
  nested: "strings in a reply that must stay JSON",
  "output-delta": "lines the model already has",
  persist: "withheld, and retrievable",
  mark: "marks on text that imitates ours",
};

export function wordsForStage(name: StageName): string {
  return Object.hasOwn(STAGE_WORDS, name) ? STAGE_WORDS[name]! : `your stage ${name}`;
}

export function stagesShown(report: Report): Report["stages"] {
  return report.stages.filter(({ name }) => name !== "persist" || hasOwnAgent(report));
}

export function count(value: number, noun?: string): string {
  const digits = value.toLocaleString("en-US");
  return noun ? `${digits} ${noun}${value === 1 ? "" : "s"}` : digits;
}

export function percent(part: number, whole: number): string {
  return `${(whole === 0 ? 0 : (100 * part) / whole).toFixed(1)}%`;
}

export const NO_RESULTS = "No file that was read holds a tool call with a result in text.";

/** What Headroom really saved, if any of the recordings were made with it on. */
export function alreadyOn({ alreadyCompressed: recorded }: Report): string {
  if (recorded.results === 0) return "";
  const withheld = withheldOf(recorded) > 0 ? `, and withheld ${count(withheldOf(recorded))}` : "";
  return (
    `Headroom was already on for ${count(recorded.results, "result")}, restored here first: ` +
    `it saved ${count(gainOf(recorded))} of their ${count(recorded.tokensBefore, "token")}${withheld}.`
  );
}

/** The period and the options, without which two reports could not be compared. */
export function scopeOf({ since, options }: Report): string {
  const period = since
    ? `Since ${since.slice(0, 16).replace("T", " ")} UTC`
    : "All that was recorded";
  const given = Object.entries(options).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  return `${period}, with ${given.length > 0 ? given.join(", ") : "the default options"}.`;
}

/** What to do about one agent. */
export interface NextStep {
  readonly name: string;
  readonly command: string;
  readonly sentences: readonly string[];
}

const FOR_OWN_AGENT: NextStep = {
  name: "Your own agent",
  command: "await compressMessages(messages)",
  sentences: ["Call it before each request. To withhold as well, use createHeadroom().session()."],
};

export const CHECK_COMMAND = "headroom check -- YOUR-MODEL-COMMAND";

export function nextStepsFor(report: Report): NextStep[] {
  return [...report.agents.map(stepFor), ...(hasOwnAgent(report) ? [FOR_OWN_AGENT] : [])];
}

/** Whether any results come from other files than a coding agent's. Only those can be withheld. */
export function hasOwnAgent({ results, agents }: Report): boolean {
  return agents.reduce((sum, agent) => sum + agent.results, 0) < results;
}

function stepFor(agent: AgentFigures): NextStep {
  const { name, command, tokensBefore, tokensAfter, contextTokens, contextTokensSaved } = agent;
  const ofContext =
    contextTokens > 0 ? `, ${percent(contextTokensSaved, contextTokens)} of the whole context` : "";
  const share = percent(tokensBefore - tokensAfter, tokensBefore);
  const saving = `It would have removed ${share} of the results' tokens${ofContext}.`;
  const sentences = agent.summaries > 0 ? [saving, summariesSentence(agent)] : [saving];
  return { name, command, sentences };
}

function summariesSentence({ summaries, summariesSpared, secondsSpared }: AgentFigures): string {
  const wait =
    secondsSpared < 90
      ? count(secondsSpared, "second")
      : count(Math.round(secondsSpared / 60), "minute");
  const all = `${count(summaries)} automatic ${summaries === 1 ? "summary" : "summaries"}`;
  const waited = secondsSpared > 0 ? `, for which you waited ${wait}` : "";
  return `It would have spared you ${count(summariesSpared)} of ${all}${waited}.`;
}

/** Empty if no budget was tried. */
export function budgetSentence({ budget }: Report): string {
  if (budget.tokens === 0) return "";
  const { carriedBefore, carriedLossless, carriedWithBudget } = budget;
  return (
    `Each request sends all earlier results again: about ${count(carriedBefore, "token")} over all requests. ` +
    `Compression alone would send ${percent(carriedLossless, carriedBefore)} of that. ` +
    `A budget of ${count(budget.tokens)}, past which old results are set aside, would send ${percent(carriedWithBudget, carriedBefore)}.`
  );
}
