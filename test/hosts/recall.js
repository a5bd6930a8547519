// The model gets the long session's first result back, knowing only a few words of it.
import assert from "node:assert/strict";
import { resultsIn } from "./received.js";

const WORDS = "REVISION_OF_MODULE_0 = 1";

/** The texts of the newest result in a request. */
export function lastResultIn(body) {
  const results = resultsIn(body);
  return results.filter(({ id }) => id === results.at(-1).id).map(({ output }) => output);
}

/** The last text of the first result in a run without Headroom, and without this run's folder. */
export function firstResultOf({ requests }, { root }) {
  const { body } = requests.find(({ isMain, body }) => isMain && resultsIn(body).length > 0);
  return withoutRoot(lastResultIn(body).at(-1), root);
}

const withoutRoot = (text, root) =>
  text.replaceAll(root, "").replace(/^(Chunk ID|Wall time|Original token count).*\n/gm, "");

/** Steps that search for the first result, recall it by its id, and check that it is `expected`. */
export function recallFirst({ host, root }, expected) {
  const { recall = (input) => ({ tool: "headroom_recall", input }) } = host;
  return [
    recall({ search: WORDS }),
    // The newest hit comes first.
    (body) =>
      recall({
        id: lastResultIn(body)
          .join("\n")
          .match(/aside-\w+/g)
          .at(-1),
      }),
    (body) => {
      const recalled = withoutRoot(lastResultIn(body).join("\n"), root);
      assert.ok(recalled.includes(expected.trimEnd()), `recall gave:\n${recalled}`);
      return { text: "I have it again." };
    },
  ];
}
