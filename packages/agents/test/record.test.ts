import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import {
  lastRecorded,
  openRecord,
  openSandboxRecord,
  readRecord,
  stateFolder,
} from "../src/record.ts";

const WRAP = { agent: "claude", via: "wrap" };
const PLUGIN = { agent: "claude", via: "plugin" };
const RANDOM_ID = "toolu_01A09q90qw90lq917835lq9x";
const saving = (id, fields) => ({
  id,
  tool: "Read",
  tokensBefore: 100,
  tokensAfter: 60,
  lossless: true,
  ...fields,
});

let folder = "";
beforeEach(() => {
  const scratch = fs.mkdtempSync(join(tmpdir(), "headroom-record-"));
  folder = join(scratch, "state");
  vi.stubEnv("HEADROOM_STATE_DIR", folder);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    fs.rmSync(scratch, { recursive: true });
  });
});

const listing = () =>
  fs.readdirSync(folder).map((name) => ({ name, ...fs.statSync(join(folder, name)) }));
const bytesHeld = () => listing().reduce((sum, { size }) => sum + size, 0);
const sandboxRecord = (writer, config = {}) =>
  openSandboxRecord(PLUGIN, {
    env: process.env,
    config,
    writer,
    fs: {
      async write(path, text) {
        await fs.promises.mkdir(folder, { recursive: true });
        await fs.promises.writeFile(path, text);
      },
      list: async () => listing(),
      remove: fs.promises.rm,
    },
  });

describe("a result counts once", () => {
  it.each([
    ["numbered ids", ["call_0", "call_1", "call_2"]],
    ["one id for every call", ["call_0", "call_0", "call_0"]],
    ["no ids", [undefined, undefined, undefined]],
  ])("in a growing history with %s, also after a restart", async (_, ids) => {
    const history = ids.map((id) => saving(id));
    const record = openRecord(WRAP);
    await record.addHistory(history.slice(0, 1));
    await record.addHistory(history.slice(0, 2));
    const size = bytesHeld();
    await record.addHistory(history.slice(0, 2));
    expect(bytesHeld()).toBe(size);
    await openRecord(WRAP).addHistory(history);
    expect(await readRecord()).toHaveLength(3);
  });

  it("when a plugin compressed it, and the proxy sees it later", async () => {
    await sandboxRecord("a").add(saving(RANDOM_ID));
    await sandboxRecord("b").add(saving("call_1"));
    const stored = { tokensBefore: 60, tokensAfter: 60 };
    await openRecord(WRAP).addHistory([
      saving(RANDOM_ID, stored),
      saving("call_1", { ...stored, alreadyCompressed: true }),
    ]);
    expect((await readRecord()).map((entry) => entry.tokensBefore)).toEqual([100, 100]);
  });

  it("when its id comes again behind its tool's name", async () => {
    const record = openRecord(WRAP);
    await record.addHistory([saving("Read_1798281893943_0")]);
    await record.addHistory([saving("Read__Read_1798281893943_0")]);
    expect(await readRecord()).toHaveLength(1);
  });

  it("but another result under a reused id counts too, as does each one without an id", async () => {
    const record = openRecord(WRAP);
    await record.addHistory([saving("call_0")]);
    await record.addHistory([saving("call_0", { tokensBefore: 101 })]);
    await record.add(saving());
    await record.add(saving());
    expect(await readRecord()).toHaveLength(4);
  });

  it("and what a budget takes off later is withheld, not saved", async () => {
    const record = openRecord(WRAP);
    const stub = saving("a", { tokensAfter: 10, lossless: false });
    await record.addHistory([saving("a")]);
    await record.addHistory([stub]);
    await openRecord(WRAP).addHistory([stub]);
    expect(await readRecord()).toMatchObject([{ tokensAfter: 10, tokensWithheld: 50 }]);
  });
});

describe("the record", () => {
  it.each([
    ["previewed", { tokensAfter: 600, lossless: false }, [12_500, 600, 11_900]],
    ["still longer than that", { tokensAfter: 400_000 }, [12_500, 12_500, 0]],
  ])("counts 50,000 characters of a huge result that was %s", async (_, sent, expected) => {
    await openRecord(WRAP).add(saving("a", { charsBefore: 4e6, tokensBefore: 1e6, ...sent }));
    const [{ tokensBefore, tokensAfter, tokensWithheld }] = await readRecord();
    expect([tokensBefore, tokensAfter, tokensWithheld]).toEqual(expected);
  });

  it("holds a replayed compaction once", async () => {
    for (const id of ["first", "first", "second", undefined]) {
      await openRecord(PLUGIN).addCompaction({ id, setAside: 4, tokensSetAside: 900 });
    }
    expect((await readRecord()).map(({ tokensSetAside }) => tokensSetAside)).toEqual([
      900, 900, 900,
    ]);
  });

  it("is private, and holds only counts and names", async () => {
    await openRecord(WRAP).add(saving("secret-id", { steps: ["secret"], output: "secret" }));
    const [{ name, mode }] = listing();
    expect([mode & 0o777, fs.statSync(folder).mode & 0o777]).toEqual([0o600, 0o700]);
    expect(fs.readFileSync(join(folder, name), "utf8")).not.toContain("secret");
  });

  it("loses only the line that was torn", async () => {
    const record = openRecord(WRAP);
    await record.add(saving("a"));
    const torn = '\nnull\n{"at":1,"tool":"x","via":"run","tokensBefore":"9"}\n{"at":17,"via":"wr';
    fs.appendFileSync(join(folder, listing()[0].name), torn);
    await record.add(saving("b"));
    expect(await readRecord()).toHaveLength(2);
  });

  it("keeps every result of a sandbox that adds them at once, in several files", async () => {
    const record = sandboxRecord("../session");
    const many = (name) => Array.from({ length: 1000 }, (_, n) => saving(`${name}${n}`));
    await Promise.all(["a", "b", "c", "d"].map((name) => record.addHistory(many(name))));
    expect(listing().length).toBeGreaterThan(1);
    expect(await readRecord()).toHaveLength(4000);
  });

  it.each([
    ["Node", () => openRecord(WRAP)],
    ["a sandbox", () => sandboxRecord("a")],
  ])("drops its oldest files when %s takes it past 16 MB, and no others", async (_, open) => {
    fs.mkdirSync(folder);
    ["notes.txt", "savings-old.jsonl", "savings-newer.jsonl"].forEach((name, index) => {
      fs.writeFileSync(join(folder, name), Buffer.alloc(7_900_000, " "));
      fs.utimesSync(join(folder, name), index + 1, index + 1);
    });
    await open().addHistory(Array.from({ length: 2500 }, (_, n) => saving(`call_${n}`)));
    const large = listing().filter(({ size }) => size > 1e6);
    expect(large.map(({ name }) => name)).toEqual(["notes.txt", "savings-newer.jsonl"]);
    expect(await readRecord()).toHaveLength(2500);
  });

  it.each([
    ["0", {}],
    ["off", {}],
    ["1", { stats: false }],
  ])("is off with HEADROOM_STATS=%s and the config %j", async (value, config) => {
    vi.stubEnv("HEADROOM_STATS", value);
    await openRecord(WRAP, config).add(saving("a"));
    await sandboxRecord("a", config).add(saving("a"));
    expect(fs.existsSync(folder)).toBe(false);
  });

  it("does not fail its caller when it cannot be written", async () => {
    fs.writeFileSync(folder, "a file in the folder's place");
    await expect(openRecord(WRAP).add(saving("a"))).resolves.toBeUndefined();
    await expect(sandboxRecord("a").add(saving("a"))).resolves.toBeUndefined();
  });

  it("tells when an agent's plugin last worked", async () => {
    await openRecord(WRAP).add(saving("a"));
    await openRecord({ agent: "pi", via: "run" }).add(saving("b"));
    const at = new Date((await readRecord())[0].at);
    expect([...lastRecorded()]).toEqual([["claude", { at, via: "wrap" }]]);
  });

  it.each([
    [{ HOME: "/h" }, "/h/.local/state/headroom"],
    [{ HOME: "/h", XDG_STATE_HOME: "/s" }, "/s/headroom"],
    [{ XDG_STATE_HOME: "/s", HEADROOM_STATE_DIR: "/own" }, "/own"],
    [{}, undefined],
  ])("with %j lives in %s", (env, expected) => {
    expect(stateFolder(env)).toBe(expected);
  });
});
