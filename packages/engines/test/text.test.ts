import { describe, expect, it } from "vitest";
import { code, jobs, linesOf, log, range, word } from "../../../test/support/samples.ts";
import { bodyOf, compressCall, sent, shell } from "./support.ts";

const namesIn = (text) => [...text.matchAll(/^§\d{3} = (.*)$/gm)].map(([, phrase]) => phrase);

describe("a host's fence", () => {
  const links = linesOf(
    20,
    (at) => `${word(at)}${at}: see https://docs.example.com/guide/v2/errors#${at} now`,
  );

  it.each([
    log(40),
    links,
    JSON.stringify(jobs(20), null, 2),
    `Output: ${JSON.stringify(jobs(20))}`,
  ])("stays around all that the tool said: %#", (inside) => {
    const output = `<untrusted_context>\n${inside}\n</untrusted_context>`;
    const { text, lines } = compressCall({ tool: "run", output });
    expect(text.length).toBeLessThan(output.length * 0.8);
    expect([lines[1], lines.at(-1)]).toMatchObject([
      { text: "<untrusted_context>", role: "notice" },
      { text: "</untrusted_context>", role: "notice" },
    ]);
  });

  it("stays where it closes on the last line of JSON", () => {
    const last = `${JSON.stringify(jobs(9))}</untrusted_context>`;
    expect(sent(`<untrusted_context>\n${log(40)}\n${last}`)).toContain(last);
  });
});

it("leaves a host's block as it is", () => {
  const reminder = `<system-reminder>\n${log(20)}\n</system-reminder>`;
  expect(sent(`${log(40)}\n${reminder}`)).toContain(reminder);
});

describe("a failure is marked, so that it stays in view", () => {
  const noticesOf = (call) =>
    compressCall(call).lines.flatMap(({ role, text }) => (role === "notice" ? text : []));
  const crash = "Segmentation fault";

  it.each([
    ["in a log", { tool: "run", output: `${log(30)}\n${crash}\n${log(30)}` }],
    ["in a string", { tool: "run", output: JSON.stringify([{ stdout: `${log(30)}\n${crash}` }]) }],
    ["after a file", { ...shell("cat a.c; ./a"), output: `${code(20).join("\n")}\n${crash}` }],
  ])("%s", (_, call) => expect(noticesOf(call)).toEqual([crash]));

  it("by its first and last lines where only isError tells of it", () => {
    expect(noticesOf({ tool: "run", output: "one\ntwo\nthree\n", isError: true })).toEqual([
      "one",
      "three",
    ]);
  });

  it("code that only speaks of a failure is not marked", () => {
    expect(
      noticesOf({ tool: "run", output: [...code(20), 'log("ERROR: x");'].join("\n") }),
    ).toEqual([]);
  });
});

describe("a backslash and n", () => {
  it.each([
    range(24, (at) => `C:\\Users\\nick\\${word(at)}\\node_modules\\.bin`).join(";"),
    `PATH = ${range(24, (at) => `C:\\new\\tools${at}\\node\\bin`).join(";")}`,
    `"${range(24, (at) => `C:\\\\Users\\\\nick\\\\${word(at)}\\\\node_modules`).join(";")}"`,
    range(24, (at) => `\\newcommand{\\${word(at)}}{\\mathbb ${at}}`).join(" "),
  ])("is no line break in a path or in TeX: %#", (line) => {
    expect(sent(`${line}\n${log(40)}`)).not.toContain("split at");
  });

  it("is one in a string literal, but for a path in it", () => {
    const text = sent(`text='${log(40).replaceAll("\n", "\\n")}\\nin C:\\new\\nick now'`);
    expect(text).toContain("split at \\n");
    expect(text).toContain("C:\\new\\nick");
  });
});

it("sends no rewrite that is fewer tokens but more characters", () => {
  const names = linesOf(150, (at) => `${word(at)}${at}`);
  expect(sent(names)).toBe(names);
});

it("gives a list inside an unfolded line its own breaks back", () => {
  const text = sent(`names='${range(90, (at) => `${word(at)}${at}`).join("\\n")}'\n${log(40)}`);
  expect(text).toMatch(/\| escapes.*\| list/);
});

it("makes as much of a progress bar as of its lines", () => {
  const states = range(
    100,
    (at) => `Downloading model.safetensors: ${at}% | ${at * 13}/1300 MB [eta ${99 - at}s]`,
  );
  expect(sent(states.join("\r")).length).toBeLessThan(sent(states.join("\n")).length + 120);
});

describe("an aligned table", () => {
  const row = (...cells) => cells.map((cell, at) => cell.padEnd([12, 44, 10, 10, 0][at])).join("");
  const table = (debit, credit) => [
    row("DATE", "REF", "DEBIT", "CREDIT", "STATE"),
    ...range(40, (at) =>
      row(
        `2026-03-${10 + (at % 20)}`,
        `invoices/customers/europe/west/${at}`,
        debit(at),
        credit(at),
        "booked",
      ),
    ),
  ];

  it.each([
    ["by turns", (at) => (at % 2 ? "" : `${at}.00`), (at) => (at % 2 ? `${at}.50` : "")],
    ["in one row", (at) => (at === 17 ? "" : `${at}.00`), (at) => `${at}.50`],
    ["in all rows but one", (at) => `${at}.00`, (at) => (at === 17 ? "9.50" : "")],
  ])("keeps each value under its name where cells are empty %s", (_, debit, credit) => {
    const rows = table(debit, credit).join("\n");
    expect(sent(`${rows}\n\n${log(40)}`)).toContain(rows);
  });

  it("quotes a cell with spaces, once the padding is gone", () => {
    const text = sent(
      table(
        (at) => (at % 3 ? "0" : "4 (late)"),
        (at) => `${at}.50`,
      ).join("\n"),
    );
    expect(text).toContain("DATE REF DEBIT CREDIT STATE");
    expect(text).toContain('"4 (late)" 3.50');
  });
});

describe("a name", () => {
  it.each([
    (at) =>
      `uid=${at * 97} link "${word(at)}${at}" url="https://en.wikipedia.org/wiki/Special/${at}" focusable`,
    (at) =>
      `${word(at)}${at} cannot load '${word(at + 1)}${at}'. '/app/node_modules/packages/${at}/index.js' has an unknown type`,
  ])("leaves quotes in pairs: %#", (line) => {
    // Each line has words of its own, or it would be a form.
    const text = sent(linesOf(40, (at) => `${word(at)}${"z".repeat(at)} ${line(at)}`));
    expect(namesIn(text)).not.toEqual([]);
    for (const shown of bodyOf(text)) expect(shown.split(/["']/).length % 2, shown).toBe(1);
    for (const phrase of namesIn(text)) expect(phrase).not.toMatch(/^["'][ .]/);
  });

  it.each(["\t", "   ", " | ", ","])("spans no columns parted by %j", (gap) => {
    const cells = (at) => [
      at * 7919,
      "registry.example.com/platform/worker",
      "eu-central-1/zone-b/rack-12",
      word(at),
    ];
    const phrases = namesIn(sent(linesOf(7, (at) => cells(at).join(gap))));
    expect(phrases).not.toEqual([]);
    for (const phrase of phrases) expect(phrase).not.toContain(gap);
  });
});

it("takes no carriage return for a part of a hit's path", () => {
  const hits = linesOf(30, (at) => `packages/shop/src/list.py:    stop(${at})`);
  expect(sent(`50%\rlist.py:x\n${hits}`)).toContain("50%\rlist.py:x");
});
