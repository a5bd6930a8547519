import { resolveReferences } from "@headroom/output-delta";
import { describe, expect, it } from "vitest";
import { code, range } from "../../../test/support/samples.ts";
import { bash, lastText, refer } from "./support.ts";

const text = (seed) => code(30, seed).join("\n");
const pause = bash("", "true");
const nameIn = (sent) => /same as (?:the whole result of )?(.*?), \d+ lines from/.exec(sent)?.[1];

/** The name of the first call, in the answer to a last one that gives the same text. */
function nameOfFirst(tool, ...inputs) {
  const last = inputs.length - 1;
  const calls = inputs.map((input, at) => ({ tool, input, output: text(at % last) }));
  return nameIn(lastText(calls));
}

describe("a name fits one earlier call", () => {
  const kubectl = (context) => ({
    command: `kubectl --namespace payments-backend get configmap settings --context ${context}`,
  });
  const script = (file) =>
    `const r = await tools.exec_command({cmd:"sed -n '1,40p' ${file}"}); text(r.output);`;
  const page = (page) => ({ owner: "shop", repo: "api", page });

  it.each([
    [
      'Bash "kubectl --namespace…settings --context prod"',
      "Bash",
      ...["prod", "staging", "dr"].map(kubectl),
    ],
    ['Bash "kubectl --namespace…settings --context prod"', "Bash", ...["prod", "dr"].map(kubectl)],
    [
      `last exec "sed -n '1,40p' src/price.js"`,
      "exec",
      ...["src/price.js", "deploy.yaml", "src/price.js"].map(script),
    ],
    [
      "Read /src/cart/index.ts",
      "Read",
      ...["cart", "shop", "lib"].map((dir) => ({ path: `/src/${dir}/index.ts` })),
    ],
    [
      'Read "a.ts…offset 100"',
      "Read",
      { path: "a.ts", offset: 100 },
      { path: "a.ts", limit: 100 },
      { path: "b.ts" },
    ],
    [
      'Read a.ts without "offset"',
      "Read",
      { path: "a.ts" },
      { path: "a.ts", offset: 5 },
      { path: "b.ts" },
    ],
    ["earlier Read a.ts", "Read", { path: "a.ts" }, { path: "a.ts", offset: 5 }],
    [
      'Bash "cd app && npm test" without "--watch"',
      "Bash",
      ...["cd app && npm test", "cd app && npm test --watch", "make"].map((command) => ({
        command,
      })),
    ],
    [
      'Bash "diff old new"',
      "Bash",
      ...["diff old new", "diff new old", "make"].map((command) => ({ command })),
    ],
    ['issues "owner shop…page 1"', "issues", page(1), page(10), page(2)],
    ['status without "all"', "status", undefined, { all: true }, { id: 1 }].with(
      0,
      'earlier status without "all"',
    ),
  ])("%s", (name, tool, ...inputs) => expect(nameOfFirst(tool, ...inputs)).toBe(name));

  it("by what it did, and not by its description or its time limit", () => {
    const run = (description, timeout) => ({ command: "mise run test", description, timeout });
    expect(
      nameOfFirst("Bash", run("Run tests", 120000), run("Run again", 9), { command: "ls" }),
    ).toBe('2nd last Bash "mise run test"');
  });

  it("among hundreds that start alike", () => {
    const others = range(300, (at) => bash("", `kubectl get pod web-${at}`));
    const calls = [bash(text(0), "kubectl get pod db-0"), ...others, bash(text(0), "make")];
    expect(nameIn(lastText(calls))).toContain("db-0");
  });

  it("or the lines are sent, where only punctuation sets two calls apart", () => {
    expect(
      nameOfFirst("Bash", { command: "a | b" }, { command: "a; b" }, { command: "c" }),
    ).toBeUndefined();
  });

  it("or the lines are sent, where an input is not data", () => {
    expect(nameOfFirst("Bash", { size: 1n }, { command: "c" })).toBeUndefined();
  });
});

describe("identical calls are counted back", () => {
  const make = (output, more) => bash(output, "make", more);
  it.each([
    ["other text", [make(text(1))], "2nd last"],
    ["no text", [make(""), make("")], "3rd last"],
    ["two texts", [make("Output:"), make(text(1), { part: 1 })], "2nd last"],
    ["other calls", [bash(text(1), "ls")], "last"],
  ])("past an answer of %s", (_, between, order) => {
    const calls = [make(text(0)), ...between, pause, make("Output:"), make(text(0), { part: 1 })];
    expect(nameIn(lastText(calls))).toBe(`${order} Bash "make"`);
  });

  it("whatever the order of an input's keys", () => {
    const inputs = [{ a: "x", b: "y" }, { b: "y", a: "x" }, { c: "z" }];
    expect(nameOfFirst("get", ...inputs)).toBe('2nd last get "a x…b y"');
  });
});

it("resolves alike with calls from before the history began", () => {
  const calls = [bash(text(0), "cat a.ts"), bash(text(0), "cat b.ts")];
  const sent = refer(calls).map(({ text }, at) => ({ ...calls[at], output: text }));
  const older = [bash(text(1), "cat a.ts"), bash(text(2), "head a.ts")];
  expect(resolveReferences([...older, ...sent]).at(-1)).toBe(text(0));
});

it("does not point into a call whose first text it never saw", () => {
  expect(refer([bash(text(0), "a", { part: 1 }), bash(text(0), "b")])[1].references).toEqual([]);
});

it("does not point into the call that it answers", () => {
  expect(
    refer([bash(text(0), "a"), bash(`${text(0)}\nmore`, "a", { part: 1 })])[1].references,
  ).toEqual([]);
});

it("points into the right one of a call's texts", () => {
  const [head, ...rest] = code(30);
  const parts = [bash([head, ...code(30, 1)].join("\n"), "a"), bash(text(0), "a", { part: 1 })];
  const { text: sent, references } = refer([...parts, bash(`${text(0)}\nmore`, "b")]).at(-1);
  expect(references).toMatchObject([{ callsBack: 1 }]);
  expect(sent).toContain(head);
  expect(sent).not.toContain(rest[10]);
  expect(refer([...parts, bash(text(0), "b")]).at(-1).text).not.toContain("whole result");
});
