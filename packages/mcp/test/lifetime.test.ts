import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { runRelay } from "../src/index.ts";
import { node, relayed, request, wire } from "./support.ts";

/** Prints its pid, then ignores the end of input and SIGTERM. It gives up after a minute. */
const STUBBORN = `process.on("SIGTERM", () => {}); setTimeout(() => {}, 60_000); console.log(process.pid)`;
/** As npx does, runs the server as a child of its own. */
const launcher = (then = "") =>
  node(
    "-e",
    `require("child_process").spawn(process.execPath, ["-e", ${JSON.stringify(STUBBORN)}], { stdio: ["ignore", 1, 2] }); ${then}`,
  );

function startRelay(server) {
  const { command, args } = relayed(server);
  const relay = spawn(command, args);
  onTestFinished(() => void relay.kill());
  return { relay, status: once(relay, "exit").then(([code]) => code) };
}

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // Where nothing reaps orphans, as in many containers, a dead one keeps its pid.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

const expectGone = (pid) => expect.poll(() => isRunning(pid), { timeout: 5000 }).toBe(false);

test("a server's death ends the relay, with its last words and its status", async () => {
  const { relay, status } = startRelay(
    node("-e", `console.error("out of luck"); console.log("bye"); process.exitCode = 3`),
  );
  const [stdout, stderr] = await Promise.all([relay.stdout.toArray(), relay.stderr.toArray()]);
  expect([stdout.join(""), stderr.join(""), await status]).toEqual(["bye\n", "out of luck\n", 3]);
});

test("a slow client still gets all that the server wrote before it left", async () => {
  const relay = wire(
    node("-e", "for (let n = 0; n < 100; n++) console.log(String(n).padEnd(2000))"),
  );
  await new Promise((resolve) => setTimeout(resolve, 1500));
  for (let line = 0; line < 100; line++) expect(await relay.next()).toBe(line);
  expect(await relay.status).toBe(0);
});

test("a call under way is answered after the client's input ends", async () => {
  const relay = wire(node("-e", `setTimeout(() => console.log('{"id":1,"result":{}}'), 1300)`));
  relay.send(request(1, "tools/call", { name: "slow" }));
  expect(await relay.close()).toBe(0);
  expect(await relay.next()).toEqual({ id: 1, result: {} });
});

test("a command that does not exist is named", async () => {
  const relay = wire({ command: "headroom-test-no-such-server" });
  expect(await relay.status).toBe(127);
  expect(relay.logged).toEqual(["cannot start headroom-test-no-such-server: command not found"]);
});

test("arguments reach the server as text", async () => {
  const argument = `$HOME; "a b" *`;
  const relay = wire(node("-p", "JSON.stringify(process.argv[1])", argument));
  expect(await relay.next()).toBe(argument);
  await relay.status;
});

test.each([
  [{}, "a command or a url"],
  [{ command: "a", url: "http://127.0.0.1/" }, "a command or a url"],
  [{ url: "file:///server" }, "url must be"],
  [{ url: "http://127.0.0.1/", headers: { key: "a\r\nb: c" } }, "headers"],
  [{ ...node("-v"), maxChars: "many" }, "maxChars"],
])("%j is refused before anything starts", async (options, cause) => {
  await expect(runRelay(options)).rejects.toMatchObject({
    code: "INVALID_OPTIONS",
    message: expect.stringContaining(cause),
  });
});

describe.skipIf(process.platform === "win32")("no orphan is left", () => {
  test.each([
    ["closes its end", (relay) => relay.stdin.end(), 0],
    ["sends SIGTERM", (relay) => relay.kill("SIGTERM"), 143],
  ])("when the client %s", async (_, leave, expected) => {
    const { relay, status } = startRelay(launcher());
    const pid = Number(await once(relay.stdout, "data"));
    expect(isRunning(pid)).toBe(true);
    leave(relay);
    expect(await status).toBe(expected);
    await expectGone(pid);
  });

  test("when the client stops reading", async () => {
    const { relay, status } = startRelay(node("-e", "setInterval(console.log, 20, process.pid)"));
    const pid = Number.parseInt(await once(relay.stdout, "data"), 10);
    relay.stdout.destroy();
    expect(await status).toBe(0);
    await expectGone(pid);
  });

  test("when a launcher is killed while its child holds the pipe", async () => {
    const relay = wire(launcher(`process.stdin.on("data", () => process.kill(process.pid, 9))`));
    const pid = await relay.next();
    relay.send("die");
    expect(await relay.status).toBe(137);
    await expectGone(pid);
  });
});
