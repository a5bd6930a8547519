import { History, resolveReferences } from "@headroom/output-delta";
import { expect } from "vitest";

export const bash = (output, command, more = {}) => ({
  tool: "Bash",
  input: { command },
  output,
  ...more,
});

/** What a new history sends for each call, after checking that all of it resolves. */
export function refer(calls) {
  const history = new History();
  const referred = calls.map((call) => history.refer(call));
  expect(referred.filter(({ failed }) => failed)).toEqual([]);
  const sent = calls.map((call, at) => ({ ...call, output: referred[at].text }));
  expect(resolveReferences(sent)).toEqual(calls.map(({ output }) => output));
  return referred;
}

export const lastText = (calls) => refer(calls).at(-1).text;
