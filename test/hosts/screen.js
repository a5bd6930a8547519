// A host on a real terminal, through tmux.
import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

const WAIT_MS = 60_000;
const POLL_MS = 100;

/** Waits until `check` gives something, and gives that. `describe` says what was seen instead. */
export async function until(check, describe) {
  for (const end = Date.now() + WAIT_MS; Date.now() < end; await sleep(POLL_MS)) {
    const found = await check();
    if (found) return found;
  }
  throw new Error(`Waited in vain: ${await describe()}`);
}

/** Starts a command on a terminal of the sandbox's own. Call `close` before the sandbox's. */
export async function openScreen({ root, repo, env }, command, { columns = 120, rows = 40 } = {}) {
  const options = { cwd: repo, env: { ...env, TERM: "xterm-256color" } };
  const tmux = async (...args) =>
    (await promisify(execFile)("tmux", ["-u", "-S", `${root}/tmux`, ...args], options)).stdout;
  await tmux("new-session", "-d", "-x", String(columns), "-y", String(rows), ...command);
  const read = (...flags) => tmux("capture-pane", "-p", ...flags);
  const shows = (pattern) =>
    until(
      async () => (await read()).match(pattern),
      async () => `${pattern} is not on the screen:\n${await read()}`,
    );
  return {
    read,
    shows,
    press: (...keys) => tmux("send-keys", ...keys),
    /** Types a line and sends it. */
    async say(line) {
      await tmux("send-keys", "-l", line);
      // Some hosts take an Enter that comes at once for part of a paste.
      await sleep(500);
      await tmux("send-keys", "Enter");
    },
    async close() {
      await tmux("kill-server").catch(() => {});
      // A host writes to its home as it ends.
      await sleep(1000);
    },
  };
}
