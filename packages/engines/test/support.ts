import { compressCall, expand } from "@headroom/engines";
import { expect } from "vitest";
import { expectSameData } from "../../../test/support/same-data.ts";

export const shell = (command) => ({ tool: "Bash", input: { command } });

/** What the model gets for this output, after checking that it decodes. */
export function sent(output, call = { tool: "Bash" }, options = {}) {
  const result = compressCall({ ...call, output }, options);
  expect(result.failed && result.reason).toBeUndefined();
  expectSameData(output, expand(result.text));
  return result.text;
}

/** The lines under the header. */
export const bodyOf = (text) => text.split("\n").slice(text.startsWith("[headroom") ? 1 : 0);
