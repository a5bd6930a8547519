import type { ToolCall } from "headroom";

/** A question whose answer follows from the original results. */
export interface Question {
  readonly kind: string;
  readonly text: string;
  readonly answer: string;
}

export interface Conversation {
  /** The calls that were made together, round by round. */
  readonly rounds: readonly (readonly ToolCall[])[];
  readonly questions: readonly Question[];
}

const WORDS = "anchor basket candle dragon engine forest garden harbor island jungle kettle".split(
  " ",
);
const word = (at: number): string => WORDS[(at * 7 + (at >> 3)) % WORDS.length]!;
const lines = (count: number, write: (at: number) => string): string[] =>
  Array.from({ length: count }, (_, at) => write(at));
const bash = (command: string, output: readonly string[]): ToolCall => ({
  tool: "Bash",
  input: { command },
  output: output.join("\n"),
});

/** Tab-indented code, in which no two functions are alike. */
function source(seed: number, functions: number): string[] {
  return lines(functions, (at) => {
    const [name, key] = [word(at + seed), word(at * 3 + seed)];
    const body = `\tif ${key}.count > ${at * 13 + seed} {\n\t\treturn ${name}.scale(${at * 7 + seed})\n\t}`;
    return `func ${name}${at + seed}(${key} Store) int {\n${body}\n\treturn ${key}.size + ${at + seed}\n}\n`;
  }).flatMap((text) => text.split("\n"));
}

function read(file_path: string, text: readonly string[], offset?: number): ToolCall {
  const output = text.map((line, at) => `${at + (offset ?? 1)}\t${line}`).join("\n");
  return { tool: "Read", input: offset ? { file_path, offset } : { file_path }, output };
}

function settings(context: string, seed: number): ToolCall {
  const command = `kubectl --namespace payments-backend get configmap settings --context ${context}`;
  return bash(
    command,
    lines(
      14,
      (at) => `${word(at)}-${word(at + 4)}-limit-${at}: ${(at + 3) * seed} per ${word(at + 1)}`,
    ),
  );
}

const duration = (test: number, run: number): string => String(((test + 3) * (run * 4 + 7)) % 89);
const testName = (at: number): string =>
  `${word(at)} keeps its ${word(at * 5 + 1)} in case ${at + 1}`;
const testRun = (run: number): ToolCall =>
  bash(
    "npm test",
    lines(26, (at) => `ok ${at + 1} - ${testName(at)} (${duration(at, run)} ms)`),
  );

const user = Object.fromEntries(
  lines(16, (at) => `${word(at)}_${at}`).map((key, at) => [key, `u${at * 7919}`]),
);
const reviews = (page: number): ToolCall =>
  bash(`gh api reviews?page=${page}`, [
    JSON.stringify(
      lines(9, String).map((_, at) => ({ id: page * 10 + at, state: word(at + page), user })),
    ),
  ]);

const job = (at: number): { id: number; name: string; status: string } => ({
  id: 4100 + at * 3,
  name: `${word(at)}-${at * 31}`,
  status: "passed",
});
const jobs = (stuck: number): ToolCall =>
  bash("ci jobs --json", [
    JSON.stringify(
      lines(90, String).map((_, at) => (at === stuck ? { ...job(at), status: "stuck" } : job(at))),
    ),
  ]);

/** Calls that reach every kind of reference, and those that are easy to mistake for each other. */
export function scriptedConversation(): Conversation {
  const [cart, shop, written] = [source(0, 12), source(100, 12), source(200, 6)];
  const status = (seed: number): ToolCall => ({
    ...settings("", seed),
    input: { command: "make status" },
  });
  const write = {
    tool: "Write",
    input: { file_path: "/repo/new.go", content: written.join("\n") },
    output: "Done.",
  };
  const rounds = [
    [settings("prod", 11), settings("staging", 17), settings("prod-eu", 19)],
    [settings("dr", 11), settings("qa", 19)],
    [read("/repo/cart/store.go", cart), read("/repo/shop/store.go", shop)],
    [read("/repo/cart/store.go", source(300, 5), 200)],
    [read("/repo/copy.go", ["// Copied.", ...shop.slice(7, 50), ...cart.slice(21, 63)])],
    [status(23)],
    [{ ...status(0), output: "" }],
    [status(29)],
    [testRun(0), jobs(-1), reviews(1)],
    [status(23)],
    [testRun(1), jobs(57), reviews(2)],
    [write],
    [read("/repo/new.go", written)],
    [bash("git diff", ["@@ -0,0 +1,28 @@", ...cart.slice(14, 42).map((line) => `+${line}`)])],
    [read("/repo/twice.go", [...source(400, 5), ...source(500, 2), ...source(400, 5)])],
    [bash("sed -n '201,228p' cart/store.go", source(300, 5).slice(1, 29))],
  ];
  const numberOf = (output: string): number =>
    rounds.flat().findLastIndex((call) => call.output === output) + 1;
  const [rerun, table, reply] = [testRun(1), jobs(57), reviews(2)].map(({ output }) =>
    numberOf(output),
  );
  const questions = [
    ...[2, 13, 19, 24].map((at) => ({
      kind: "new duration",
      text: `In result ${rerun}, how many ms did "${testName(at)}" take?`,
      answer: duration(at, 1),
    })),
    ...[57, 58, 12].map((at) => ({
      kind: "diff",
      text: `In result ${table}, what is the status of the job with the id ${job(at).id}?`,
      answer: at === 57 ? "stuck" : "passed",
    })),
    ...Object.entries(user)
      .filter((_, at) => at % 7 === 1)
      .map(([key, answer]) => ({
        kind: "definition",
        text: `In result ${reply}, what is user.${key} of the review with the id 23?`,
        answer,
      })),
  ];
  return { rounds, questions };
}
