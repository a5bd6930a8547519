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

function isSameValue(left, right) {
  if (typeof left === "string") return typeof right === "string" && isSameData(left, right);
  if (typeof left !== "object" || !left || !right) return left === right;
  const keys = Object.keys(left).sort();
  return (
    Array.isArray(left) === Array.isArray(right) &&
    isDeepStrictEqual(keys, Object.keys(right).sort()) &&
    keys.every((key) => isSameValue(left[key], right[key]))
  );
}

/** Equal as text, but for whole documents or runs of whole lines that are equal as JSON. */
export function isSameData(original, restored) {
  if (original === restored) return true;
  const whole = spelled(original.trim());
  if (whole) return isSameValue(whole, spelled(restored.trim()));
  const left = original.split("\n");
  let at = 0;
  for (const line of restored.split("\n")) {
    if (left[at] === line) {
      at++;
      continue;
    }
    const data = spelled(line.trim());
    const start = at;
    let ours = null;
    while (data && !ours && at < left.length)
      ours = spelled(left.slice(start, ++at).join("\n").trim());
    if (!ours || !isSameValue(ours, data)) return false;
  }
  return at === left.length;
}

export function expectSameData(original, restored) {
  // On a difference, this gives a readable report.
  if (!isSameData(original, restored)) expect(restored).toBe(original);
}
