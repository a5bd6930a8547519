import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sqlite from "node-sqlite3-wasm";
import { folderWith } from "../../cli/test/support.ts";
import { createReport, readSessions } from "../src/index.ts";

export { FIXTURES, fixtureCalls, folderWith, SERVER_LOG, SOURCE } from "../../cli/test/support.ts";

export const RECORDED = fileURLToPath(new URL("recorded", import.meta.url));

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

/** OpenCode's recorded database, left open so that its rows are in the write-ahead log alone. */
export function openDatabase(path) {
  const database = new sqlite.Database(path);
  database.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL");
  database.exec(`BEGIN; ${readFileSync(join(RECORDED, "opencode.sql"), "utf8")} COMMIT`);
  return database;
}

export async function read(files, paths = Object.keys(files)) {
  const problems = [];
  const onProblem = (problem) => problems.push(problem);
  return { sessions: await readSessions(paths, { cwd: folderWith(files), onProblem }), problems };
}

export async function measure(files, options = {}) {
  const results = [];
  const onResult = (result) => results.push(result);
  const cwd = folderWith(files);
  return {
    report: await createReport(["."], { cwd, onResult, onProblem() {}, ...options }),
    results,
  };
}

export const outputsOf = ({ sessions }) =>
  sessions.map(({ calls }) => calls.map((call) => call.output));
