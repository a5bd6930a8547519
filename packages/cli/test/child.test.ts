import { EventEmitter } from "node:events";
import { expect, it, onTestFinished, vi } from "vitest";
import { startChild } from "../src/child.ts";

/** What `cross-spawn` emits after `spawn`, which differs on Windows. */
const ending = vi.hoisted(() => ({ event: [] }));
vi.mock("cross-spawn", () => ({
  default() {
    const child = new EventEmitter();
    setImmediate(() => child.emit("spawn"));
    setImmediate(() => child.emit(...ending.event));
    return child;
  },
}));

it.each([
  [
    "a missing command, which cmd.exe reports once it has started",
    ["error", { code: "ENOENT" }],
    127,
  ],
  ["a signal for which the system has no number", ["exit", null, "SIGUNKNOWN"], 137],
  ["a status above 255", ["exit", 0xc000013a, null], 0xc000013a],
])("the status on Windows of %s", async (_, event, expected) => {
  const said = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  onTestFinished(() => {
    said.mockRestore();
    platform.mockRestore();
  });
  ending.event = event;
  expect(await (await startChild(["tool"], {}, [])).status).toBe(expected);
});
