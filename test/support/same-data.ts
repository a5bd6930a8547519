import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";

// A second opinion on "nothing was lost", which shares no code with the product's own check.

/** JSON as data in which a number is its spelling; `undefined` for other text. */
export function spelled(text) {
  try {
    if (typeof JSON.parse(text) !== "object") return undefined;
  } catch {
    return undefined;
  }
  const tagged = text.replace(/"(?:[^"\\]|\\.)*"|[-\d][-+.\deE]*/g, (token) =>
    token[0] === '"' ? token : `{"#number":"${token}"}`,
  );
  return JSON.parse(tagged);
}

/** The JSON that opens at `start`: its end, and its data with every key kept in its place. */
function documentAt(text, start) {
  const token = /"(?:[^"\\]|\\.)*"|[[\]{}]/g;
  let depth = 0;
  token.lastIndex = start;
  for (let found = token.exec(text); found; found = token.exec(text)) {
    if (found[0][0] !== '"') depth += "[{".includes(found[0]) ? 1 : -1;
    if (depth > 0) continue;
    const source = text.slice(start, token.lastIndex);
    if (!spelled(source)) return undefined;
    const prefixed = source.replace(/"(?:[^"\\]|\\.)*"/g, (string) => `"_${string.slice(1)}`);
    return { end: token.lastIndex, data: spelled(prefixed) };
  }
  return undefined;
}

/** Only keys that are plain names may change places. */
function isSameValue(left, right) {
  if (typeof left !== "object" || !left || !right) return left === right;
  const keys = [left, right].map((value) => Object.keys(value));
  const isRecord = keys[0].every((key) => /^_[A-Za-z_$@][\w$]*$/.test(key));
  return (
    Array.isArray(left) === Array.isArray(right) &&
    isDeepStrictEqual(...(isRecord ? keys.map((own) => own.toSorted()) : keys)) &&
    keys[0].every((key) => isSameValue(left[key], right[key]))
  );
}

/** Equal as text, but for JSON, wherever it sits, that is equal as data with each string exact. */
export function isSameData(original, restored) {
  if (original === restored) return true;
  let [at, other] = [0, 0];
  while (at < original.length && original[at] === restored[other]) {
    const ours = "[{".includes(original[at]) && documentAt(original, at);
    const theirs = ours && documentAt(restored, other);
    const isSame = theirs && isSameValue(ours.data, theirs.data);
    [at, other] = isSame ? [ours.end, theirs.end] : [at + 1, other + 1];
  }
  return at === original.length && other === restored.length;
}

export function expectSameData(original, restored) {
  // On a difference, this gives a readable report.
  if (!isSameData(original, restored)) expect(restored).toBe(original);
}
