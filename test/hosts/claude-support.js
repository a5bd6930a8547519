import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { resultsIn } from "./received.js";
import { headroom, sandboxFor } from "./sandbox.js";

/** Time for the host to take a line from its standard input. */
const TYPING_MS = 500;

export const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

export const WITH_PICTURE = [
  { type: "text", text: "It should look like this" },
  { type: "image", source: { type: "base64", media_type: "image/png", data: PIXEL } },
];

/** Files that the host attaches to messages, where a mod does not see them. */
export const ATTACHED_FILES = {
  "CLAUDE.md": "The project's own rules.",
  "src/CLAUDE.md": "The rules of the folder src.",
  "notes.txt": "A file that was named in the prompt.",
  "shot.png": Buffer.from(PIXEL, "base64"),
  ".claude/skills/style/SKILL.md":
    "---\nname: style\ndescription: Style\n---\nThe skill's own text.",
};

export const recall = (input) => ({ tool: "mcp__headroom__headroom_recall", input });
export const stubIdOf = (stub) => stub.match(/aside-[\w-]+/)[0];

/** Every string in a request's messages, unescaped. */
export function textOf({ messages }) {
  const strings = (value) =>
    typeof value === "object" ? Object.values(value ?? {}).flatMap(strings) : [value];
  return strings(messages).join("\n");
}

/** The request's last result holds this text exactly, but for the white space that the host trims. */
export function assertRecalled(body, original) {
  const { output } = resultsIn(body).at(-1);
  assert.ok(original.length > 1000 && output.includes(original.trimEnd()), output);
}

export async function installed(t, options) {
  const sandbox = await sandboxFor(t, "claude", options);
  await sandbox.play(headroom("install", "claude"));
  return sandbox;
}

/** Plays one turn. `stepsFor` is given a function with which the user types during it. */
export async function converse({ repo, env, mock }, prompt, stepsFor) {
  const streams = ["--input-format", "stream-json", "--output-format", "stream-json", "--verbose"];
  const args = ["--permission-mode", "default", "--allowedTools", "Skill", "-p", ...streams];
  const child = spawn("claude", args, {
    cwd: repo,
    env,
    stdio: ["pipe", "ignore", "inherit"],
    timeout: 300_000,
  });
  const say = (content) => {
    child.stdin.write(`${JSON.stringify({ type: "user", message: { role: "user", content } })}\n`);
    return sleep(TYPING_MS);
  };
  const from = mock.requests.length;
  mock.play([...stepsFor(say), () => void child.stdin.end()]);
  await say(prompt);
  assert.deepEqual([(await once(child, "close"))[0], mock.steps.length], [0, 0]);
  return { requests: mock.requests.slice(from) };
}
