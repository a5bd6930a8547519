import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "node:test";
import { assertAsToolGave, checkConversation, debugLoop } from "./debug-loop.js";
import { checkBudget, checkUnderWay, configure, timeResults } from "./plugin-checks.js";
import { restoreAll } from "./received.js";
import { createSandbox, headroom } from "./sandbox.js";

const wrap = (command) => headroom("wrap", "--", ...command);

// A host's tests share one home and build on each other.
for (const name of process.argv.slice(2)) {
  describe(name, () => {
    const seesHistory = name === "opencode" || name === "pi";
    const hasPlugin = seesHistory || name === "claude";
    let sandbox;
    let plainRun;
    let plain;
    const check = async (t, options) =>
      t.diagnostic(await checkConversation(sandbox, plain, options));

    before(async () => {
      sandbox = await createSandbox(name);
    });
    afterEach(() => configure(sandbox, {}));
    after(() => sandbox.close());

    it("runs the debug loop without Headroom", async () => {
      plainRun = await debugLoop(sandbox);
      plain = await restoreAll(plainRun);
      assert.ok(plain.every(({ output, original }) => output === original));
    });

    if (hasPlugin) {
      it("install leaves alone what a conversation has already sent", async () => {
        await sandbox.play(headroom("install", name));
        await checkUnderWay(sandbox, plainRun);
        const { stdout } = await sandbox.play(headroom("status"));
        assert.match(stdout, new RegExp(`^${name} +[\\d.]+ +on +.*by plugin$`, "m"));
      });

      it("the plugin's results are smaller and restore, through a subagent, resume and compaction", (t) =>
        check(t, {
          hasPointers: seesHistory,
          beforeResume: () => configure(sandbox, seesHistory ? { exclude: ["*"] } : {}),
        }));
    }

    if (seesHistory) {
      it("a budget sets results aside, and the model gets one back", () => checkBudget(sandbox));
    } else if (hasPlugin) {
      it("so they are with references turned on", (t) => {
        configure(sandbox, { references: true });
        return check(t, { hasPointers: true });
      });
    }

    it("wrap's results are smaller and restore, through a resume and compaction", (t) =>
      check(t, { launch: wrap, hasPointers: true }));

    if (hasPlugin) {
      it("after uninstall, results arrive as the tool gave them", async () => {
        await sandbox.play(headroom("uninstall", name));
        assertAsToolGave(await restoreAll(await debugLoop(sandbox)), plain, "output");
      });

      it("shows the time that the plugin adds", async (t) => {
        const pair = [await createSandbox(name), await createSandbox(name)];
        t.after(() => pair.map(({ close }) => close()));
        await pair[0].play(headroom("install", name));
        const [on, off] = await timeResults(pair);
        const [added, withIt, without] = [on - off, on, off].map((ms) => ms.toFixed(1));
        t.diagnostic(`${name} adds ${added} ms to a median result (${without} → ${withIt} ms)`);
      });
    }
  });
}
