import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { configSchema } from "@headroom/agents/config";
import { createHeadroom, expand } from "headroom";
import { describe, expect, it } from "vitest";
import { expandOutputs } from "../src/expand-outputs.ts";
import {
  BIN,
  environmentAt,
  finish,
  fixtureCalls,
  folderWith,
  headroom,
  PRODUCTS,
  SERVER_LOG,
  start,
} from "./support.ts";

const TEST_RUN = fixtureCalls("debug-loop")[1].output;
const NOT_UTF8 = Buffer.concat([Buffer.from(PRODUCTS), Buffer.from([0xff, 0xe9])]);
const printing = (script) => ["--", process.execPath, "-e", script];

describe("the command", () => {
  it("has help with examples, and a version", async () => {
    const help = await headroom(["--help"]);
    expect(help).toMatchObject({ status: 0, stderr: "" });
    for (const name of [
      "compress",
      "expand",
      "run",
      "retrieve",
      "report",
      "mcp",
      "proxy",
      "wrap",
      "stats",
    ]) {
      expect(help.stdout.split("Examples:")[1]).toContain(`headroom ${name}`);
    }
    const { version } = JSON.parse(
      readFileSync(new URL("../package.json", import.meta.url), "utf8"),
    );
    expect((await headroom(["--version"])).stdout).toBe(`${version}\n`);
  });

  it.each([
    [[], "Usage:"],
    [["compres"], "Did you mean compress?"],
    [["compress", "--fast"], "unknown option '--fast'"],
    [["retrieve", "x", "--limit", "ten"], "whole number"],
    [["run", "--max-chars", "0", "--", "true"], '"maxChars" must be'],
    [["mcp"], "needs one server"],
    [["proxy", "--upstream", "nowhere"], "upstream must be"],
  ])("refuses %j with status 2", async (args, words) => {
    const { status, stdout, stderr } = await headroom(args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain(words);
  });

  it("takes a closed pipe quietly", async () => {
    const child = start(["compress"]);
    child.stdout.destroy();
    child.stdin.end(SERVER_LOG);
    child.stderr.on("data", (data) => expect.unreachable(String(data)));
    expect(await once(child, "close")).toEqual([0, null]);
  });
});

describe("compress and expand", () => {
  it.each([
    ["a BOM, CRLF and no last newline", `\uFEFF${TEST_RUN.replaceAll("\n", "\r\n").trimEnd()}`],
    ["a log too large to send", SERVER_LOG],
  ])("give back %s byte for byte", async (_, text) => {
    const compressed = await headroom(["compress", "in.log"], {
      cwd: folderWith({ "in.log": text }),
    });
    expect(compressed.stdout.length).toBeLessThan(text.length);
    expect(compressed.stdout).not.toContain("<persisted-output>");
    expect((await headroom(["expand"], { input: compressed.bytes })).stdout).toBe(text);
  });

  it("give back JSON as data, or exactly with --verbatim", async () => {
    const { stdout } = await headroom(["compress"], { input: PRODUCTS });
    expect(stdout.length).toBeLessThan(PRODUCTS.length / 2);
    const expanded = await headroom(["expand", "-"], { input: stdout });
    expect(JSON.parse(expanded.stdout)).toEqual(JSON.parse(PRODUCTS));
    const exact = await headroom(["compress", "--verbatim"], { input: PRODUCTS });
    expect((await headroom(["expand"], { input: exact.bytes })).stdout).toBe(PRODUCTS);
  });

  it("write what the library's expand reads, also for a file that has a block twice", async () => {
    const block = Array.from({ length: 30 }, (_, n) => `const limit${n} = load(${n * 7919});`);
    const input = [...block, ...block].map((line, at) => `${at + 1}\t${line}`).join("\n");
    const { stdout } = await headroom(["compress", "--verbatim"], { input });
    expect(stdout.length).toBeLessThan(input.length);
    expect(expand(stdout)).toBe(input);
  });

  it("keep an escaped half of a surrogate pair, which UTF-8 cannot carry", async () => {
    const value = { content: `${'a "quoted" line\n'.repeat(200)}\ud83d` };
    const { bytes } = await headroom(["compress"], { input: JSON.stringify(value) });
    expect(JSON.parse((await headroom(["expand"], { input: bytes })).stdout)).toEqual(value);
  });

  it.each([
    ["other bytes", NOT_UTF8],
    ["nothing", Buffer.alloc(0)],
    ["more than the limit", Buffer.alloc(32_500_000, "line\n")],
  ])("pass %s unchanged", async (_, input) => {
    const { bytes, status } = await headroom(["compress"], { input });
    expect([status, bytes.equals(input)]).toEqual([0, true]);
  });

  it("give back outputs that were joined, a preview among them", async () => {
    const headroom = createHeadroom({ references: false });
    const texts = [TEST_RUN.trimEnd(), SERVER_LOG, `${TEST_RUN}[headroom v1 #000000000]\n`];
    const sent = await Promise.all(
      texts.map((output) => headroom.session().process({ tool: "t", output })),
    );
    expect(sent.map(({ lossless }) => lossless)).toEqual([true, false, true]);
    expect(await expandOutputs(sent.map(({ text }) => text).join(""), headroom)).toBe(
      texts.join(""),
    );
  });

  it("name a missing file", async () => {
    expect(await headroom(["compress", "gone.txt"])).toMatchObject({
      status: 1,
      stderr: "headroom: gone.txt: no such file or directory\n",
    });
  });
});

describe("run", () => {
  const cwd = folderWith({
    products: PRODUCTS,
    binary: NOT_UTF8,
    log: SERVER_LOG,
    tests: TEST_RUN,
  });
  const print = (file) => `process.stdout.write(fs.readFileSync("${file}"));`;

  it("compresses each stream on its own, and keeps the status", async () => {
    const script = `${print("products")} console.error("it broke"); process.exitCode = 7`;
    const { stdout, stderr, status } = await headroom(["run", ...printing(script)], { cwd });
    expect([status, stderr]).toEqual([7, "it broke\n"]);
    expect(stdout.length).toBeLessThan(PRODUCTS.length / 2);
    const expanded = await headroom(["expand"], { input: stdout });
    expect(JSON.parse(expanded.stdout)).toEqual(JSON.parse(PRODUCTS));
  });

  it("passes on input, flags and bytes that are not text", async () => {
    const args = ["run", process.execPath, "-e", "process.stdin.pipe(process.stdout)"];
    expect((await headroom(args, { input: NOT_UTF8 })).bytes).toEqual(NOT_UTF8);
  });

  it("says why bytes that are not UTF-8 did not shrink", async () => {
    const { bytes, stderr } = await headroom(["run", "--", "cat", "binary"], { cwd });
    expect(bytes).toEqual(NOT_UTF8);
    expect(stderr).toContain("not UTF-8 text, so passed on unchanged");
  });

  it("ends with the command, and a process that it left still reaches the same streams", async () => {
    const folder = folderWith();
    const script = "(while [ ! -e go ]; do sleep 0.05; done; echo late; echo later >&2) & echo now";
    const child = start(["run", "--", "sh", "-c", script], folder);
    child.once("exit", () => writeFileSync(join(folder, "go"), ""));
    expect(await finish(child)).toMatchObject({
      stdout: "now\nlate\n",
      stderr: "later\n",
      status: 0,
    });
  });

  it("makes one result of two streams that go to one place", async () => {
    const script = `${print("tests")} console.error("it broke")`;
    const line = ["-c", '"$@" 2>&1', "-", process.execPath, BIN, "run", ...printing(script)];
    const { stdout } = await finish(spawn("sh", line, { cwd, env: environmentAt(cwd) }));
    expect(stdout.length).toBeLessThan(TEST_RUN.length);
    expect((await headroom(["expand"], { input: stdout })).stdout).toBe(`${TEST_RUN}it broke\n`);
  });

  it("leaves a printed file exact", async () => {
    const { bytes } = await headroom(["run", "--", "cat", "products"], { cwd });
    expect((await headroom(["expand"], { input: bytes })).stdout).toBe(PRODUCTS);
  });

  it("exits as a shell does when the command cannot start", async () => {
    expect((await headroom(["run", "--", "./gone"], { cwd })).status).toBe(127);
    expect((await headroom(["run", "--", "./products"], { cwd })).status).toBe(126);
  });

  it("passes a signal on, and still prints the output so far", async () => {
    const script = `console.log("so far"); process.kill(process.ppid, "SIGTERM"); setTimeout(() => {}, 30_000)`;
    const result = await finish(start(["run", ...printing(script)]));
    expect(result).toMatchObject({ status: 143, stdout: "so far\n" });
  });

  it("ends an endless command when the reader has gone", async () => {
    const child = start(["run", "--", "yes"]);
    child.stdout.destroy();
    child.stderr.resume();
    expect(await once(child, "close")).toEqual([141, null]);
  });

  it("saves what is too large, for retrieve and expand", async () => {
    const { stdout: preview } = await headroom(["run", ...printing(print("log"))], { cwd });
    expect(preview).toContain("<persisted-output>");
    const id = /Result id: (\w+)/.exec(preview)[1];
    const hits = await headroom(["retrieve", id, "--search", "status=500"]);
    expect(hits.stdout).toContain("POST /orders status=500");
    const lines = await headroom(["retrieve", id, "--offset", "3", "--limit", "1"]);
    const [, second, third, fourth] = SERVER_LOG.split("\n");
    expect([second, third, fourth].map((line) => lines.stdout.includes(line))).toEqual([
      false,
      true,
      false,
    ]);
    expect((await headroom(["expand"], { input: preview })).stdout).toBe(SERVER_LOG);
    expect(await headroom(["retrieve", "../../x"])).toMatchObject({ status: 1, stdout: "" });
  });
});

describe("headroom.config.json", () => {
  it("sets options, which flags override", async () => {
    const cwd = folderWith({
      "headroom.config.json": '\uFEFF{"$schema": "x",\r\n"maxChars": 9000}',
    });
    const options = { cwd, input: SERVER_LOG };
    expect((await headroom(["compress"], options)).stdout.length).toBeLessThan(9000);
    expect((await headroom(["compress", "--no-persist"], options)).stdout.length).toBeGreaterThan(
      50_000,
    );
  });

  it("is refused by name, with status 2", async () => {
    const cwd = folderWith({ "headroom.config.json": '{"maxChar": 1}' });
    expect(await headroom(["compress"], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('headroom: headroom.config.json: Unknown option "maxChar"'),
    });
  });

  it("has its schema shipped as a file", () => {
    const file = new URL("../headroom.config.schema.json", import.meta.url);
    expect(JSON.parse(readFileSync(file, "utf8"))).toEqual(configSchema);
  });
});
