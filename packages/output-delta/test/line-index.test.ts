import { expect, it } from "vitest";
import { range } from "../../../test/support/samples.ts";
import { LineIndex } from "../src/references/line-index.ts";

function baseWith(hashes) {
  const lines = hashes.map(() => ({ text: "long enough to index", role: "content", hangsOn: "" }));
  return { matchable: { hashes, lines, gutterLength: () => 0 } };
}

function placesOf(index, hash) {
  const places = [];
  for (let found = index.latest(hash); found; found = index.before(found)) {
    places.push([index.baseOf(found), index.lineOf(found)]);
  }
  return places;
}

it("keeps every place as it grows, the latest first", () => {
  const hashOf = (at) => Math.imul(at, 0x9e3779b1);
  const [small, large] = [baseWith(range(100, hashOf)), baseWith(range(5000, hashOf))];
  const index = new LineIndex();
  index.add(small);
  index.add(large);
  for (let at = 0; at < 5000; at++) {
    const found = placesOf(index, hashOf(at)).map(([base, line]) => [base === large, line]);
    expect(found).toEqual(
      at < 100
        ? [
            [true, at],
            [false, at],
          ]
        : [[true, at]],
    );
  }
  expect(placesOf(index, hashOf(5000))).toEqual([]);
});

it("tells apart hashes that start at the same slot", () => {
  const hashes = range(100, (at) => at << 20);
  const index = new LineIndex();
  index.add(baseWith(hashes));
  expect(hashes.map((hash) => index.lineOf(index.latest(hash)))).toEqual(range(100, (at) => at));
});

it("does not let one result's repeats hide an earlier result", () => {
  const index = new LineIndex();
  index.add(baseWith([1, 2, 7]));
  index.add(baseWith(range(50, () => 7)));
  expect(placesOf(index, 7).map(([, line]) => line)).toEqual([1, 0, 2]);
});
