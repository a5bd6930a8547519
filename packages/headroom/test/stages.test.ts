import {
  compress,
  createHeadroom,
  defaultStages,
  engines,
  expand,
  memoryStore,
  nested,
} from "headroom";
import { describe, expect, it, vi } from "vitest";
import { fixtureSessions } from "../../../test/support/fixtures.ts";
import { expectSameData } from "../../../test/support/same-data.ts";
import { code, jobs, log, play, range } from "../../../test/support/samples.ts";

const bash = (output, more) => ({ tool: "Bash", input: { command: "make" }, output, ...more });
const selections = range(32, (mask) => defaultStages().filter((_, at) => mask & (1 << at)));

describe.each(selections.map((stages) => [stages.map(({ name }) => name), stages]))(
  "the selection %j",
  (names, stages) => {
    it("runs on the fixtures, and restores by itself and under any other list", async () => {
      const store = memoryStore();
      const headroom = createHeadroom({ stages, store, maxChars: 12_000 });
      const others = createHeadroom({ stages: selections[(names.length * 7) % 32], store });
      for (const { calls } of fixtureSessions) {
        const { sent, results } = await play(headroom, calls);
        for (const { steps } of results) {
          expect(steps.map(({ name }) => name)).toEqual(names);
          expect(steps.filter(({ failed }) => failed)).toEqual([]);
        }
        const restored = await headroom.restore(sent);
        for (const [at, text] of restored.entries()) expectSameData(calls[at].output, text);
        expect(await others.restore(sent)).toEqual(restored);
      }
    });
  },
);

describe("a stage of the user's", () => {
  const abbreviate = {
    name: "abbreviate",
    apply: ({ text }) =>
      text.includes("internationalization")
        ? { text: text.replaceAll("internationalization is", "INTL") }
        : { declined: "nothing to abbreviate" },
    undo: ({ text }) => text.replaceAll("INTL", "internationalization is"),
  };
  const output = `${log(40)}\n${"internationalization is on\n".repeat(3)}`;

  it.each([0, 1, 2, 3, 4, 5])("works at place %i of the list, and restores", async (place) => {
    const stages = defaultStages().toSpliced(place, 0, abbreviate);
    const headroom = createHeadroom({ stages, store: memoryStore() });
    const calls = [bash(output), bash(output), bash(`More:\n${output}`)];
    const { sent, results } = await play(headroom, calls);
    expect(results[0].steps[place].reason).toBeUndefined();
    expect(await headroom.restore(sent)).toEqual(calls.map((call) => call.output));
    expect((await play(headroom, sent)).sent).toEqual(sent);
  });

  it.each([
    ["returns what it was given", ({ text }) => text],
    ["returns other text", () => "other text"],
    ["throws", () => JSON.parse("{")],
  ])("is discarded if its undo %s, and the receipt says so", async (_, undo) => {
    const cut = { name: "cut", apply: ({ text }) => ({ text: text.slice(0, 50) }), undo };
    const headroom = createHeadroom({ stages: [cut, engines()] });
    const { sent, results } = await play(headroom, [bash(output)]);
    expect(results[0].steps[0]).toMatchObject({ name: "cut", failed: true, after: output.length });
    expect(results[0].steps[0].reason).toContain("verification failed");
    expect(await headroom.restore(sent)).toEqual([output]);
  });

  it.each(["INTL is a tool's word", "INTL, and internationalization is on"])(
    "loses nothing of a text that its undo would change: %s",
    async (text) => {
      const headroom = createHeadroom({ stages: [abbreviate] });
      expect(await headroom.restore((await play(headroom, [bash(text)])).sent)).toEqual([text]);
    },
  );

  it("loses nothing where a tool prints the stage's earlier text, on which it then fails", async () => {
    const [folder, note] = ["/srv/builds/current/", "[~app/ is /srv/builds/current/]\n"];
    const stage = {
      name: "folder",
      apply: ({ text }) => ({ text: note + text.replaceAll(folder, "~app/") }),
      undo: ({ text }) =>
        text.startsWith(note) ? text.slice(note.length).replaceAll("~app/", folder) : text,
    };
    const headroom = createHeadroom({ stages: [stage] });
    const { sent } = await play(headroom, [bash(`built ${folder}a.js\n`.repeat(9))]);
    expect(sent[0].output).toContain("built ~app/a.js");
    expect(await headroom.restore((await play(headroom, sent)).sent)).toEqual([sent[0].output]);
  });

  it("may not make a text longer, or break JSON that must stay JSON", async () => {
    const stage = (apply, undo) => ({
      name: "mine",
      apply: ({ text }) => ({ text: apply(text) }),
      undo: ({ text }) => undo(text),
    });
    const json = JSON.stringify(jobs(3));
    const longer = stage(
      (text) => `${text} `,
      (text) => text.trimEnd(),
    );
    const cut = stage(
      (text) => text.slice(9),
      (text) => (text === json ? text : json),
    );
    const session = createHeadroom({ stages: [longer, cut] }).session();
    const { text, steps } = await session.process(bash(json, { staysJson: true }));
    expect(text).toBe(json);
    expect(steps.map(({ reason }) => reason)).toEqual([
      "its text is no shorter",
      "it must stay JSON",
    ]);
  });

  it("is refused at set-up if it lacks a member", () => {
    expect(() => createHeadroom({ stages: [{ name: "mine", apply() {} }] })).toThrow(
      "stages[0].undo",
    );
  });
});

describe("a result that must stay JSON", () => {
  const headroom = createHeadroom({ store: memoryStore(), maxChars: 1000 });
  const indented = JSON.stringify(jobs(30), null, 2);
  const source = code(80).join("\n");
  const strings = { log: log(200), indented, file: { path: "a.ts", content: source } };
  const output = `{"id":9007199254740993,"price":2.50,"data":${JSON.stringify(strings)}}`;

  it("has only its strings shrunk, is never a pointer or a preview, and restores exactly", async () => {
    const call = bash(output, { staysJson: true });
    const { sent, results } = await play(headroom, [call, call]);
    const { data } = JSON.parse(results[1].text);
    expect(results[1].text).toMatch(/^\{"id":9007199254740993,"price":2.50,/);
    expect(data.log.length).toBeLessThan(strings.log.length * 0.8);
    expect(data.file.content).toBe(source);
    expect(await headroom.restore(sent.map(({ staysJson, ...rest }) => rest))).toEqual([
      output,
      output,
    ]);
    expect((await play(headroom, sent)).sent).toEqual(sent);
  });

  it("keeps a frame that a string holds as data", async () => {
    const { text } = await headroom.session().process(bash(output, { staysJson: true }));
    for (const data of [compress(log(200)).text, JSON.parse(text).data.log]) {
      const call = bash(JSON.stringify({ data, more: log(100) }), { staysJson: true });
      const { sent } = await play(headroom, [call]);
      expect(JSON.parse(sent[0].output).data).toBe(data);
      expect(await headroom.restore(sent)).toEqual([call.output]);
    }
  });

  it("works with a compressor that writes no frame of ours", async () => {
    const stage = nested({
      compress: (text) => ({
        text: text.replaceAll("all is well, ", "~"),
        lossless: true,
        elisions: [],
      }),
      expand: (text) => expand(text).replaceAll("~", "all is well, "),
    });
    const own = createHeadroom({ stages: [stage] });
    const call = bash(JSON.stringify({ note: "all is well, ".repeat(200) }));
    const { sent } = await play(own, [call]);
    expect(sent[0].output).toContain("~~~");
    expect(await own.restore(sent)).toEqual([call.output]);
  });
});

describe("redact", () => {
  const SECRET = "sk-live-4f9a8b7c6d5e";
  const redact = ({ output }) => output.replaceAll(SECRET, "[key]");

  it("leaves the secret in nothing that is sent, saved, retrieved or restored", async () => {
    const store = memoryStore();
    const save = vi.spyOn(store, "save");
    const headroom = createHeadroom({ redact, store, maxChars: 3000, exclude: ["vault"] });
    const texts = [`key ${SECRET}`, `${SECRET}\n${log(30)}`, `${SECRET}\n${code(400).join("\n")}`];
    const calls = ["Bash", "Bash", "vault", "headroom_retrieve"].flatMap((tool) =>
      texts.map((text) => bash(text, { tool })),
    );
    const { sent, results } = await play(headroom, calls);
    const found = await headroom.retrieve({ id: results[2].persisted.id, limit: 2 });
    const restored = await headroom.restore(sent);
    expect(restored).toEqual(calls.map(redact));
    expect(found).toContain("[key]");
    expect(JSON.stringify([results, save.mock.calls, found])).not.toContain(SECRET);
  });

  it.each([
    [
      "throws",
      () => {
        throw new Error(`no ${SECRET}`);
      },
    ],
    ["returns no string", () => undefined],
  ])("stops the call if it %s", async (_, failing) => {
    const session = createHeadroom({ redact: failing }).session();
    const error = await session.process(bash(SECRET)).catch((thrown) => thrown);
    expect(error.code).toBe("REDACT_FAILED");
    expect(error.message).not.toContain(SECRET);
  });
});

it("does not count a call that was prepared and never committed", async () => {
  const session = createHeadroom({ persist: false }).session();
  const content = code(60).join("\n");
  await session.prepare({ tool: "Write", input: { content }, output: content });
  const { text, steps } = await session.process(bash(content));
  expect([text, steps.filter(({ failed }) => failed)]).toEqual([content, []]);
});

it("keeps one scope's results from another, and deletes them", async () => {
  const store = memoryStore();
  const [a, b] = ["a", "b"].map((scope) => createHeadroom({ store, scope, maxChars: 2000 }));
  const { sent, results } = await play(a, [bash(code(400).join("\n"))]);
  const { id } = results[0].persisted;
  expect((await b.tryRetrieve({ id })).isError).toBe(true);
  expect(await b.restore((await play(b, sent)).sent)).not.toContain(code(400).join("\n"));
  await b.deleteSaved();
  expect((await a.tryRetrieve({ id })).isError).toBe(false);
  await a.deleteSaved();
  expect((await a.tryRetrieve({ id })).isError).toBe(true);
  await expect(createHeadroom({ store }).deleteSaved()).rejects.toThrow('"scope"');
});
