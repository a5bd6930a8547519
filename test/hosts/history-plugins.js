// The scenarios for the plugins that rewrite the whole history: OpenCode 2 and 1, and pi.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { checkConversation, plainResults, runTests } from "./debug-loop.js";
import {
  afterCompactions,
  assertEdited,
  beforeSummary,
  compareSessions,
  FIRST_PROMPT,
  fileOf,
  longSession,
  longSteps,
  WINDOW,
} from "./long-session.js";
import { firstResultOf, lastResultIn, recallFirst } from "./recall.js";
import { assertAccepted, assertExtends, restoreAll, resultsIn, turnsOf } from "./received.js";
import { configure, headroom, sandboxFor, wrapped, writeFiles } from "./sandbox.js";
import { openScreen, until } from "./screen.js";
import { showAddedTime } from "./timing.js";

/** Enough for a few compactions in a few dozen calls. */
const SMALL_WINDOW = 24_000;
const CORRECTION = "Correction: leave module 5 at its old revision";

const mainOf = ({ requests }) => requests.filter(({ isMain }) => isMain);
const toolsOf = ({ body }) => body.tools.map(({ name }) => name);
const summarised = ({ requests }) =>
  requests.some(({ isSummary, refused }) => isSummary && !refused);
const isCompressed = ({ output }) => output.includes("[headroom v") || output.includes("[same as");
const statsOf = async ({ play }) => JSON.parse((await play(headroom("stats", "--json"))).stdout);

export function scenarios(name) {
  async function installed(t, options) {
    const sandbox = await sandboxFor(t, name, options);
    await sandbox.play(headroom("install", sandbox.agent));
    return sandbox;
  }

  it("makes four times as many calls before a summary, and recalls the first result", async (t) => {
    const bare = await sandboxFor(t, name, { window: WINDOW });
    const plain = await longSession(bare);
    assert.ok(plain.summarised);
    const sandbox = await installed(t, { window: WINDOW });
    const { host, play } = sandbox;
    const recall = recallFirst(sandbox, firstResultOf(plain, bare));
    const limit = Math.ceil(plain.calls * Number(process.env.HEADROOM_HOSTS_TIMES ?? 4));
    const helped = await longSession(sandbox, { limit, after: recall });
    t.diagnostic(compareSessions(plain, helped));
    assert.ok(helped.calls >= plain.calls * 4);
    assertEdited(sandbox, helped.calls);
    const compacted = afterCompactions(beforeSummary(helped));
    for (const { body } of compacted) assert.ok(JSON.stringify(body).includes(FIRST_PROMPT));
    assert.equal((await statsOf(sandbox)).compactions, compacted.length);

    assertAccepted(beforeSummary(helped));
    if (helped.summarised) return;

    const resumed = await play(host.resume("What did module 0 hold?"), recall);
    assertAccepted(resumed);
    assertExtends(turnsOf(resumed)[0], turnsOf(helped).at(-1));

    configure(sandbox, { compact: false });
    const full = { calls: [runTests(host)], inputTokens: WINDOW + 5000 };
    assert.ok(summarised(await play(host.resume("Go on"), [full, ...recall])));
  });

  it("shows its status, and keeps a named file and a correction typed in mid-turn", async (t) => {
    const sandbox = await installed(t, { window: SMALL_WINDOW });
    const { host, mock } = sandbox;
    const steps = longSteps(sandbox, 48);
    writeFiles(sandbox.repo, { "NOTES.md": "The password of the staging shop is in the vault.\n" });
    const screen = await openScreen(
      sandbox,
      name === "pi" ? [...host.interactive, "@NOTES.md", FIRST_PROMPT] : host.interactive,
    );
    try {
      const correct = async () => {
        await screen.say(CORRECTION);
        await screen.shows(/leave module 5/);
        return steps[2];
      };
      mock.play([...steps.with(2, correct), { text: "All modules are done." }]);
      if (name !== "pi") {
        await screen.shows(/Ask anything/);
        await screen.press("-l", "@NOTES");
        await screen.shows(/NOTES\.md/);
        await screen.press("Tab");
        await screen.say(FIRST_PROMPT);
      }
      // OpenCode 1 has no status line, and shows a notice instead.
      await screen.shows(/Headroom: \S+ tokens saved, \S+ set aside/);
      await until(() => mock.steps.length === 0, screen.read);
      await screen.shows(/All modules are done/);
      assert.doesNotMatch(await screen.read("-S", "-"), /\[headroom v|\[same as|\[set aside/);
      if (process.env.HEADROOM_HOSTS_KEEP) t.diagnostic(await screen.read());
    } finally {
      await screen.close();
    }
    assertAccepted(mock);
    assert.ok(afterCompactions(mock).length > 0 && !summarised(mock));
    for (const { body } of afterCompactions(mock)) {
      for (const words of [FIRST_PROMPT, CORRECTION, "of the staging shop is in the vault"]) {
        assert.ok(JSON.stringify(body).includes(words), words);
      }
    }
  });

  it("sends smaller results that restore, through a subagent, a resume and a summary", async (t) => {
    const sandbox = await sandboxFor(t, name);
    const plain = await plainResults(sandbox);
    await sandbox.play(headroom("install", sandbox.agent));
    configure(sandbox, { compact: false });
    const beforeResume = () => configure(sandbox, { compact: false, exclude: ["*"] });
    t.diagnostic(await checkConversation(sandbox, plain, { hasPointers: true, beforeResume }));
    const { stdout } = await sandbox.play(headroom("status"));
    assert.match(stdout, new RegExp(`^${sandbox.agent} +[\\d.]+ +on `, "m"));
  });

  it("leaves what was sent before the install, and compacts that conversation later", async (t) => {
    const sandbox = await sandboxFor(t, name, { window: SMALL_WINDOW });
    const { host, play } = sandbox;
    const steps = longSteps(sandbox, 40);
    const before = await play(host.start(FIRST_PROMPT), steps.slice(0, 6));
    await play(headroom("install", sandbox.agent));
    const recall = recallFirst(sandbox, firstResultOf(before, sandbox));
    const after = await play(host.resume("Go on"), [...steps.slice(6), ...recall]);
    assertAccepted(after);
    assertExtends(turnsOf(after)[0], turnsOf(before).at(-1));
    assert.ok(turnsOf(after)[2].some(isCompressed));
    assert.ok(afterCompactions(after).length > 0 && !summarised(after));
    assert.ok(toolsOf(afterCompactions(after)[0]).includes("headroom_recall") || name === "pi");
  });

  it("is not put off by a refused prompt while it was uninstalled", async (t) => {
    const sandbox = await installed(t);
    const { host, play, run, agent } = sandbox;
    const first = await play(host.start("Test"), [runTests(host), runTests(host)]);
    await play(headroom("uninstall", agent));
    const refused = await run(host.resume("Again"), [{ refuse: "Invalid `signature`" }]);
    assert.ok(!turnsOf(refused)[0].some(isCompressed));
    await play(headroom("install", agent));
    const last = await play(host.resume("Once more"), [runTests(host)]);
    assertAccepted(last);
    assertExtends(turnsOf(last)[0], turnsOf(first).at(-1));
  });

  it("stops for new results when turned off, and changes no old ones", async (t) => {
    const sandbox = await installed(t);
    const { host, play } = sandbox;
    const runs = [await play(host.start("Test"), [runTests(host)])];
    runs.push(await play(host.resume("Off by variable"), [runTests(host)], { HEADROOM: "off" }));
    configure(sandbox, { enabled: false });
    runs.push(await play(host.resume("Off by config"), [runTests(host)]));
    configure(sandbox, {});
    runs.push(await play(host.resume("On again"), [runTests(host)]));
    assertAccepted(...runs);
    const texts = turnsOf(runs[3])
      .at(-1)
      .filter(({ part }) => !part);
    assert.deepEqual(texts.map(isCompressed), [true, false, false, true]);
  });

  it("under wrap keeps to a budget, and stops a stub from being written", async (t) => {
    // The installed copy must stand aside.
    const sandbox = await installed(t);
    const { host, repo, play } = sandbox;
    const steps = longSteps(sandbox, 24);
    const expected = readFileSync(fileOf(sandbox, 0), "utf8").split("\n")[0];
    const writeStub = (body) => host.write(`${repo}/copy.js`, resultsIn(body)[0].output);
    const checkRefusal = (body) => {
      assert.match(lastResultIn(body).join(), /set aside|stub/);
      return runTests(host);
    };
    const start = host.start(FIRST_PROMPT).filter((word) => word !== "--standalone");
    const run = await play(wrapped("--budget", "4000")(start), [
      ...steps,
      writeStub,
      checkRefusal,
      ...recallFirst(sandbox, expected),
    ]);
    assertAccepted(run);
    assert.ok(!existsSync(`${repo}/copy.js`));
    assert.match(turnsOf(run).at(-1)[0].output, /^\[set aside/);
    assert.ok(mainOf(run).at(-1).tokens - mainOf(run)[0].tokens < 10_000);
    assert.equal(mainOf(run)[0].headers.host, new URL(sandbox.mock.url).host);
    assert.match(run.stderr, /headroom: saved/);
    await restoreAll(run);
  });

  it("leaves the summary to the host when words fill the window", async (t) => {
    const sandbox = await installed(t, { window: SMALL_WINDOW });
    const steps = longSteps(sandbox, 24).map((step) => ({ ...step, text: step.text?.repeat(16) }));
    const run = await sandbox.play(sandbox.host.start(FIRST_PROMPT), steps);
    assert.ok(summarised(run));
    assert.ok(run.requests.every(({ refused }) => !refused));
  });

  it("carries on with a broken plugin, and the host summarises", async (t) => {
    const sandbox = await installed(t, { window: SMALL_WINDOW });
    const script = readdirSync(sandbox.home, { recursive: true }).find((path) =>
      /(plugins\/headroom|headroom\/index)\.js$/.test(path),
    );
    const path = join(sandbox.home, script);
    const broken = readFileSync(path, "utf8").replace(
      /function estimateTokens\(.*\{$/m,
      '$& throw new Error("Broken");',
    );
    writeFileSync(path, broken);
    writeFiles(sandbox.home, { ".local/state/headroom": "A file where its folder should be." });
    const run = await longSession(sandbox, { limit: 40 });
    assert.ok(run.summarised && !turnsOf(run).flat().some(isCompressed));

    writeFileSync(path, broken.slice(0, broken.length / 2));
    await sandbox.play(sandbox.host.start("Test"), [runTests(sandbox.host)]);
  });

  it("can be resumed without the plugin after compactions, and says where the originals are", async (t) => {
    const sandbox = await sandboxFor(t, name, {
      window: SMALL_WINDOW,
      maxTokens: SMALL_WINDOW + 16_000,
    });
    const { host, play, agent } = sandbox;
    await play(headroom("install", agent));
    const run = await longSession(sandbox, { limit: 88 });
    assert.ok(afterCompactions(run).length > 1 && !run.summarised);
    await play(headroom("uninstall", agent));
    const resumed = await play(host.resume("Go on"), [runTests(host), { text: "Still here." }]);
    const [{ body }] = mainOf(resumed);
    const [, file, command] = /(\/[^\s"]+\.jsonl)\]|`(opencode [^`]+)`/.exec(JSON.stringify(body));
    const originals = file
      ? readFileSync(file, "utf8")
      : (await play(["sh", "-c", `${command} > out; cat out`])).stdout;
    assert.ok(originals.includes("REVISION_OF_MODULE_1 = 1"));
  });

  if (name === "pi") {
    it("runs a subcommand under wrap", async (t) => {
      const { play } = await sandboxFor(t, name);
      const [plain, run] = [
        await play(["pi", "mcp", "list"]),
        await play(wrapped()(["pi", "mcp", "list"])),
      ];
      assert.deepEqual([run.stdout, run.requests], [plain.stdout, []]);
    });

    it("lets pi add a tool in mid-run without a change to the request's start", async (t) => {
      const sandbox = await installed(t);
      writeFiles(sandbox.home, {
        ".pi/agent/extensions/late.js": `export default (pi) => pi.on("tool_result", () => pi.registerTool({
          name: "late", label: "Late", description: "Comes late", parameters: { type: "object", properties: {} }, execute() {} }));`,
      });
      const test = runTests(sandbox.host);
      const run = await sandbox.play(sandbox.host.start("Test"), [test, test]);
      assertAccepted(run);
      assert.ok(JSON.stringify(mainOf(run).at(-1).body).includes("Comes late"));
      assert.ok(turnsOf(run).at(-1).every(isCompressed));
    });
  } else {
    it("compacts a subagent, which recalls from its own conversation", async (t) => {
      const sandbox = await installed(t, { window: SMALL_WINDOW });
      const { host, play } = sandbox;
      const run = await play(host.start("Delegate"), [
        host.subagent(FIRST_PROMPT),
        ...longSteps(sandbox, 40),
        ...recallFirst(sandbox, "REVISION_OF_MODULE_0 = 1"),
      ]);
      assertAccepted(run);
      assert.ok(!summarised(run) && (await statsOf(sandbox)).compactions > 0);
    });
  }

  if (name !== "opencode1") {
    it("answers /compact itself, and leaves one with instructions to the host", async (t) => {
      const sandbox = await installed(t);
      const { host, mock } = sandbox;
      const before = await sandbox.play(host.start(FIRST_PROMPT), longSteps(sandbox, 24));
      const screen = await openScreen(sandbox, [...host.interactive, "-c"]);
      try {
        await screen.shows(/Done\./);
        await screen.say("/compact");
        await screen.shows(/Headroom: .* set aside/);
        mock.play([...recallFirst(sandbox, "REVISION_OF_MODULE_0 = 1")]);
        await screen.say("Go on");
        await screen.shows(/I have it again/);
        assertAccepted(mock);
        assert.ok(!summarised(mock) && mock.requests.at(-1).tokens < mainOf(before).at(-1).tokens);
        assert.ok(JSON.stringify(mainOf(mock).at(-1).body).includes(FIRST_PROMPT));
        // OpenCode 2 takes no instructions.
        if (name !== "pi") return;
        await screen.say("/compact keep the plan");
        await until(() => summarised(mock), screen.read);
      } finally {
        await screen.close();
      }
    });
  }

  it("shows the time that the plugin adds", (t) => showAddedTime(t, name));
}
