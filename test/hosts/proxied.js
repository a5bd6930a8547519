import { it } from "node:test";
import { checkConversation, plainResults } from "./debug-loop.js";
import { sandboxFor, wrapped } from "./sandbox.js";

export function scenarios(name) {
  it("results are smaller and restore, through a subagent, a resume and a summary", async (t) => {
    const sandbox = await sandboxFor(t, name);
    const plain = await plainResults(sandbox);
    t.diagnostic(await checkConversation(sandbox, plain, { launch: wrapped(), hasPointers: true }));
  });
}
