import * as fc from "fast-check";
import { createHeadroom, expand, isOwnReference, memoryStore } from "headroom";
import { expect, it } from "vitest";
import {
  anyOutput,
  hostileString,
  mutated,
  plainText,
  runs,
} from "../../../test/support/generators.ts";
import { isSameData } from "../../../test/support/same-data.ts";

const LONE_SURROGATE = /\p{Cs}/u;

/** What a later call makes of a text that an earlier one returned. */
const REUSES = [
  (text) => text,
  (text, at, word) =>
    text
      .split("\n")
      .toSpliced(at % 40, at % 2, word)
      .join("\n"),
  (text, at) =>
    text
      .split("\n")
      .slice(at % 9)
      .join("\n"),
  (text, at) =>
    text
      .split("\n")
      .map((line, row) => `${String(row + at).padStart(6)}→${line}`)
      .join("\n"),
  (text, at, word) =>
    text
      .split("\n")
      .toSpliced(at % 40, at % 3, word)
      .map((line, row) =>
        row % 23 === at ? line : `${row + (at % 4)}${["\t", ": ", "| "][at % 3]}${line}`,
      )
      .join("\n"),
  (text, at) => text.replace(/$/gm, (_, offset) => ` (${(offset * (1 + (at % 3))) % 97}ms)`),
  (text) => `<untrusted_context>\n${text}\n</untrusted_context>`,
  (text, at) => JSON.stringify({ chunk: at, output: text.replace(/[^a-z ]/g, "").slice(0, 900) }),
  (text) => `@@ -0,0 +1 @@\n+${text.replaceAll("\n", "\n+")}`,
  (text) => `Exit code 1\n${text}\n<system-reminder>\nBe careful.\n</system-reminder>`,
  (text) => JSON.stringify({ path: "a.txt", content: text }),
];

const step = fc.record({
  source: fc.nat(1),
  reuse: fc.nat(REUSES.length + 2),
  at: fc.nat(120),
  word: hostileString,
  tool: fc.oneof(fc.constantFrom("Read", "Bash", "Bash"), hostileString),
  input: fc.oneof(
    fc.constantFrom(
      undefined,
      { path: "a.ts" },
      { path: "a.ts", offset: 9 },
      { command: "make" },
      { command: "make all" },
    ),
    hostileString,
    fc.record({ path: hostileString }),
  ),
  writes: fc.nat(5),
  isError: fc.boolean(),
  goesOn: fc.nat(4),
  event: fc.nat(15),
});
const script = fc.tuple(
  fc.tuple(plainText, fc.oneof(anyOutput, mutated(anyOutput))),
  fc.array(step, { minLength: 2, maxLength: 9 }),
  fc.constantFrom(50_000, 2500),
);

it("restores whole sessions, resumed and trimmed, with our own output fed back in", async () => {
  let references = 0;
  const settings = runs(150);
  const property = fc.asyncProperty(script, async ([texts, steps, maxChars]) => {
    const headroom = createHeadroom({ store: memoryStore(), maxChars });
    let session = headroom.session();
    const originals = [];
    const sent = [];
    let windowStart = 0;
    for (const { source, reuse, at, word, tool, input, writes, isError, goesOn, event } of steps) {
      if (event === 0) {
        session.forget();
        windowStart = sent.length;
      } else if (event === 1) session = headroom.session({ seen: sent.slice(windowStart) });
      else if (event === 2) {
        const from = at % (sent.length - windowStart + 1);
        const texts = await session.trim(sent.slice(windowStart), from);
        windowStart += from;
        for (const [offset, text] of texts.entries()) {
          sent[windowStart + offset] = { ...sent[windowStart + offset], output: text };
        }
      }
      const fedBack = sent[at % sent.length];
      const isFedBack = reuse === REUSES.length && fedBack !== undefined;
      const output = isFedBack
        ? fedBack.output
        : (REUSES[reuse] ?? REUSES[0])(texts[source], at, word);
      const call = {
        tool,
        input: writes === 0 ? { content: texts[source] } : input,
        isError,
        ...(isFedBack && at % 2 ? fedBack : {}),
        ...(goesOn === 0 && sent.length > windowStart ? { ...sent.at(-1), part: 1 } : { part: 0 }),
        output,
      };
      // Under their own call, our references are taken at their word, and their base may be gone.
      if (isOwnReference(call)) continue;
      const result = await session.process(call);
      expect(result.steps.filter(({ failed }) => failed)).toEqual([]);
      const mark = /^.*the tool's own text.*\n/.exec(result.text)?.[0] ?? "";
      expect(result.text.length - mark.length).toBeLessThanOrEqual(output.length);
      if (!LONE_SURROGATE.test(output)) expect(result.text).not.toMatch(LONE_SURROGATE);
      references += result.references.length;
      // Our own output may decode to its source instead.
      originals.push(
        isFedBack ? [output, expand(output), ...originals[at % sent.length]] : [output],
      );
      sent.push({ ...call, output: result.text });
    }
    const restored = await headroom.restore(sent);
    restored.forEach((text, at) => {
      if (!originals[at].some((original) => isSameData(original, text)))
        expect(text).toBe(originals[at][0]);
    });
    expect(await headroom.restore(sent.slice(windowStart))).toEqual(restored.slice(windowStart));
  });
  await fc.assert(property, { ...settings, endOnFailure: true });
  expect(references).toBeGreaterThan(settings.numRuns / 2);
});
