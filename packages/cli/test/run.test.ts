import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Writable } from "node:stream";
import { createHeadroom, estimateTokens } from "headroom";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { expandOutputs } from "../src/expand-outputs.ts";
import { markAfter, splitAtMarks } from "../src/run/marks.ts";
import { PiecePrinter } from "../src/run/piece-printer.ts";
import { BIN, environmentAt, finish, folderWith, headroom, SERVER_LOG, start } from "./support.ts";

const RUN = [process.execPath, BIN, "run", "--"];
const LOG = 'for n in $(seq 200); do echo "2026-01-01T10:00:00Z INFO worker $n is ready"; done';
const SOON = { timeout: 30_000 };

function execute([program, ...args], cwd = folderWith(), more = {}) {
  const child = spawn(program, args, { cwd, env: environmentAt(cwd, more) });
  child.stdin.on("error", () => {}).end("one\ntwo\n");
  return finish(child);
}

/** What `headroom expand` does, without the time that it takes to start. */
async function expanded(output) {
  const pieces = splitAtMarks(Buffer.from(output)).map(String);
  return (await Promise.all(pieces.map((it) => expandOutputs(it, createHeadroom())))).join("");
}

describe("a script under run has the status and the output that it has without", () => {
  it.each([
    "set -e; echo warning > /dev/stderr; echo built > /dev/stdout",
    `${LOG} | tee /dev/stderr; exit 3`,
    "cat /dev/stdin; printf 'no line end'",
    "test -p /dev/stdout && echo a pipe; kill -TERM $$",
    `${LOG}; (sleep 0.6; echo late) &`,
  ])("%s", async (script) => {
    const shell = ["bash", "-c", '"$@"; exit $?', "-"];
    const asPipe = [
      "bash",
      "-c",
      'set -o pipefail; { bash -c "$0" 2>&3 | cat; } 3> >(cat >&2) 2>&-',
    ];
    const [direct, through] = await Promise.all([
      execute([...asPipe, script]),
      execute([...shell, ...RUN, "bash", "-c", script]),
    ]);
    expect([
      through.status,
      await expanded(through.stdout),
      await expanded(through.stderr),
    ]).toEqual([direct.status, direct.stdout, direct.stderr]);
  });

  it("and the same order, where both streams go to one place", async () => {
    const script = "echo a; echo b >&2; echo c; echo d > /dev/stderr";
    const { stdout } = await execute(["sh", "-c", '"$@" 2>&1', "-", ...RUN, "sh", "-c", script]);
    expect(stdout).toBe("a\nb\nc\nd\n");
  });
});

it.runIf(process.platform === "linux")(
  "a command gets the descriptors that run was given",
  async () => {
    const cwd = folderWith({ list: "listed\n" });
    const script = "echo three >&3; echo four >&4; cat <&8; cat $0";
    const line = '"$@" <(echo substituted) 3>&2 4>trace 8<list';
    const outcome = await execute(["bash", "-c", line, "-", ...RUN, "bash", "-c", script], cwd);
    expect(outcome).toMatchObject({
      stdout: "listed\nsubstituted\n",
      stderr: "three\n",
      status: 0,
    });
    expect(readFileSync(join(cwd, "trace"), "utf8")).toBe("four\n");
  },
);

it.each([
  ["HEADROOM=off", {}, { HEADROOM: "off" }],
  ['"enabled": false', { "headroom.config.json": { enabled: false } }, {}],
])("with %s, run leaves the output as it is", async (_, files, env) => {
  const command = ["sh", "-c", `${LOG}; exit 3`];
  const { stdout, status } = await execute([...RUN, ...command], folderWith(files), env);
  expect([stdout, status]).toEqual([(await execute(command)).stdout, 3]);
});

it("run loads no package twice, though it has looked at its pipes", async () => {
  const cwd = folderWith();
  const piped = ["sh", "-c", '"$@" 2>&1 | cat', "-", ...RUN, "sh", "-c", LOG];
  await execute(piped, cwd, { NODE_V8_COVERAGE: cwd });
  const [file] = readdirSync(cwd).filter((name) => name.startsWith("coverage"));
  const loaded = JSON.parse(readFileSync(join(cwd, file), "utf8")).result.map(({ url }) => url);
  expect(loaded.filter((url) => url.endsWith("/core/dist/index.js"))).toHaveLength(1);
});

describe("SIGINT reaches the command once", () => {
  const counter = `let count = 0;
    process.on("SIGINT", () => count++ || setTimeout(() => { console.log("got", count); process.exit(9); }, 400));
    require("fs").writeFileSync("ready", ""); setInterval(() => {}, 1000);`;
  const isReady = (cwd) => expect.poll(() => existsSync(join(cwd, "ready")), SOON).toBe(true);

  it.runIf(process.platform === "linux")("from Ctrl-C on a terminal", async () => {
    const cwd = folderWith({ "counter.cjs": counter });
    const line = `exec ${[...RUN, process.execPath].map((word) => `'${word}'`).join(" ")} counter.cjs`;
    const terminal = spawn("script", ["-qec", line, "/dev/null"], { cwd, env: environmentAt(cwd) });
    const outcome = finish(terminal);
    await isReady(cwd);
    terminal.stdin.write("\x03");
    const { stdout, status } = await outcome;
    expect([/got (\d+)/.exec(stdout)?.[1], status]).toEqual(["1", 9]);
  });

  it("when it is sent to run alone", async () => {
    const cwd = folderWith({ "counter.cjs": counter });
    const child = start(["run", "--", process.execPath, "counter.cjs"], cwd);
    await isReady(cwd);
    child.kill("SIGINT");
    expect(await finish(child)).toMatchObject({ stdout: "got 1\n", status: 9 });
  });
});

it("a command that stops at a prompt has its output printed, and expand joins the pieces", async () => {
  const child = start([
    "run",
    "--",
    "sh",
    "-c",
    `${LOG}; printf 'Go on? '; read reply; echo $reply`,
  ]);
  const chunks = [];
  child.stdout.on("data", (chunk) => chunks.push(chunk));
  await expect.poll(() => chunks.join(""), SOON).toMatch(/^\[headroom v.*Go on\? $/s);
  child.stdin.end("yes\n");
  await once(child, "close");
  const { stdout } = await headroom(["expand"], { input: chunks.join("") });
  expect(stdout).toBe(`${(await execute(["sh", "-c", LOG])).stdout}Go on? yes\n`);
});

it("the output of run restores after a shell has stripped its last line break", async () => {
  const { stdout } = await execute([...RUN, "sh", "-c", LOG]);
  expect(stdout).toMatch(/^\[headroom v.*\n$/s);
  expect(await expanded(stdout.trimEnd())).toBe((await execute(["sh", "-c", LOG])).stdout);
});

describe("expand, given a compressed output as people save it,", () => {
  const log = SERVER_LOG.split(/(?<=\n)/, 60).join("");
  const compressed = async () =>
    (await createHeadroom().session().process({ tool: "shell", output: log })).text;

  it.each([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["a BOM and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["blank lines after it", (text) => `${text}\n  \n`],
    ["CRLF and a mark", (text) => (markAfter(0, "a note") + text).replaceAll("\n", "\r\n")],
  ])("restores it with %s", async (_, save) => {
    expect(await expanded(save(await compressed()))).toBe(log);
  });

  it("says so when an edit keeps it from being restored", async () => {
    const input = (await compressed()).replace("\n", "\nedited\n");
    const { stdout, stderr } = await headroom(["expand"], { input });
    expect([stdout, stderr]).toEqual([input, expect.stringContaining("it was edited")]);
  });
});

describe("the pieces of one output", () => {
  function printerFor(maxChars) {
    const written = [];
    const write = (chunk, _, done) => {
      written.push(chunk);
      done();
    };
    const compress = async (output, limit) => {
      const session = createHeadroom({
        references: false,
        maxChars: Math.min(limit, 1e9),
      }).session();
      return { ...(await session.process({ tool: "shell", output })), onPrinted() {} };
    };
    const printer = new PiecePrinter(new Writable({ write }), compress, maxChars);
    return { printer, shown: () => Buffer.concat(written).toString() };
  }
  async function printed(pieces, maxChars) {
    const { printer, shown } = printerFor(maxChars);
    for (const piece of pieces) {
      await printer.add(Buffer.from(piece));
      printer.printHeld();
    }
    await printer.end(false);
    return shown();
  }
  const lines = SERVER_LOG.split(/(?<=\n)/);

  it.each([3000, 12_000, 50_000])("stay within a maxChars of %i together", async (maxChars) => {
    const pieces = Array.from({ length: 40 }, (_, n) => lines.slice(n * 40, n * 40 + 40).join(""));
    const output = await printed(pieces, maxChars);
    expect(output.length).toBeLessThanOrEqual(maxChars);
    expect(await expanded(output)).toBe(pieces.join(""));
  });

  /** All that someone could still get, if the process were killed now. */
  async function recoverable(shown) {
    const copies = [...shown.matchAll(/the rest is in (.+) #\d+\]/g)];
    return (await expanded(shown)) + copies.map(([, path]) => readFileSync(path, "utf8")).join("");
  }

  it.each([
    ["are in a file that is named once", () => process.env.HEADROOM_RESULTS_DIR, 1],
    ["are printed, if no file can be written", () => join(folderWith({ a: "" }), "a/b"), 0],
  ])("that pass maxChars %s, so that a kill loses none", async (_, folder, files) => {
    vi.stubEnv("HEADROOM_RESULTS_DIR", folder());
    onTestFinished(() => vi.unstubAllEnvs());
    const { printer, shown } = printerFor(3000);
    const pieces = Array.from({ length: 400 }, (_, n) => `step ${n} is done\n`);
    for (const piece of pieces) {
      await printer.add(Buffer.from(piece));
      printer.printHeld();
    }
    await printer.add(Buffer.alloc(0));
    expect(await recoverable(shown())).toBe(pieces.join(""));
    await printer.end(false);
    expect(await expanded(shown())).toBe(pieces.join(""));
    const paths = shown().match(/(?<=the rest is in )\S+/g) ?? [];
    expect([paths.length, paths.some(existsSync)]).toEqual([files, false]);
  });

  it.each([50_000, Infinity])(
    "of a command that is never silent outlive a kill, with a maxChars of %d",
    async (maxChars) => {
      vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
      onTestFinished(() => vi.useRealTimers());
      const { printer, shown } = printerFor(maxChars);
      const ticks = lines.slice(0, 16);
      for (const tick of ticks) {
        await printer.add(Buffer.from(tick));
        vi.advanceTimersByTime(1000);
      }
      await printer.add(Buffer.alloc(0));
      expect(await recoverable(shown())).toBe(ticks.join(""));
      await printer.end(false);
    },
  );

  it("are never cut inside a character", async () => {
    const bytes = Buffer.from(`${lines.slice(0, 60).join("")}🙂 done\n`);
    const output = await printed([bytes.subarray(0, -8), bytes.subarray(-8)], 50_000);
    expect(output).toMatch(/^\[headroom v.*🙂 done\n$/s);
    expect(await expanded(output)).toBe(bytes.toString());
  });

  it("keep a line of the command's that looks like the mark between them", async () => {
    const pieces = [lines.slice(0, 60).join(""), `text${markAfter(99, "the output goes on")}more`];
    expect(await expanded(await printed(pieces, 50_000))).toBe(pieces.join(""));
  });
});

describe("an output that is too large", () => {
  const command = [...RUN, process.execPath, "-e", 'process.stdout.write(fs.readFileSync("log"))'];

  it("counts in the record as 50,000 characters", async () => {
    const home = folderWith({ log: SERVER_LOG });
    await execute(command, home);
    const { stdout } = await headroom(["stats", "--json"], { env: environmentAt(home) });
    expect(JSON.parse(stdout)).toMatchObject({
      results: 1,
      tokensBefore: expect.closeTo((estimateTokens(SERVER_LOG) * 50_000) / SERVER_LOG.length, -1),
    });
  });

  it("opens only in the scope that saved it", async () => {
    const cwd = folderWith({ log: SERVER_LOG });
    const input = (await execute(command.toSpliced(3, 0, "--scope", "acme"), cwd)).stdout;
    const [, id] = /Result id: ([\w-]+)/.exec(input);
    const [own, other, page, foreignPage] = await Promise.all([
      headroom(["expand", "--scope", "acme"], { input }),
      headroom(["expand", "--scope", "other"], { input }),
      headroom(["retrieve", id, "--scope", "acme", "--limit", "1"]),
      headroom(["retrieve", id, "--scope", "other"]),
    ]);
    expect([own.stdout === SERVER_LOG, other.stdout === SERVER_LOG]).toEqual([true, false]);
    expect([page.status, foreignPage.status]).toEqual([0, 1]);
  });

  it("is printed whole, with a message, if it cannot be saved", async () => {
    const cwd = folderWith({ log: SERVER_LOG });
    const { stdout, stderr } = await execute(command, cwd, {
      HEADROOM_RESULTS_DIR: join(cwd, "log/x"),
    });
    expect(stderr).toContain("could not be saved");
    expect(await expanded(stdout)).toBe(readFileSync(join(cwd, "log"), "utf8"));
  });
});
