// Hours of work in small: reads, searches, edits and test runs, with a few words between them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { REAL_CODE } from "./install-hosts.js";
import { PROJECT } from "./project.js";
import { writeFiles } from "./sandbox.js";
import { countTokens } from "./tokens.js";

/** The count of tokens at which a host summarises. Small, to keep the session short. */
export const WINDOW = 60_000;
export const FIRST_PROMPT = "Raise every module's revision, and never touch the folder vendor";

const FILE_CHARS = 3000;
const CALLS_IN_A_ROUND = 8;
const FILES_IN_A_ROUND = 3;

/** The path of the session's nth file. Its first call reads file 0. */
export const fileOf = ({ repo }, index) => `${repo}/src/module-${index}.js`;

/** Writes files of real code, each with a line of its own to edit. */
export function writeModules({ repo }, count) {
  const code = readdirSync(REAL_CODE, { recursive: true })
    .filter((name) => name.endsWith(".js") && !name.includes("vendor"))
    .sort()
    .map((name) => readFileSync(join(REAL_CODE, name), "utf8"))
    .join("\n")
    .replace(/^.{200,}\n/gm, "");
  assert.ok(code.length >= count * FILE_CHARS);
  for (let index = 0; index < count; index++) {
    const slice = code.slice(index * FILE_CHARS, (index + 1) * FILE_CHARS);
    const lines = slice.slice(slice.indexOf("\n") + 1, slice.lastIndexOf("\n") + 1);
    writeFiles(repo, { [`src/module-${index}.js`]: `${revision(index, 1)}\n${lines}` });
  }
}

const revision = (index, number) => `export const REVISION_OF_MODULE_${index} = ${number};`;

// With these, words are about 7% of the session's tokens, as they are in recorded ones.
const plan = (index) =>
  `Module ${index} comes next. I will read it together with its two neighbours, since they share helpers and an edit in one may need the same edit in the others. Then I will list what they declare, so that I know who could depend on the revision. The folder vendor stays as it is, as you asked, and I will run the tests after every change instead of once at the end. If a test that passed before fails afterwards, I will undo the edit and tell you which case it was before I try anything else. So far there has been no need for that, and the work has gone module by module without a surprise.`;
const survey = (index) =>
  `I have now read modules ${index}, ${index + 1} and ${index + 2}. They are cut from the same source, so some functions begin in one file and end in the next, which makes them harder to follow than their size suggests. None of them seems to import another by name. Reading alone could miss a use in a long line or a comment, though, so I will search all three for their declarations and compare that list with what I have seen. If the revision turns up anywhere but on a first line, that place has to change in the same edit.`;
const finding = (index) =>
  `The revision of module ${index} is declared once, on its first line, and nothing in modules ${index + 1} or ${index + 2} reads it, so raising it cannot change how they behave. The failing cases of tier 7 were there before I began and belong to the prices, not to this work; I have left them for you to decide on, because the right discount is a matter of business and not of code. I will make the edit now, run the tests, and read the file again to see that only that one line has changed. The edit replaces the whole line, so that it cannot match a shorter number by accident.`;
const outcome = (index) =>
  `Module ${index} is at revision 2, and the rest of the file is as it was. The same three cases fail as before the edit, all of them in tier 7, so nothing new is broken. One more run will show that this result is steady and not an accident of ordering. After that I will go on with module ${index + FILES_IN_A_ROUND}, in the same way. For your review: each change is a single line, none touches behaviour, and they can be committed together or one at a time. I have not committed anything, since you did not ask for that.`;

/** The model's turns, one call each. */
export function longSteps(sandbox, count) {
  const { host, repo } = sandbox;
  const rounds = Math.ceil(count / CALLS_IN_A_ROUND);
  writeFiles(repo, PROJECT);
  writeModules(sandbox, rounds * FILES_IN_A_ROUND);
  const round = (_, number) => {
    const index = number * FILES_IN_A_ROUND;
    const [first, second, third] = [0, 1, 2].map((more) => fileOf(sandbox, index + more));
    const names = [0, 1, 2].map((more) => `src/module-${index + more}.js`).join(" ");
    const test = host.shell(`node test.js module-${index}`);
    return [
      { text: plan(index), calls: [host.read(first)] },
      { calls: [host.read(second)] },
      { calls: [host.read(third)] },
      { text: survey(index), calls: [host.shell(`grep -nE 'function|class|const' ${names}`)] },
      { text: finding(index), calls: [host.edit(first, revision(index, 1), revision(index, 2))] },
      { calls: [test] },
      { calls: [host.read(first)] },
      { text: outcome(index), calls: [test] },
    ];
  };
  return Array.from({ length: rounds }, round).flat().slice(0, count);
}

/**
 * Plays the session until the host asks for a summary, or for `limit` calls. Gives the run with
 * `calls`, the number made before that; `summarised`; and `wordShare`, the share of words in the
 * conversation at its largest. `launch` may put `headroom wrap` before the command, and `after`
 * holds steps for the model to take afterwards.
 */
export async function longSession(sandbox, options = {}) {
  const { limit = 400, launch = (command) => command, prompt = FIRST_PROMPT, after = [] } = options;
  const { host, mock, play } = sandbox;
  const from = mock.requests.length;
  const summarised = () => mock.requests.slice(from).some(({ isSummary }) => isSummary);
  const turns = longSteps(sandbox, limit);
  let calls = 0;
  const next = (body) => {
    if (calls < limit && !summarised()) {
      mock.steps.unshift(next);
      return turns[calls++];
    }
    mock.steps.unshift(...after);
    const step = mock.steps.shift();
    return typeof step === "function" ? step(body) : step;
  };
  const run = await play(launch(host.start(prompt)), [next]);
  const sizes = run.requests.filter(({ isMain }) => isMain).map(({ tokens }) => tokens);
  const words = turns.slice(0, calls).reduce((sum, { text = "" }) => sum + countTokens(text), 0);
  const wordShare = words / (Math.max(...sizes) - sizes[0]);
  return { ...run, calls, summarised: summarised(), wordShare };
}

/** Every edit among the session's first `calls` went through. */
export function assertEdited(sandbox, calls) {
  for (let round = 0; round < Math.floor(calls / CALLS_IN_A_ROUND); round++) {
    const index = round * FILES_IN_A_ROUND;
    assert.ok(readFileSync(fileOf(sandbox, index), "utf8").startsWith(revision(index, 2)));
  }
}

/** The first request after each compaction or summary: those smaller than the one before. */
export function afterCompactions({ requests }) {
  const main = requests.filter(({ isMain, refused }) => isMain && !refused);
  return main.filter(({ tokens }, index) => tokens < main[index - 1]?.tokens);
}

/** A run up to the host's first request for a summary. */
export function beforeSummary({ requests }) {
  const end = requests.findIndex(({ isSummary }) => isSummary);
  return { requests: end < 0 ? requests : requests.slice(0, end) };
}

/** One line of figures for the two arms. */
export function compareSessions(plain, helped) {
  const times = (helped.calls / plain.calls).toFixed(1);
  const end = helped.summarised ? "" : ", and no summary yet";
  const words = (plain.wordShare * 100).toFixed(1);
  return `calls before the first summary: ${plain.calls} without Headroom (${words}% words), ${helped.calls} with it (${times} times${end}; ${afterCompactions(beforeSummary(helped)).length} compactions)`;
}
