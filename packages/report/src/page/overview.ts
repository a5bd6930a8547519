import { gainOf, type Report, withheldOf } from "../figures/report.ts";
import {
  alreadyOn,
  budgetSentence,
  CHECK_COMMAND,
  count,
  hasOwnAgent,
  NO_RESULTS,
  nextStepsFor,
  percent,
  scopeOf,
  stagesShown,
  wordsForStage,
} from "../wording.ts";
import { escapeHtml } from "./markup.ts";

/** More notes than this start folded, so that they do not push the sessions out of sight. */
const OPEN_NOTES = 5;

export function headline(report: Report): string {
  const { results, tokensBefore, conversationTokens } = report;
  const header = (sentence: string, detail: string): string =>
    `<header class="answer"><p class="muted">Headroom report. ${escapeHtml(scopeOf(report))}</p><h1>${sentence}</h1><p>${detail}</p></header>`;
  if (results === 0) return header("There are no tool results to report on.", NO_RESULTS);
  const gain = gainOf(report);
  const sessions = report.sessions.filter((session) => session.results > 0).length;
  return header(
    `Headroom removes <span class="lossless">${percent(gain, tokensBefore)}</span> of the tokens in these tool results, without loss.`,
    `That is ${count(gain)} of ${count(tokensBefore, "token")}, in ${count(results, "result")} from ${count(sessions, "session")}, ` +
      `and ${percent(gain, conversationTokens)} of all the text in these files. ${alreadyOn(report)}`,
  );
}

/** For each agent, the command and what it would have done. */
export function nextSteps(report: Report): string {
  const steps = nextStepsFor(report).map(
    ({ name, command, sentences }) =>
      `<div class="card"><dt>${name}</dt><dd><code class="command">${command}</code></dd><dd>${sentences.join(" ")}</dd></div>`,
  );
  return `<dl class="figures steps" aria-label="What to do">${steps.join("")}</dl>`;
}

/** What was skipped or went wrong. */
export function notes({ problems }: Report, withoutText: number): string {
  const messages = problems
    .toSorted((a, b) => Number(b.isError) - Number(a.isError))
    .map(({ message }) => message);
  if (withoutText > 0) {
    messages.push(
      `The page had no room for the text of ${count(withoutText, "result")}. Their figures are here.`,
    );
  }
  if (messages.length === 0) return "";
  return `<details class="card notes"${messages.length > OPEN_NOTES ? "" : " open"}>
<summary>${count(messages.length, "note")} on what is missing here</summary>
<ul>${messages.map((message) => `<li>${escapeHtml(message)}</li>`).join("")}</ul>
</details>`;
}

export function sideFigures(report: Report): string {
  const { results, restored, persisted, tokensBefore, budget } = report;
  const figure = (name: string, tone: string, value: string, note: string): string =>
    `<div class="card"><dt>${name}</dt><dd class="figure ${tone}">${value}</dd><dd class="muted">${note}</dd></div>`;
  const figures = [
    figure(
      "Restored",
      restored === results ? "" : "failed",
      `${count(restored)} of ${count(results)}`,
      "decoded again, and equal to the original",
    ),
    hasOwnAgent(report) &&
      figure(
        "Withheld besides, and retrievable",
        persisted > 0 ? "withheld" : "",
        percent(withheldOf(report), tokensBefore),
        `${count(withheldOf(report), "token")} from ${count(persisted, "result")} too large to send`,
      ),
    budget.tokens > 0 &&
      figure(
        `Sent in all, with a budget of ${count(budget.tokens)}`,
        budget.carriedWithBudget < budget.carriedLossless ? "withheld" : "",
        percent(budget.carriedWithBudget, budget.carriedBefore),
        budgetSentence(report),
      ),
    `<div class="card"><dt>Can your model read it?</dt><dd><code class="command">${CHECK_COMMAND}</code></dd><dd class="muted">asks it about your own results, with and without Headroom</dd></div>`,
  ].filter(Boolean);
  return `<dl class="figures">${figures.join("")}</dl>`;
}

export function stages(report: Report): string {
  const rows = stagesShown(report).map(({ name, tokensSaved }) => {
    const bar = `<progress class="${name === "persist" ? "withheld" : "lossless"}" aria-hidden="true" value="${Math.max(tokensSaved, 0)}" max="${report.tokensBefore || 1}"></progress>`;
    return `<div><dt>${escapeHtml(wordsForStage(name))}</dt><dd>${count(tokensSaved)}</dd><dd>${bar}</dd></div>`;
  });
  return `<section class="card stages"><header><h2>Where the tokens went</h2></header><dl>${rows.join("")}</dl></section>`;
}

const MEANINGS: Readonly<Record<string, string>> = {
  Tokens:
    "Counted with o200k_base. Other models count differently, so trust the shares more than the totals. They measure room in the context, not a bill.",
  Removed:
    "Tokens taken out without loss: the model can read all that the tool said, and a decoder gives the original back. A session's gain is what was removed from it.",
  Withheld:
    "In your own agent, a result that is still too large is saved whole, and the model gets a preview and can ask for more. None of such a result counts as removed.",
  Pointer: "A line that stands for lines which the model already has, and says where they are.",
  "Whole context":
    "All that a request held, the system prompt and tools too, as the provider counted it. The share is for each context at its fullest.",
  "All the text":
    "The results, with the prompts, replies and tool inputs that the files hold. Most transcripts lack the system prompt.",
  Summary:
    "When its context is full, an agent has a model sum up the conversation, and forgets the rest. A plugin sets old results aside instead, and keeps every word.",
  "(unpaired)":
    "A result whose call is not in the file, or was made by the model's own code. Headroom cannot tell what it is, and leaves it alone.",
};

export const TERMS = `<section class="card terms"><header><h2>Terms</h2></header><dl>${Object.entries(
  MEANINGS,
)
  .map(([term, meaning]) => `<div><dt>${term}</dt><dd class="muted">${meaning}</dd></div>`)
  .join("")}</dl></section>`;
