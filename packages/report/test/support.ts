export {
  FIXTURES,
  fixtureCalls,
  folderWith,
  headroom,
  SERVER_LOG,
  SOURCE,
} from "../../cli/test/support.ts";

export const jsonLines = (records) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join("");

/** The two lines that Claude Code writes for one call. */
export function claudeCall(id, output, fields = {}) {
  const use = { type: "tool_use", id, name: "Read", input: { file_path: `/project/${id}.ts` } };
  const result = { type: "tool_result", tool_use_id: id, content: output };
  return [
    { type: "assistant", ...fields, message: { role: "assistant", content: [use] } },
    { type: "user", ...fields, message: { role: "user", content: [result] } },
  ];
}
