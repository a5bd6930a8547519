import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { headroom } from "../../cli/test/support.ts";
import { excerptsOf } from "../src/check/excerpts.ts";
import { isRight, readAnswers } from "../src/check/prompt.ts";
import { factsIn } from "../src/check/questions.ts";
import { checkReading, formatCheck, planCheck, runCheck } from "../src/index.ts";
import { FIXTURES, folderWith } from "./support.ts";

const PATHS = ["sessions", "outputs"].map((name) => join(FIXTURES, name));
const plan = await planCheck(PATHS, { questions: 48, excerptChars: 8000 });

const sheet = (questions, fails = () => false) =>
  questions.map((each, at) => `${at + 1}: ${fails(each) ? "?" : each.answer}`).join("\n");

/** Each prompt with the right reply to it. */
const answerKey = ({ pairs }) =>
  Object.fromEntries(
    pairs.flatMap(({ raw, sent, questions }) => [raw, sent].map((p) => [p, sheet(questions)])),
  );

describe("the check command, with a stand-in for the model", () => {
  /** It knows every answer, unless a header in its prompt names the notation in its argument. */
  const STAND_IN = `
    const { readFileSync } = require("node:fs");
    const prompt = readFileSync(0, "utf8");
    const headers = prompt.match(/^\\[headroom v.*/gm) ?? [];
    const isLost = headers.some((header) => header.includes("| " + process.argv[2]));
    console.log(isLost ? "1: ?" : JSON.parse(readFileSync("key.json", "utf8"))[prompt]);`;

  const check = (flags, command, input = "") =>
    headroom(
      [
        "check",
        ...PATHS,
        "--questions",
        "48",
        "--excerpt-chars",
        "8000",
        ...flags,
        "--",
        ...command,
      ],
      { cwd: folderWith({ "key.json": answerKey(plan), "model.cjs": STAND_IN }), input },
    );
  const marks = async (...command) =>
    JSON.parse((await check(["--json", "--yes", "--jobs", "2"], command)).stdout);

  it("finds no loss in one that always knows, and states the uncertainty", async () => {
    const result = await marks(process.execPath, "model.cjs", "nothing");
    expect(result).toMatchObject({ questions: 48, raw: { right: 48 }, sent: { right: 48 } });
    expect(result.outcome).toBe("no loss seen");
    expect(result.verdict).toMatch(/between -3\.9 and \+3\.9 points/);
  });

  it("gives no verdict on one that never knows", async () => {
    const result = await marks("echo", "--json", "1: no idea");
    expect(result).toMatchObject({ outcome: "unknown", raw: { right: 0 }, sent: { right: 0 } });
    expect(result.questions).toBe(48);
  });

  it("names the notation that one fails on, and shows each miss beside the text", async () => {
    const { stdout, status } = await check([], [process.execPath, "model.cjs", "json"], "y\n");
    expect(status).toBe(0);
    expect(stdout).toMatch(/reads Headroom's text worse.*cluster in the notation "json"/);
    expect(stdout).toMatch(/^Miss in .*\n {2}Question .*\n {2}Expected .*\n.*right\n.*\n {2}│ \S/m);
  });

  it("says how much it would send, and sends nothing without a yes", async () => {
    const cwd = folderWith();
    const args = ["check", join(FIXTURES, "outputs"), "--questions", "6", "--", "touch", "ran"];
    const { status, stderr } = await headroom(args, { cwd });
    expect(stderr).toMatch(/\d+ prompts, about [\d,]+ tokens.*no tools.*nothing was sent/s);
    expect([status, existsSync(join(cwd, "ran"))]).toEqual([1, false]);
  });

  it("ends a command that hangs, with what it started, and marks nothing", async () => {
    const cwd = folderWith();
    const flags = ["--questions", "1", "--timeout", "1", "--jobs", "2", "--yes", "--json"];
    const command = ["sh", "-c", "sleep 60 & echo $! > pid; wait"];
    const args = ["check", join(FIXTURES, "outputs"), ...flags, "--", ...command];
    const { status, stdout } = await headroom(args, { cwd });
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      questions: 0,
      unanswered: 1,
      failures: [{ cause: "no reply within 1 s" }, { cause: "no reply within 1 s" }],
    });
    const stat = `/proc/${readFileSync(join(cwd, "pid"), "utf8").trim()}/stat`;
    expect(existsSync(stat) ? readFileSync(stat, "utf8") : ") Z").toContain(") Z");
  });
});

describe("a check's questions", () => {
  it("cover every notation in the recordings", () => {
    const asked = plan.pairs.flatMap(({ questions }) => questions.flatMap((q) => q.notations));
    expect(asked).toEqual(expect.arrayContaining(["json", "numbers", "part", "nested", "seen"]));
    expect(plan.uncovered).toEqual([]);
  });

  it("are the same in both versions, and give no answer away", () => {
    for (const { raw, sent, questions } of plan.pairs) {
      const [list, other] = [raw, sent].map((text) => text.slice(text.lastIndexOf("</result>")));
      expect(list).toBe(other);
      expect(sent.length).toBeLessThan(raw.length);
      const texts = questions.map(({ text }) => text).join("\n");
      for (const { answer } of questions)
        if (answer.length > 3) expect(texts).not.toContain(answer);
    }
  });

  it("are not asked twice of a result that came twice", async () => {
    const rows = Array.from({ length: 8 }, (_, at) => ({
      sku: `SKU-${at}`,
      qty: 1000 + at,
      note: "x".repeat(200),
    }));
    const calls = [0, 1, 2].map((at) => ({
      tool: "t",
      output: JSON.stringify(rows, null, at + 2),
    }));
    const cwd = folderWith({ "a.json": { calls } });
    const { pairs } = await planCheck(["."], { cwd, headroom: { references: false } });
    const texts = pairs.flatMap(({ questions }) => questions.map(({ text }) => text));
    expect([texts.length, new Set(texts).size]).toEqual([16, 16]);
  });

  it("start with the value that the agent copied, and change with the seed", async () => {
    const orders = Array.from({ length: 60 }, (_, at) => ({
      buyer: `buyer${at}@example.com`,
      order: `ORD-${7000 + at * 13}`,
      total: `$${at},500`,
    }));
    const calls = [
      { tool: "list_orders", input: {}, output: JSON.stringify(orders, null, 2) },
      { tool: "refund", input: { order: "ORD-7533" }, output: "Done." },
    ];
    const cwd = folderWith({ "chat.json": { calls } });
    const withSeed = async (seed) =>
      (await planCheck(["."], { cwd, seed, questions: 6 })).pairs[0].questions;
    const [first, second] = [await withSeed(1), await withSeed(2)];
    expect(first[0]).toMatchObject({
      text: 'In the object whose buyer is "buyer41@example.com", what is the value of order?',
      answer: "ORD-7533",
      wasCopied: true,
    });
    expect(second).not.toEqual(first);
  });

  it("never name a record or a line by a clue that fits two", () => {
    expect(factsIn('[{"id":"a1","n":1},{"id":"a1","n":2}]', []).map((f) => f.answer)).toEqual([
      "a1",
      "a1",
    ]);
    expect(factsIn("retrying the same\nretrying the same", [])[0]).toMatchObject({
      text: expect.stringMatching(/^How many lines/),
      answer: "2",
    });
  });

  it("are about JSON that was cut to size as JSON, with its numbers' spelling", () => {
    const output = `{"total": 2.50, "rows": [${Array(500).fill('{"n": 1e3}').join(", ")}], "z": 1}`;
    const [[cut]] = excerptsOf([{ tool: "t", output }], 50);
    expect(cut.output).toBe('{"total": 2.50, "rows": [{"n": 1e3}, {"n": 1e3}]}');
  });
});

describe("marking", () => {
  it("counts a prompt that fails in neither version, and says so", async () => {
    const key = answerKey(plan);
    const [{ sent, questions }] = plan.pairs;
    const result = await runCheck(plan, (prompt) => {
      if (prompt === sent) throw new Error("rate limited");
      return key[prompt];
    });
    const rest = 48 - questions.length;
    expect(result).toMatchObject({ questions: rest, sent: { right: rest }, misses: [] });
    expect(formatCheck(result)).toMatch(/Failed on the sent text .*: rate limited/);
  });

  it("gives up after four failures in a row", async () => {
    const result = await checkReading([join(FIXTURES, "outputs")], async () => "", {
      questions: 24,
    });
    expect(result.failures).toHaveLength(4);
    expect(result.verdict).toMatch(/^No verdict.*the reply is empty/);
  });

  it("points at plain where the misses lie in what it leaves out, and only there", async () => {
    const failing = (fails) =>
      runCheck(plan, (prompt) => {
        const { sent, questions } = plan.pairs.find((p) => [p.raw, p.sent].includes(prompt));
        return sheet(questions, (question) => prompt === sent && fails(question));
      });
    const onTemplates = await failing(({ notations }) => notations.includes("template"));
    expect(onTemplates).toMatchObject({ weakNotation: "template", plainWouldHelp: true });
    expect(onTemplates.verdict).toContain("--plain");
    const onNumbers = await failing(({ notations }) => notations.includes("numbers"));
    expect(onNumbers).toMatchObject({ weakNotation: "numbers", plainWouldHelp: false });
  });

  it("reads the last numbered line for each question, as models write them", () => {
    const reply = "Thinking:\n1. maybe x\n\n**1:** a\r\nQ2. b: c\n- 4) *.ts";
    expect(readAnswers(reply, 4)).toEqual(["a", "b: c", undefined, "*.ts"]);
  });

  it("forgives quotes and the width of white space, and nothing else", () => {
    expect(["`$28,000 a`", "$28,000   a"].map((x) => isRight(x, "$28,000 a"))).toEqual([
      true,
      true,
    ]);
    expect(["$28", "28,000 a", "$28,000 A"].some((x) => isRight(x, "$28,000 a"))).toBe(false);
  });

  it("refuses a size past its bound", async () => {
    await expect(planCheck(PATHS, { questions: 5000 })).rejects.toThrow(/"questions"/);
  });
});
