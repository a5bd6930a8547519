import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { compressMessages, restoreMessages } from "../../packages/messages/dist/index.js";
import {
  ATTACHED_FILES,
  assertRecalled,
  converse,
  installed,
  PIXEL,
  recall,
  stubIdOf,
  textOf,
  WITH_PICTURE,
} from "./claude-support.js";
import { checkConversation, plainResults, runTests } from "./debug-loop.js";
import {
  afterCompactions,
  assertEdited,
  compareSessions,
  FIRST_PROMPT,
  fileOf,
  longSession,
  longSteps,
  WINDOW,
  writeModules,
} from "./long-session.js";
import { assertAccepted, resultsIn } from "./received.js";
import { configure, headroom, sandboxFor, wrapped, writeFiles } from "./sandbox.js";
import { showAddedTime } from "./timing.js";
import { countTokens } from "./tokens.js";

const CLEARED = "[Old tool result content cleared]";

const lastBody = ({ requests }) => requests.findLast(({ isMain }) => isMain).body;
const summarised = ({ requests }) => requests.some(({ isSummary }) => isSummary);
const times = (body, words) => textOf(body).split(words).length - 1;
const reads = (sandbox, count, from = 0) =>
  Array.from({ length: count }, (_, index) => sandbox.host.read(fileOf(sandbox, from + index)));

function transcriptOf({ home }) {
  const projects = join(home, ".claude/projects");
  return join(
    projects,
    readdirSync(projects, { recursive: true }).find((name) => /^[^/]+\/[^/]+\.jsonl$/.test(name)),
  );
}

/** A sandbox whose conversation has read twelve files, and was then compacted by the plugin. */
async function compacted(t, launch) {
  const sandbox = launch ? await sandboxFor(t, "claude") : await installed(t);
  const { host, play } = sandbox;
  const start = launch ?? ((command) => command);
  writeModules(sandbox, 24);
  const first = await play(start(host.start(FIRST_PROMPT)), reads(sandbox, 12));
  assert.ok(!summarised(await play(start(host.resume("/compact")))));
  const [{ output: original }] = resultsIn({
    messages: await restoreMessages(lastBody(first).messages),
  });
  return { ...sandbox, original };
}

/** The host clears nothing against a mock. So once the file `clear` exists, another mod shows ours a cleared first result. */
async function withClearing(t) {
  const sandbox = await installed(t);
  writeFiles(sandbox.home, {
    ".claude/skills/clear/.claude-plugin/plugin.json": '{ "name": "clear" }',
    ".claude/skills/clear/hooks/hooks.json": '{ "modules": ["./register.js"] }',
    ".claude/skills/clear/hooks/register.js": `export function register(on) {
        on("session.messages", async ($, e, next) => {
          const { value } = await next(e);
          if (e.as !== "api" || !(await $.fs.exists("clear"))) return { value };
          const copy = JSON.parse(JSON.stringify(value));
          copy.flatMap(({ content }) => content).find(({ type }) => type === "tool_result").content = "${CLEARED}";
          return { value: copy };
        });
      }`,
  });
  return sandbox;
}

export function scenarios(name) {
  it("results are smaller and restore, through a subagent, a resume and a summary", async (t) => {
    const sandbox = await sandboxFor(t, name);
    const plain = await plainResults(sandbox);
    await sandbox.play(headroom("install", name));
    configure(sandbox, { compact: false });
    t.diagnostic(await checkConversation(sandbox, plain, { hasPointers: true }));
  });

  it("makes four times as many calls before the first summary", async (t) => {
    const plain = await longSession(await sandboxFor(t, name, { window: WINDOW }));
    const sandbox = await installed(t, { window: WINDOW });
    const helped = await longSession(sandbox, { limit: plain.calls * 10 });
    t.diagnostic(compareSessions(plain, helped));
    assert.ok(helped.calls >= plain.calls * 4);
    const summaryAt = helped.requests.findIndex(({ isSummary }) => isSummary);
    const ours = {
      requests: summaryAt < 0 ? helped.requests : helped.requests.slice(0, summaryAt),
    };
    assertAccepted(ours);
    for (const { body } of afterCompactions(ours)) {
      assert.equal(times(body, FIRST_PROMPT), 1);
      await restoreMessages(body.messages);
    }
    assertEdited(sandbox, helped.calls);

    const found = await sandbox.play(sandbox.host.resume("Look back"), [
      recall({ search: "REVISION_OF_MODULE_0 = 1" }),
    ]);
    assert.match(resultsIn(lastBody(found)).at(-1).output, /module-0\.js/);
    const stats = JSON.parse((await sandbox.play(headroom("stats", "--json"))).stdout);
    assert.equal(stats.compactions, afterCompactions(ours).length);
  });

  it("keeps what the user said and the host attached, through each compaction", async (t) => {
    const sandbox = await installed(t, { window: WINDOW });
    const { host, repo } = sandbox;
    const turns = longSteps(sandbox, 200);
    writeFiles(repo, ATTACHED_FILES);
    const correction = "No, leave the tests of tier 7 alone";
    const run = await converse(sandbox, `${FIRST_PROMPT} @notes.txt`, (say) => [
      { tool: "Skill", input: { skill: "style" } },
      [host.read(`${repo}/shot.png`), host.read(`${repo}/price.js`)],
      turns[0],
      async () => say(correction).then(() => turns[1]),
      async () => say(WITH_PICTURE).then(() => turns[2]),
      ...turns.slice(3),
      recall({ search: "shot.png" }),
    ]);
    assertAccepted(run);
    assert.ok(!summarised(run));
    const after = afterCompactions(run);
    assert.ok(after.length >= 2);
    const before = run.requests[run.requests.indexOf(after[0]) - 1].body;
    const lasting = [
      FIRST_PROMPT,
      correction,
      WITH_PICTURE[0].text,
      "own rules.",
      "rules of the folder src",
      "named in the prompt",
      "skill's own text",
    ];
    for (const { body } of after) {
      for (const words of lasting) assert.ok(times(body, words) > 0, words);
      assert.equal(times(body, correction), 1);
    }
    const shot = resultsIn(before).find(({ input }) => input.file_path?.endsWith("shot.png"));
    const seen = await sandbox.play(host.resume("The picture"), [recall({ id: shot.id })]);
    assert.ok(JSON.stringify(lastBody(seen).messages.slice(-2)).includes(PIXEL));
    // A resumed conversation is still the small one.
    assert.ok(seen.requests[0].tokens < WINDOW);
  });

  it("recalls the first result after a compaction, a resume, a fork and the host's summary", async (t) => {
    const sandbox = await compacted(t);
    const { host, play, original } = sandbox;
    let id;
    const first = (body) => {
      id ??= stubIdOf(resultsIn(body)[0].output);
      return recall({ id });
    };
    const resumed = await play(host.resume("Recall"), [first]);
    assertAccepted(resumed);
    assertRecalled(lastBody(resumed), original);
    assertRecalled(
      lastBody(await play([...host.resume("Fork"), "--fork-session"], [first])),
      original,
    );

    assert.ok(summarised(await play(host.resume("/compact keep the plan"))));
    assertRecalled(lastBody(await play(host.resume("Recall"), [first])), original);
    assertRecalled(
      lastBody(await play(host.resume("Off"), [first], { HEADROOM: "off" })),
      original,
    );
  });

  it("keeps to a budget in mid-turn, and recalls in the same run", async (t) => {
    const sandbox = await sandboxFor(t, name);
    const { host, play } = sandbox;
    writeModules(sandbox, 40);
    let original;
    const steps = reads(sandbox, 40);
    const noteFirst = async ({ messages }) => {
      original = resultsIn({ messages: await restoreMessages(messages) })[0].output;
      return steps[1];
    };
    const look = host.shell("echo percent=$CLAUDE_AUTOCOMPACT_PCT_OVERRIDE.");
    const run = await play(wrapped("--budget", "8000")(host.start("Read")), [
      steps[0],
      noteFirst,
      ...steps.slice(2),
      look,
      () => recall({ id: stubIdOf(resultsIn(afterCompactions(sandbox.mock)[0].body)[0].output) }),
    ]);
    assertAccepted(run);
    assert.ok(!summarised(run));
    assert.match(run.stderr, /In \d+ compactions/);
    for (const { body } of run.requests) assert.ok(tokensOfResults(body) < 8000 * 1.5);
    assert.equal(resultsIn(lastBody(run)).at(-2).output, "percent=.");
    assertRecalled(lastBody(run), original);
  });

  it("tells the model when a pointer's base is cleared, and recall has the lines", async (t) => {
    const { host, repo, play } = await withClearing(t);
    const cat = host.shell(`cat ${repo}/price.js`);
    const run = await play(host.start("Read"), [
      cat,
      host.shell(`head -n 100 ${repo}/price.js`),
      host.shell("touch clear"),
      host.shell("true"),
      (body) => recall({ id: textOf(body).match(/head -n 100[^\n]*: id (\w+)/)?.[1] ?? "untold" }),
      host.shell("true"),
    ]);
    assertAccepted(run);
    const [, pointer, , , recalled] = resultsIn(lastBody(run));
    assert.match(pointer.output, /\[same as/);
    const lines = readFileSync(`${repo}/price.js`, "utf8").split("\n").slice(0, 100);
    assert.ok(recalled.output.includes(lines.join("\n").trim()), recalled.output);
    assert.equal(
      times(lastBody(await play(host.resume("Again"))), "no longer in this conversation"),
      1,
    );
  });

  it("tells of a base that was cleared between turns in the very next request", async (t) => {
    const { host, repo, play } = await withClearing(t);
    await play(host.start("Read"), [
      host.shell(`cat ${repo}/price.js`),
      host.shell(`head -n 100 ${repo}/price.js`),
    ]);
    writeFiles(repo, { clear: "" });
    const { requests } = await play(host.resume("Again"));
    assert.equal(times(requests[0].body, "no longer in this conversation"), 1);
  });

  it("saves within two points of compressMessages", async (t) => {
    const sandbox = await installed(t);
    const { messages } = lastBody(await longSession(sandbox, { limit: 64 }));
    const originals = await restoreMessages(messages);
    const [before, plugin, library] = [
      originals,
      messages,
      (await compressMessages(originals)).messages,
    ].map((it) => tokensOfResults({ messages: it }));
    const saved = (tokens) => 100 - (100 * tokens) / before;
    t.diagnostic(
      `the plugin saves ${saved(plugin).toFixed(1)}%, compressMessages ${saved(library).toFixed(1)}%`,
    );
    assert.ok(saved(plugin) > 20 && saved(library) - saved(plugin) <= 2);
  });

  it("refuses to write a stub into a file", async (t) => {
    const { host, repo, play } = await compacted(t);
    const write = (body) => host.shell(`cat > out.txt <<'END'\n${resultsIn(body)[1].output}\nEND`);
    const run = await play(host.resume("Write"), [write]);
    assert.ok(resultsIn(lastBody(run)).at(-1).isError);
    assert.ok(!readdirSync(repo).includes("out.txt"));
  });

  it("needs no more than a pointer to write a file that was read before a resume", async (t) => {
    const { host, repo, play } = await installed(t);
    const file = `${repo}/price.js`;
    const write = { tool: "Write", input: { file_path: file, content: "new" } };
    await play(host.start("Read"), [host.read(file)]);
    const run = await play(
      [...host.resume("Write"), "--allowedTools", "Write"],
      [write, host.read(file), write],
    );
    const [, attempt, again] = resultsIn(lastBody(run));
    t.diagnostic(
      `the write ${attempt.isError ? `is refused, and the new read has ${countTokens(again.output)} tokens` : "applies"}`,
    );
    assert.ok(!attempt.isError || countTokens(again.output) < 150, again.output);
    assert.equal(readFileSync(file, "utf8"), "new");
  });

  it("compacts a subagent only if it has recall", async (t) => {
    for (const [type, expected] of [
      ["general-purpose", false],
      ["reader", true],
    ]) {
      const sandbox = await installed(t);
      const { host, home, play } = sandbox;
      writeModules(sandbox, 12);
      writeFiles(home, {
        ".claude/agents/reader.md":
          "---\nname: reader\ndescription: Reads\ntools: Read\n---\nRead.",
      });
      const { tool, input } = host.subagent("Read them");
      const steps = reads(sandbox, 12);
      const ask = (body) =>
        expected ? steps[0] : recall({ id: stubIdOf(resultsIn(body)[0].output) });
      const run = await play(host.start("Delegate"), [
        { tool, input: { ...input, subagent_type: type } },
        ...steps.slice(0, -1),
        { calls: steps.slice(-1), inputTokens: host.fullContext },
        ask,
        (body) => ({ text: `Last: ${resultsIn(body).at(-1).output}` }),
      ]);
      assert.equal(summarised(run), expected);
      assert.match(textOf(lastBody(run)), /REVISION_OF_MODULE_0/);
    }
  });

  it("leaves the summary to the host when its script, its config or the transcript is damaged", async (t) => {
    const damages = {
      script: ({ home }) =>
        writeFiles(home, { ".claude/skills/headroom/hooks/register.js": "export function (" }),
      config: ({ repo }) => writeFiles(repo, { "headroom.config.json": "{ broken" }),
    };
    for (const [what, damage] of Object.entries({ ...damages, transcript() {} })) {
      const sandbox = await installed(t, { window: WINDOW });
      damage(sandbox);
      const turns = longSteps(sandbox, 110);
      const wipe = () => {
        if (what === "transcript") writeFileSync(transcriptOf(sandbox), "not JSON\n");
        return turns[30];
      };
      const run = await sandbox.play(sandbox.host.start("Go"), turns.with(30, wipe));
      assert.ok(summarised(run), what);
      assertEdited(sandbox, 110);
    }
  });

  it("resumes after uninstall, and without wrap, with text that says where the originals are", async (t) => {
    for (const launch of [undefined, wrapped()]) {
      const sandbox = await compacted(t, launch);
      await sandbox.play(headroom("uninstall", name));
      const run = await sandbox.play(sandbox.host.resume("Go on"), [runTests(sandbox.host)]);
      assertAccepted(run);
      assert.equal(times(lastBody(run), transcriptOf(sandbox)), 1);
      assert.match(readFileSync(transcriptOf(sandbox), "utf8"), /REVISION_OF_MODULE_0/);
    }
  });

  it("keeps what was sent when a conversation that began without it is resumed with wrap", async (t) => {
    const { host, repo, play } = await sandboxFor(t, name);
    const plain = await play(host.start("Read"), [host.read(`${repo}/price.js`), runTests(host)]);
    const run = await play(wrapped()(host.resume("Go on")), [runTests(host)]);
    assertAccepted(run);
    const results = resultsIn(lastBody(run));
    assert.deepEqual(results.slice(0, 2), resultsIn(lastBody(plain)));
    assert.ok(results[2].output.length < results[1].output.length);
  });

  it("adds little time to a result", (t) => showAddedTime(t, name));
}

function tokensOfResults(body) {
  return resultsIn(body).reduce((sum, { output }) => sum + countTokens(output), 0);
}
