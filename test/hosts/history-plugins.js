import { it } from "node:test";
import { checkConversation, plainResults } from "./debug-loop.js";
import { headroom, sandboxFor } from "./sandbox.js";

export function scenarios(name) {
  it("results are smaller and restore, through a subagent, a resume and a summary", async (t) => {
    const sandbox = await sandboxFor(t, name);
    const plain = await plainResults(sandbox);
    await sandbox.play(headroom("install", sandbox.agent));
    t.diagnostic(await checkConversation(sandbox, plain, { hasPointers: true }));
  });
}
