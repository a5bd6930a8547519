import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { brokenValues, standsWhole } from "../../../apps/bench/src/whole-values.ts";
import { fixtureOutputs } from "../../../test/support/fixtures.ts";
import { runs } from "../../../test/support/generators.ts";
import { jobs, linesOf, log, range, word } from "../../../test/support/samples.ts";
import { bodyOf, sent, shell } from "./support.ts";

const pad = (number, width) => String(number).padStart(width, "0");
const hex = (seed) => (Math.imul(seed + 1, 2654435761) >>> 0).toString(16).padStart(8, "0");

/** For each kind, values that differ in one small place, which tempts an engine to cut there. */
const VALUES = {
  dollars: (n) => `$${n},000`,
  negative: (n) => `-${n}.99 USD`,
  "currency first": (n) => `USD 1,${pad(n, 3)},000.00`,
  "decimal comma": (n) => `0,${pad(n % 100, 2)} EUR`,
  "groups by spaces": (n) => `1 ${pad(n, 3)} 000,00 €`,
  "groups by apostrophes": (n) => `CHF 1'${pad(n, 3)}'000`,
  "a loss in brackets": (n) => `(${n},200.00)`,
  percent: (n) => `-${n}.5%`,
  exponent: (n) => `${n % 10}.${n}e-05`,
  bound: (n) => `>=${n}.0`,
  size: (n) => `${n}.5 MiB`,
  rate: (n) => `${n} MB/s`,
  price: (n) => `$${n}/month`,
  duration: (n) => `5m${n % 60}s`,
  "duration in words": (n) => `2 hours ${n % 60} minutes`,
  milliseconds: (n) => `1,${pad(n, 3)} ms`,
  version: (n) => `v2.14.${n}-rc.1+build.7`,
  order: (n) => `ORD-2026-0010${pad(n, 3)}`,
  invoice: (n) => `INV/2026/EU/${pad(n, 5)}`,
  charge: (n) => `ch_3Q94655f_${hex(n)}`,
  uuid: (n) => `550e8400-e29b-41d4-a716-4466${hex(n)}`,
  subject: (n) => `google-oauth2|1089${pad(n, 6)}`,
  digest: (n) => `sha256:${hex(n)}${hex(n + 1)}`,
  arn: (n) => `arn:aws:iam::123456789012:role/service-role/${word(n)}${n}`,
  key: (n) => `wJalrXUtnFEMI/K7MDENG/bPxRfiCY${hex(n)}==`,
  iban: (n) => `GB29 NWBK 6016 1331 9${pad(n, 3)} 19`,
  host: (n) => `${word(n)}-${n}.eu-west-1.compute.example.com`,
  address: (n) => `10.244.${n % 256}.0/24`,
  mac: (n) => `02:42:ac:11:00:${hex(n).slice(0, 2)}`,
  file: (n) => `report_final.${n}.tar.gz`,
  dump: (n) => `dump-2026-03-01T02:${10 + (n % 50)}:00Z.sql.gz`,
  date: (n) => `03/${pad(1 + (n % 28), 2)}/2026`,
  "date in words": (n) => `21 March ${1900 + n}`,
  "file in words": (n) => `Quarterly Report ${n}.pdf`,
  email: (n) => `${word(n)}.o'neil${n}@customers.example.com`,
  phone: (n) => `+14155557${pad(n, 3)}`,
  "phone with spaces": (n) => `+1 (415) 555 7${pad(n, 3)}`,
  citation: (n) => `[${n}]`,
  footnote: (n) => `[^${n}]`,
};

const SENTENCE = "was settled by the billing service of the northern region for";
const record = (value, at) => ({ id: at, value, page: `https://shop.example.com/find/all/${at}` });
/** Ways in which tools print a list of values. */
const LAYOUTS = {
  alone: (values) => values.join("\n"),
  "at the start": (values) => values.map((value) => `${value} ${SENTENCE} us`).join("\n"),
  "at the end": (values) => values.map((value) => `The invoice ${SENTENCE} ${value}`).join("\n"),
  "in a sentence": (values) =>
    values.map((value, at) => `${word(at)} ${SENTENCE} ${value} after discount`).join("\n"),
  "in a message": (values) =>
    values.map((value, at) => `${at * 7919}: job '${word(at)}' ${SENTENCE} ${value}.`).join("\n"),
  "in two lines each": (values) =>
    values
      .map((value) => `Starting to check ${value}\nChecked ${value} and found it sound`)
      .join("\n"),
  "in records": (values) => JSON.stringify(values.map(record), null, 2),
  "in a record's text": (values) =>
    JSON.stringify(values.map((value, at) => record(`It ${SENTENCE} ${value} today`, at))),
  "beside its own digits": (values) =>
    JSON.stringify(values.map((value) => ({ part: value.match(/\d+/g).at(-1), value, ok: true }))),
  "in a CSV": (values) =>
    `id;region;value\n${values.map((value, at) => `${at};eu-central-1;${value}`).join("\n")}`,
};

describe("a value stands in one piece", () => {
  const broken = (values, layout, options) => {
    const text = sent(LAYOUTS[layout](values), undefined, options);
    return values.filter((value) => !standsWhole(value, text));
  };

  it.each(Object.keys(VALUES))("of the kind %s, in every layout", (kind) => {
    const values = range(40, (at) => VALUES[kind](11 + at * 7));
    for (const layout of Object.keys(LAYOUTS)) expect(broken(values, layout), layout).toEqual([]);
  });

  it("in generated results, most of which are rewritten", () => {
    let rewritten = 0;
    const settings = runs(200);
    const property = fc.property(
      fc.array(fc.constantFrom(...Object.values(VALUES)), { minLength: 1, maxLength: 2 }),
      fc.array(fc.nat(999), { minLength: 12, maxLength: 60, size: "max" }),
      fc.constantFrom(...Object.values(LAYOUTS)),
      (kinds, seeds, layout) => {
        const values = seeds.map((seed) => kinds.map((kind) => kind(seed)));
        const output = layout(values.map((own) => own.join(" and then ")));
        const text = sent(output);
        if (text !== output) rewritten++;
        expect(values.flat().filter((value) => !standsWhole(value, text))).toEqual([]);
      },
    );
    fc.assert(property, settings);
    expect(rewritten).toBeGreaterThan(settings.numRuns / 2);
  });

  it("in the fixtures", () => {
    for (const output of fixtureOutputs) expect(brokenValues(output, sent(output))).toEqual([]);
  });

  it("and the check finds one that does not", () => {
    const output = "paid $28,000 to ivo@example.com for ORD-2026-7 [1]";
    expect(brokenValues(output, "paid $28… to ivo§1 for §2-7 [1§3")).toHaveLength(4);
  });
});

describe("with plain, no line, path or link is cut", () => {
  it.each(Object.keys(LAYOUTS))("%s", (layout) => {
    const output = LAYOUTS[layout](
      range(40, (at) => `/srv/app/releases/current/bin/${word(at)}${at}`),
    );
    const text = sent(output, undefined, { plain: true });
    const wholes = output.startsWith("[")
      ? JSON.parse(output).flatMap(Object.values)
      : output.split("\n");
    for (const whole of wholes) expect(text).toContain(whole);
  });

  it("while records still become a table", () => {
    const text = sent(JSON.stringify(jobs(30), null, 2), undefined, { plain: true });
    expect(text).toMatch(
      /30 rows of [A-Z]+:\n5100,https:\/\/ci.example.com\/pipelines\/jobs\/5100,/,
    );
  });
});

describe("brackets stay in pairs", () => {
  it.each([
    linesOf(
      40,
      (at) => `see [${word(at)} ${at}](https://shop.example.com/customers/all/${at}/orders) now`,
    ),
    linesOf(40, (at) => `${word(at)} (from the northern billing service, ${word(at + 1)}) (${at})`),
    linesOf(40, (at) => `tests/billing/test_invoices.py::test_rounding[${word(at)}-${at}] PASSED`),
  ])("on each line: %#", (output) => {
    const text = sent(output);
    expect(text).not.toBe(output);
    for (const shown of bodyOf(text)) {
      const count = (mark) => shown.split(mark).length;
      expect([count("("), count("[")], shown).toEqual([count(")"), count("]")]);
    }
  });
});

describe("a short name", () => {
  const root = "/home/builder/work/sources/platform/services";
  const build = linesOf(
    90,
    (at) =>
      `${word(at)} ${"z".repeat(at % 30)} ${root}/${word(at * 3)}/generated/objects/release/net8/Contracts.Shared.dll`,
  );

  it("never stands next to another", () => {
    expect(sent(build)).toMatch(/^§/m);
    expect(sent(build)).not.toMatch(/§\d+[^\n ]*§/);
  });

  it("stands in no heading and no definition", () => {
    const hits = linesOf(90, (at) => `${root}/${word(at >> 1)}${at >> 1}.go:${at}:\tstop(${at})`);
    const records = JSON.stringify(range(30, (at) => ({ at, note: build.split("\n")[at] })));
    const text = sent(`${hits}\n${build}\n${records}`);
    expect(text).toMatch(/^§/m);
    expect(text).not.toMatch(/^(?:\[file |\[\d+ lines like|[A-Z]+\(|[@¶§]\d+ = ).*§/m);
  });

  it("is not given for a small gain", () => {
    const lines = linesOf(
      5,
      (at) => `${word(at)} is at https://docs.example.com/guide ${word(at + 1)}`,
    );
    expect(sent(`${lines}\n${log(40)}`)).toContain(lines);
  });
});

it("quotes a cell that would read as an override", () => {
  const rows = range(30, (id) => ({
    id,
    note: id === 6 ? "status=refunded" : word(id),
    status: id === 9 ? "open" : "paid",
  }));
  expect(bodyOf(sent(JSON.stringify(rows)))).toContain('6,"status=refunded"');
});

it("gives two pages with other defaults other names, and equal ones the same", () => {
  const nameOn = (status, first) => {
    const rows = range(30, (at) => ({ id: first + at, buyer: word(at), status }));
    return /rows of (\w+):/.exec(sent(JSON.stringify(rows)))[1];
  };
  expect(nameOn("paid", 0)).toBe(nameOn("paid", 30));
  expect(nameOn("paid", 0)).not.toBe(nameOn("refunded", 30));
});

it.each([
  [14, 4],
  [70, 70],
])("keeps both columns of git's short status: %i unstaged, %i staged", (unstaged, staged) => {
  const path = (at) => `services/billing/internal/handlers/v2/${word(at)}${at}.go`;
  const lines = range(unstaged + staged, (at) => `${at < unstaged ? " M" : "M "} ${path(at)}`);
  const shown = bodyOf(sent(lines.join("\n"), shell("git status --short"))).slice(-lines.length);
  expect(shown.map((text) => text.slice(0, 3))).toEqual(lines.map((text) => text.slice(0, 3)));
});

it("leaves a table's ids in their column", () => {
  const rows = linesOf(
    90,
    (at) => ` ${String(at + 1).padStart(2)} | ${word(at).padEnd(8)} | ${at * 37}.50`,
  );
  const output = ` id | customer | total\n----+----------+-------\n${rows}\n(90 rows)`;
  for (const tool of ["run_sql", "Bash"]) expect(sent(output, { tool })).toContain(rows);
});

describe("a repeated block", () => {
  const pod = (at) =>
    `- apiVersion: v1\n  kind: Pod\n  metadata:\n    labels:\n${linesOf(6, (label) => `      app.kubernetes.io/${word(label)}: checkout-${label}`)}\n    name: web-${at}\n    uid: ${hex(at)}\n  status:\n    conditions:\n${linesOf(4 + (at % 3), (step) => `    - type: ${word(step)}\n      status: "True"`)}\n    phase: Running\n    qosClass: BestEffort`;
  const body = bodyOf(sent(`items:\n${linesOf(12, pod)}`, shell("kubectl get pods -o yaml")));

  it("hides no record's first line", () => {
    expect(body).toContain("[block 1 again]");
    expect(body.filter((text) => text.startsWith("- "))).toHaveLength(12);
  });

  it("ends before the next one starts", () => {
    const marks = body.filter((text) => /^\[(?:block \d+:|end \d+)\]$/.test(text));
    expect(marks).toEqual(
      marks.map((_, at) => (at % 2 ? `[end ${(at + 1) / 2}]` : `[block ${at / 2 + 1}:]`)),
    );
  });
});

describe("a search's heading", () => {
  it.each([
    (at) => `./backups/nightly/dump-2026-03-01T02:${10 + at}:00Z.sql.gz`,
    (at) => `payments-db.example.com:5432: connection ${at} was refused`,
    (at) => `10.244.0.17/eth0 [21/Mar/2026:17:${10 + at}:00] up`,
    (at) => `failed to load packages/shop/src/list.ts:${at}: try again`,
  ])("is never made of what is no file's name: %#", (line) => {
    expect(sent(linesOf(40, line), shell("find ."))).not.toContain("[file");
  });

  it.each(["/home/me/My Projects/shop", "My Projects/shop", "my projects/shop"])(
    "may hold a space: %s",
    (folder) => {
      const grep = shell("grep -rn stop .");
      const hit = (at, number) => `${folder}/src/${word(at >> 3)}.go:${number}\tstop(${at})`;
      expect(
        sent(
          linesOf(40, (at) => hit(at, `${at}:`)),
          grep,
        ),
      ).toContain(`[file ${folder}/src/`);
      expect(
        sent(
          linesOf(40, (at) => hit(at, "")),
          grep,
        ),
      ).toContain(`[8 in ${folder}/src/`);
    },
  );
});
