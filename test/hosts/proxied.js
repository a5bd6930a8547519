// The scenarios for the agents that `wrap` puts behind a proxy: Codex and Gemini CLI.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { companyNetwork } from "./company-network.js";
import { checkConversation, plainResults, runTests } from "./debug-loop.js";
import {
  afterCompactions,
  assertEdited,
  compareSessions,
  FIRST_PROMPT,
  longSession,
  WINDOW,
} from "./long-session.js";
import { startMockModel } from "./mock-model.js";
import { firstResultOf, recallFirst } from "./recall.js";
import { assertExtends, restoreAll, turnsOf } from "./received.js";
import { sandboxFor, wrapped, writeFiles } from "./sandbox.js";

const wrap = wrapped();
const withBudget = wrapped("--budget", "15000");

export function scenarios(name) {
  it("sends smaller results that restore, through a resume and a summary", async (t) => {
    const sandbox = await sandboxFor(t, name);
    const plain = await plainResults(sandbox);
    t.diagnostic(await checkConversation(sandbox, plain, { launch: wrap, hasPointers: true }));
  });

  it("leaves what was sent before wrap as it was", async (t) => {
    const { host, play } = await sandboxFor(t, name);
    const runs = [
      await play(host.start("Test"), [runTests(host)]),
      await play(wrap(host.resume("Again")), [runTests(host)]),
      await play(wrap(host.resume("Once more")), [runTests(host)], { HEADROOM: "off" }),
    ];
    assertExtends(turnsOf(runs[1])[0], turnsOf(runs[0]).at(-1));
    assertExtends(turnsOf(runs[2])[0], turnsOf(runs[1]).at(-1));
    const changed = (await restoreAll(...runs)).map(({ output, original }) => output !== original);
    assert.deepEqual(changed, [false, true, false]);
  });

  it("reaches its API through the company's proxy and certificate, as without wrap", async (t) => {
    const { host, home, root, mock, play } = await sandboxFor(t, name);
    const { apiUrl, proxyUrl, certificateFile } = await companyNetwork(t, root, mock);
    const proxy = `HTTPS_PROXY=${proxyUrl}\n`;
    if (name === "codex") {
      const config = readFileSync(`${home}/.codex/config.toml`, "utf8");
      writeFiles(home, {
        ".codex/.env": proxy,
        ".codex/config.toml": config.replace(mock.url, apiUrl),
      });
    } else {
      writeFiles(home, { ".gemini/.env": proxy });
    }
    const env = {
      codex: { CODEX_CA_CERTIFICATE: certificateFile },
      gemini: { NODE_EXTRA_CA_CERTS: certificateFile, GOOGLE_GEMINI_BASE_URL: apiUrl },
    }[name];
    await play(host.start("Test"), [runTests(host)], env);
    const run = await play(wrap(host.start("Test")), [runTests(host)], env);
    assert.match(turnsOf(run).at(-1)[0].output, /\[headroom v/);
  });

  (name === "codex" ? codexScenarios : geminiScenarios)();
}

/** A second server, which must get no request. */
async function decoyFor(t) {
  const decoy = await startMockModel();
  t.after(decoy.close);
  return decoy;
}

function codexScenarios() {
  for (const mode of ["plain calls", "code mode"]) {
    async function codexFor(t) {
      const sandbox = await sandboxFor(t, "codex", { window: WINDOW });
      return mode === "code mode" ? inCodeMode(sandbox) : sandbox;
    }

    it(`with a budget makes twice as many calls before a summary, and recalls, in ${mode}`, async (t) => {
      const bare = await codexFor(t);
      const plain = await longSession(bare);
      assert.ok(plain.summarised);
      const sandbox = await codexFor(t);
      const { host, play } = sandbox;
      const recall = recallFirst(sandbox, firstResultOf(plain, bare));
      const limit = Math.ceil(plain.calls * Number(process.env.HEADROOM_HOSTS_TIMES ?? 2));
      const helped = await longSession(sandbox, { limit, launch: withBudget, after: recall });
      t.diagnostic(compareSessions(plain, helped));
      assert.ok(helped.calls >= plain.calls * 2);
      assertEdited(sandbox, helped.calls);
      for (const { body } of afterCompactions(helped)) {
        assert.ok(JSON.stringify(body).includes(FIRST_PROMPT));
      }

      const full = { calls: [runTests(host)], inputTokens: WINDOW + 5000 };
      const resumed = await play(withBudget(host.resume("Go on")), [
        ...recall.slice(0, 2),
        (body) => recall[2](body) && full,
        ...recall,
      ]);
      assertExtends(turnsOf(resumed)[0], turnsOf(helped).at(-1));
      const summary = resumed.requests.find(({ isSummary }) => isSummary);
      assert.ok(
        summary.tokens < WINDOW + 5000,
        `the request for a summary has ${summary.tokens} tokens`,
      );
    });
  }
}

/** With its default model, Codex has one tool, which runs a script that calls the others. */
function inCodeMode(sandbox) {
  const { host, home } = sandbox;
  const config = readFileSync(`${home}/.codex/config.toml`, "utf8");
  writeFiles(home, { ".codex/config.toml": config.replace(/^model = .*/, "") });
  const script =
    (make, field) =>
    (...args) => {
      const { tool, input } = make(...args);
      return {
        tool: "exec",
        input: `const r = await tools.${tool}(${JSON.stringify(input)}); text(r${field});`,
      };
    };
  const [read, shell] = [host.read, host.shell].map((make) => script(make, ".output"));
  return { ...sandbox, host: { ...host, read, shell, edit: script(host.edit, "") } };
}

function geminiScenarios() {
  it("refuses a budget", async (t) => {
    const { host, run } = await sandboxFor(t, "gemini");
    const { status, stderr, requests } = await run(withBudget(host.start("Hello")));
    assert.deepEqual([status, requests.length], [2, 0]);
    assert.match(stderr, /--budget.*recall tool/);
  });

  it("ignores a project's base URL where Gemini CLI would, and leaves the user's program alone", async (t) => {
    const { host, home, repo, mock, play } = await sandboxFor(t, "gemini");
    const decoy = await decoyFor(t);
    const settings = JSON.parse(readFileSync(`${home}/.gemini/settings.json`, "utf8"));
    writeFiles(home, {
      ".gemini/settings.json": JSON.stringify({ ...settings, advanced: { ignoreLocalEnv: true } }),
      ".gemini/.env": `GOOGLE_GEMINI_BASE_URL=${mock.url}\n`,
    });
    const output = "the same line of a log, again and again\n".repeat(200);
    const contents = [
      { role: "model", parts: [{ functionCall: { id: "own", name: "log", args: {} } }] },
      {
        role: "user",
        parts: [{ functionResponse: { id: "own", name: "log", response: { output } } }],
      },
    ];
    writeFiles(repo, {
      ".env": `GOOGLE_GEMINI_BASE_URL=${decoy.url}\n`,
      "own.js": `fetch(process.env.GOOGLE_GEMINI_BASE_URL + "/v1beta/models/own:generateContent",
        { method: "POST", body: ${JSON.stringify(JSON.stringify({ contents }))} });`,
    });
    const run = await play(wrap(host.start("Run it")), [host.shell("node own.js")], {
      GOOGLE_GEMINI_BASE_URL: undefined,
    });
    assert.equal(decoy.requests.length, 0);
    assert.deepEqual(run.requests.find(({ path }) => path.includes("/own:")).body, { contents });
    assert.match(run.stderr, /in 1 tool result/);
  });
}
