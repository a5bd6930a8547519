// What a user's program does with the library. Each runtime runs it, and must give what Node gives.
import { compressMessages, restoreMessages } from "@headroom/messages";
import { createHeadroom, HeadroomError, memoryStore } from "headroom";

const jobs = Array.from({ length: 80 }, (_, id) => ({ id, name: `job ${id}`, state: "passed" }));
export const JOBS = JSON.stringify(jobs);
export const FILE = jobs.map(({ id }) => `export const é${id} = load(${id * 7919});\n`).join("");
export const LOG = Array.from({ length: 9000 }, (_, n) => `${(n ** 3).toString(36)} ${n}`).join(
  "\n",
);

const CALLS = [
  { id: "a", tool: "list_jobs", input: {}, output: JOBS },
  { id: "b", tool: "Read", input: { file_path: "jobs.js" }, output: FILE },
  { id: "c", tool: "Read", input: { file_path: "jobs.js" }, output: `// new\n${FILE}` },
];

export const HISTORY = CALLS.flatMap(({ id, tool, input, output }) => [
  { role: "assistant", content: [{ type: "tool_use", id, name: tool, input }] },
  { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: output }] },
]);

export async function useLibrary() {
  const headroom = createHeadroom({ store: memoryStore(), maxChars: 8000 });
  const session = headroom.session();
  const calls = [...CALLS, { id: "d", tool: "fetch_log", input: {}, output: LOG }];
  const results = await Promise.all(calls.map((call) => session.process(call)));
  const sent = results.map(({ text }) => text);
  const { messages } = await compressMessages(HISTORY);
  return {
    sent,
    restored: await headroom.restore(calls.map((call, at) => ({ ...call, output: sent[at] }))),
    page: await headroom.retrieve({ id: results[3].persisted.id, offset: 5000, limit: 2 }),
    badPage: await headroom.retrieve({ id: results[3].persisted.id, offset: "first" }),
    messages,
    restoredMessages: await restoreMessages(messages),
    refusal: refusalOf({ maxChars: "many" }),
  };
}

export function useDefaultStore() {
  return createHeadroom({ maxChars: 8000 }).session().process({ tool: "fetch_log", output: LOG });
}

function refusalOf(options) {
  try {
    createHeadroom(options);
  } catch (error) {
    return error instanceof HeadroomError && error.message;
  }
}
