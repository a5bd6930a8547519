import * as fc from "fast-check";

/** `npm run campaign` multiplies the runs of every property that uses this. */
export const runs = (quick) => ({
  numRuns: quick * Number(process.env.HEADROOM_CAMPAIGN ?? 1),
  seed: Number(process.env.HEADROOM_SEED ?? 20261225),
  // Shrinking a long text can take minutes. HEADROOM_SHRINK=1 asks for it.
  endOnFailure: !process.env.HEADROOM_SHRINK,
});

const HOSTILE = [
  ...["", " ", " x ", "null", "true", "007", "7", "-0", "1e400", "a,b", "a:b", "a=b", "id=1", "id"],
  ...["__proto__", "constructor", "toString", "a.b", "10", "2", "path", "@1", "§123", "¤", "…"],
  ...[
    "A(1,2)",
    "A",
    "json indent 2",
    "joined[",
    "a.yaml",
    "json",
    "json(1)",
    "compact",
    "lines[",
    "JSON:",
    "[data]",
    "3 rows of A:",
  ],
  ...[
    '"',
    "'",
    "`",
    "\\",
    '"""',
    '""""',
    "\u0024{id}",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "\\n",
    "\\\\n",
  ],
  ...["\n", "\r\n", "\r", "\t", "\0", "\x1b[31m", "\u00a0", "\u2028", "\ufeff", "\u0085"],
  ...[
    "5 ms",
    "\\u00e9",
    "😀",
    "\ud83d",
    "\ude00",
    "é",
    "日本語",
    "Привет мир",
    "2026-03-21T17:24:31Z",
    "12:30",
  ],
];

/** Lines that look like each of our notations. */
const LOOKALIKES = [
  ...["[block 1:]", "[end 1]", "[block 1 again]", "[previous line 3 more times]", "[end]"],
  ...["[the 2 lines above again, from: x]", "[2 lines like: a…b]", "[file a.ts]", "12:hit", "3-x"],
  ...["§123 = x", "@1 = x", "A(id,name)", "[data]", "JSON:{a:1}", "JSON=1", "[end of tree]", "--"],
  ...['[2 lines, each starting with "- " after its indent:]', "[2 rows, aligned at 0 9]", "7→x"],
  ...["[2 rows split by ,; 0 rules:]", "[one line, split at \\n:]", "[end of line]", "@@ -1 +1 @@"],
  '[same as lines 1-9 of the last Read "a.ts", from "x"]',
  '[same as the whole result of the last Bash, lines 1-2, from "x"]',
  "[headroom v1 #000000000 | names: §N stands for the text defined below]",
  ...[
    "[2 in a.ts:]",
    "[2 in my app/a.ts:]",
    "[2 times, two lines:]",
    "[2 lines:] a b",
    "[lines 1-2:]",
    "10→",
    "3-9→x",
  ],
  ...[
    "[one line, split at CR:]",
    "¶123 a",
    "<untrusted_context>",
    "</untrusted_context>",
    "see JSON:{a:1}",
  ],
  ...["<system-reminder>", "</system-reminder>", "```json", "```", "Exit code 1", "{", "}"],
];

const PHRASES = [
  "https://example.com/api/v2/projects/",
  "connection to the upstream server was reset by peer",
  "packages/engines/src/text/",
  "2026-03-21T17:",
  "Ошибка при чтении файла настроек ",
  "😀😀😀😀😀😀😀😀😀😀😀😀😀😀",
];

const pick = (values) => fc.constantFrom(...values);
const small = fc.nat(300).map(String);
const fragment = fc.oneof(pick(HOSTILE), pick(PHRASES), small, fc.string({ maxLength: 6 }));
export const hostileString = fc.array(fragment, { maxLength: 4 }).map((parts) => parts.join(""));

const SPELLINGS = ["2.50", "-0", "1e400", "9007199254740993", "1.0", "1E5", "0.1", "-1.5e-7"];
const number = fc.oneof(small, pick(SPELLINGS), fc.integer().map(String));
const key = fc.oneof(pick(["id", "name", "url", "status", "path", "user"]), pick(HOSTILE));
const object = (entries) => `{${entries.map(([k, v]) => `${JSON.stringify(k)}: ${v}`).join(", ")}}`;
const members = (value, minLength = 0) =>
  fc.uniqueArray(fc.tuple(key, value), { selector: ([name]) => name, minLength, maxLength: 6 });
const scalar = fc.oneof(number, pick(["null", "true", "false"]), hostileString.map(JSON.stringify));

const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 3, depthSize: "small" },
    scalar,
    fc.array(tie("tree"), { maxLength: 4 }).map((items) => `[${items.join(",")}]`),
    members(tie("tree")).map(object),
  ),
}));

const seeds = (minLength, maxLength) =>
  fc.array(fc.nat(9999), { minLength, maxLength, size: "max" });
const pad = (value, width) => String(value).padStart(width, "0");

/** A column: from a row's number and a random seed, that row's value. */
const column = fc
  .tuple(fc.nat(7), fc.array(tree, { minLength: 1, maxLength: 4 }), hostileString, hostileString)
  .map(([kind, pool, before, after]) => (row, seed) => {
    const odd = pool[seed % pool.length];
    return [
      pool[0],
      odd,
      seed % 9 === 0 ? odd : pool[0],
      String(1000 + row),
      seed % 11 === 0 ? odd : JSON.stringify(`${before}/items/${1000 + row}/${after}`),
      seed % 13 === 0 ? "null" : JSON.stringify(`${before}${PHRASES[3]}${pad(seed % 60, 2)}:00Z`),
      object([
        ["id", String(seed)],
        ["name", odd],
      ]),
      JSON.stringify(`${seed % 17 ? PHRASES[0] : ""}${HOSTILE[seed % HOSTILE.length]} ${after}`),
    ][kind];
  });

const records = fc.tuple(members(column, 1), seeds(2, 30), tree).map(([columns, rows, extra]) =>
  rows.map((seed, row) => {
    const cells = columns.map(([name, valueAt], at) => [name, valueAt(row, seed * (at + 1))]);
    if (seed % 10 === 0) cells.pop();
    if (seed % 14 === 0) cells.push(["extra", extra]);
    return object(cells);
  }),
);

const LINE_STYLES = [
  (row, seed, text) => `${String(row + 95).padStart(6)}→${text} ${seed}`,
  (row, seed, text) => `${String(row + 1).padStart(4)}\tconst value${seed} = ${text};`,
  (row, seed, text) => `${pad(row + 8, 4)}| ${PHRASES[seed % 6]}${text}`,
  (row, seed, text) => `${PHRASES[3]}${pad(row % 60, 2)}:00Z INFO ${PHRASES[seed % 6]}${text}`,
  (row, seed, text) =>
    `${seed % 5 ? "" : "/home/me/"}src/my-dir-${row >> 3}/a-1-b.ts${seed % 3 ? `-${row}-` : `:${row}:`}${text}`,
  (row, seed, text) => `${PHRASES[2]}${row >> 3}/${text}${seed}.ts`,
  (_, seed, text) => `${" ".repeat((seed % 5) * 2)}- item ${text} [ref=e${seed}]`,
  (row, seed, text) =>
    `${`pod-${seed}`.padEnd(14)}${String(row).padStart(5)}   ready   ${seed % 7}    ${text}`,
  (row, seed, text) =>
    row ? `${seed},eu-west-1,${PHRASES[0]}${seed},${text}` : "id,region,url,note",
  (row, _, text) => `${PHRASES[row % 5]} and more words in this line ${text}`,
  (_, __, text) => `${PHRASES[1]}${text}`,
  (row, seed, text) => (row ? `${"+- "[seed % 3]}${PHRASES[row % 4]}${text}` : "@@ -1,9 +1,9 @@"),
  (row, seed, text) => `${row + 1}\t${"\t".repeat(seed % 3)}${seed % 7 ? `call(${text});` : ""}`,
  (row, seed, text) => `${row + 7}: ${PHRASES[3]}${pad(seed % 60, 2)}:00Z INFO ${text}`,
  (row, seed, text) => `${PHRASES[2]}file${row >> 3}.py:    return ${text} + ${seed}`,
  (row, _, text) =>
    row % 2
      ? `--- PASS: TestCase${row >> 1}${text} (0.00s)`
      : `=== RUN   TestCase${row >> 1}${text}`,
  (row, seed, text) =>
    `${seed} requests to '${text}' were retried after ${row} ms, and then sent to shard ${seed % 7} of the pool`,
  (row, seed, text) => `name${seed}${text}${row}`,
  (row, seed, text) =>
    `${`pod-${row}`.padEnd(14)}${(seed % 3 ? "0" : `${seed % 9} (2m ago)`).padEnd(14)}${(seed % 31 ? "up" : "").padEnd(6)}${text}`,
  (row, seed, text) =>
    `${PHRASES[3]}${pad(row % 60, 2)}:00Z job {"id": ${seed}, "url": "${PHRASES[0]}${seed}", "up": true}${seed % 9 ? "" : ` ${text}`}`,
];

const section = fc
  .tuple(
    pick(LINE_STYLES),
    seeds(1, 45),
    fc.array(hostileString, { minLength: 1, maxLength: 3 }),
    fc.boolean(),
  )
  .map(([style, rows, pool, isTame]) =>
    rows.map((seed, row) => style(row, seed, isTame || seed % 5 ? "x" : pool[seed % pool.length])),
  );

const lineEnding = pick(["\n", "\n", "\n", "\n", "\r\n", "\\n", "\r"]);
const joined = (parts) =>
  fc
    .tuple(fc.array(parts, { minLength: 1, maxLength: 4 }), lineEnding, fc.boolean(), fc.nat(3))
    .map(([sections, ending, hasLast, again]) => {
      const lines = sections.concat(sections.slice(0, again === 0 ? 1 : 0)).flat();
      return lines.join(ending) + (hasLast ? ending : "");
    });

const stray = fc.array(fc.oneof(pick(LOOKALIKES), hostileString), { maxLength: 2 });
/** Logs, files, tables, trees and hits, with JSON only after a prefix. */
export const plainText = joined(
  fc.oneof({ arbitrary: section, weight: 4 }, { arbitrary: stray, weight: 1 }),
);

const table = records.map((rows) => `[${rows.join(",\n ")}]`);
/** JSON in a string, in the layouts that can be restored and in some that cannot. */
const laidOut = fc
  .tuple(table, pick([0, 1, 2, 4, "\t", " \t"]), pick(["", "", "\n", "see:\n"]))
  .map(([json, indent, around]) => {
    const text = JSON.stringify(JSON.parse(json), null, indent);
    return JSON.stringify((around.trim() ? around : "") + text.replaceAll("é", "\\u00e9") + around);
  });
export const jsonText = fc.oneof(
  table,
  fc.array(table, { minLength: 2, maxLength: 3 }).map((pages) => pages.join("")),
  members(fc.oneof(laidOut, scalar), 1).map(object),
  records.map((rows) => object(rows.map((row, at) => [`key${at}`, row]))),
  members(fc.oneof(tree, table, table.map(JSON.stringify), plainText.map(JSON.stringify)), 1).map(
    object,
  ),
  records.map((rows) => `[${rows.map((row) => object([["raw", JSON.stringify(`${row}\n`)]]))}]`),
  fc
    .tuple(pick(["path", "stdout"]), plainText)
    .map(([name, text]) => JSON.stringify({ [name]: "a", text })),
);

const SURROUNDINGS = [
  [[], []],
  [["```json"], ["```"]],
  [["<system-reminder>"], ["</system-reminder>"]],
  [["JSON: a", "JSON= b", "JSON→ c"], []],
  [["#!/bin/sh"], []],
  [["<untrusted_context>"], ["</untrusted_context>"]],
];
const tableOnLines = fc.tuple(records, pick(SURROUNDINGS)).map(([rows, [before, after]]) => {
  const items = rows.map((row, at) => `  ${row}${at < rows.length - 1 ? "," : ""}`);
  return [...before, "[", ...items, "]", ...after];
});

/** Text with JSON on some of its lines. */
export const mixedText = joined(fc.oneof(section, stray, records, tableOnLines));

export const anyOutput = fc.oneof(plainText, jsonText, mixedText);

/** `text` with a few pieces cut out, doubled or put in. */
export function mutated(text) {
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(200),
    fc.nat(2),
    fc.oneof(
      hostileString,
      pick(LOOKALIKES).map((line) => `\n${line}\n`),
    ),
  );
  return fc.tuple(text, fc.array(edit, { minLength: 1, maxLength: 4 })).map(([source, edits]) =>
    edits.reduce((current, [place, length, kind, insert]) => {
      const at = place % (current.length + 1);
      const cut = current.slice(at, at + length);
      return (
        current.slice(0, at) + ["", cut + cut, insert + cut][kind] + current.slice(at + length)
      );
    }, source),
  );
}
