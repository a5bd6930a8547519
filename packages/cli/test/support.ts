import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const BIN = fileURLToPath(new URL("../bin/headroom.js", import.meta.url));
export const FIXTURES = fileURLToPath(new URL("../../../fixtures", import.meta.url));

const root = mkdtempSync(join(tmpdir(), "headroom-cli-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** A new folder that holds these files. Anything but text or bytes is written as JSON. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(root, "case-"));
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || Buffer.isBuffer(content);
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

/** A throw-away home, and nothing else of the developer's environment. */
export function environmentAt(home, more = {}) {
  const { PATH, HEADROOM_RESULTS_DIR } = process.env;
  return { PATH, HEADROOM_RESULTS_DIR, HOME: home, USERPROFILE: home, TMPDIR: root, ...more };
}

export function start(args, cwd = root, env = environmentAt(root)) {
  return spawn(process.execPath, [BIN, ...args], { cwd, env });
}

export async function finish(child) {
  const [bytes, stderr, [status]] = await Promise.all([
    buffer(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { bytes, stdout: bytes.toString(), stderr, status };
}

export function headroom(args, { input = "", cwd = root, env = undefined } = {}) {
  const child = start(args, cwd, env);
  child.stdin.on("error", () => {}).end(input);
  return finish(child);
}

export const fixtureCalls = (name) =>
  JSON.parse(readFileSync(join(FIXTURES, "sessions", `${name}.json`), "utf8")).calls;

const incident = fixtureCalls("api-incident");
/** Indented JSON that shrinks well. */
export const PRODUCTS = incident[0].output;
/** Too large to send, with one error in the middle. */
export const SERVER_LOG = incident.find((call) => call.input.command === "cat server.log").output;
/** A gutter-numbered read, which only a reference shrinks much. */
export const SOURCE = fixtureCalls("debug-loop")[4].output;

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
