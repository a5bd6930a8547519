import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { HOSTS } from "./hosts.js";
import { commandOf, pathOf } from "./install-hosts.js";
import { startMockModel } from "./mock-model.js";
import { PROJECT } from "./project.js";

const CLI = fileURLToPath(new URL("../../packages/cli/bin/headroom.js", import.meta.url));
const TIME_LIMIT_MS = Number(process.env.HEADROOM_HOSTS_SECONDS ?? 300) * 1000;

/** The command line that runs this checkout's `headroom`. */
export const headroom = (...args) => [process.execPath, CLI, ...args];

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** Writes the project's Headroom config. */
export function configure({ repo }, config) {
  writeFiles(repo, { "headroom.config.json": JSON.stringify(config) });
}

/** Turns a host's command line into one that runs under `headroom wrap` with these options. */
export const wrapped =
  (...options) =>
  (command) =>
    headroom("wrap", ...options, "--", ...command);

/** A sandbox that is removed when the test `t` ends. */
export async function sandboxFor(t, name, options) {
  const sandbox = await createSandbox(name, options);
  t.after(sandbox.close);
  return sandbox;
}

/**
 * One host with a throw-away home, a project, a mock model, and nothing of our environment.
 * With `window`, the host summarises at about that many tokens. The other options are the mock's.
 */
export async function createSandbox(name, { window, ...model } = {}) {
  const host = HOSTS[name];
  const mock = await startMockModel(model);
  const root = realpathSync(mkdtempSync(join(tmpdir(), `headroom-${name}-`)));
  const [home, repo, temporary] = ["home", "repo", "tmp"].map((folder) => join(root, folder));
  mkdirSync(temporary);
  writeFiles(home, host.files(mock.url, repo, window));
  writeFiles(repo, PROJECT);
  const env = {
    HOME: home,
    TMPDIR: temporary,
    PATH: pathOf(name),
    LANG: "C.UTF-8",
    ...host.env(mock.url, window),
  };
  execFileSync("git", ["init", "--quiet"], { cwd: repo, env });

  /** Runs a command while the model plays `steps`; gives its output and the requests it made. */
  async function run([command, ...args], steps = [], moreEnv = {}) {
    // OpenCode 1 may end while it holds its lock for npm, and its next start then waits a minute.
    rmSync(join(home, ".local/state/opencode/locks"), { recursive: true, force: true });
    const from = mock.requests.length;
    mock.play(steps);
    const child = spawn(command, args, {
      cwd: repo,
      env: { ...env, PWD: repo, ...moreEnv },
      stdio: ["ignore", "pipe", "pipe"],
      timeout: TIME_LIMIT_MS,
    });
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    const unplayed = mock.steps.splice(0).length;
    return { status, stdout, stderr, unplayed, requests: mock.requests.slice(from) };
  }

  /** Like `run`, for a command that must succeed and take every step. */
  async function play(command, steps, moreEnv) {
    const outcome = await run(command, steps, moreEnv);
    const { status, unplayed, stdout, stderr } = outcome;
    const problem = `${command.join(" ")}: status ${status}, ${unplayed} steps left`;
    assert.ok(status === 0 && unplayed === 0, `${problem}\n${(stdout + stderr).slice(-2000)}`);
    return outcome;
  }

  function close() {
    mock.close();
    if (process.env.HEADROOM_HOSTS_KEEP) console.log(`Kept ${root}`);
    else rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  }
  return { name, agent: commandOf(name), host, mock, root, home, repo, env, run, play, close };
}
