import { compress, expand } from "@headroom/engines";
import { compressNestedStrings, expandNestedStrings } from "@headroom/nested";
import { expect, test } from "vitest";

const rows = Array.from({ length: 60 }, (_, id) => ({ id, name: `item ${id}`, state: "open" }));
const reordered = rows.map(({ id, name, state }) =>
  id % 7 ? { id, name, state } : { state, id, name },
);
const indented = JSON.stringify(rows, null, 2);

function roundTrip(text) {
  const { value, removed, lossless } = compressNestedStrings({ text }, compress);
  expect(lossless).toBe(true);
  expect(expandNestedStrings(value, expand)).toEqual({ text });
  return removed / text.length;
}

test.each([
  ["indented by two", indented],
  ["indented by tabs, with a last line break", `${JSON.stringify({ rows }, null, "\t")}\n`],
  ["spaced as Python prints it", JSON.stringify(rows).replace(/[:,]/g, "$& ")],
  ["minified", JSON.stringify(rows)],
  ["with its fields in several orders", JSON.stringify(reordered, null, 2)],
])("JSON in a string, %s, shrinks by half and comes back exactly", (_, text) => {
  expect(roundTrip(text)).toBeGreaterThan(0.5);
});

test.each([
  ["unevenly indented", indented.replace('    "id": 7', '"id":   7')],
  ["with CRLF", indented.replaceAll("\n", "\r\n")],
  ["with escapes that it could do without", indented.replace("item 3", "\\u0069tem \\/3")],
  ["between lines of prose", `The reply:\n${indented}\nDone.`],
])("JSON in a string, %s, comes back exactly", (_, text) => {
  expect(roundTrip(text)).toBeGreaterThanOrEqual(0);
});
