import { isFailureLine } from "@headroom/core";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { linesOf, log, range } from "../../../test/support/samples.ts";
import { sent, shell } from "./support.ts";

describe("a value stays whole", () => {
  it.each(["# mg/dL", "# kg/m²", "# EUR/month", "10:# PM", "9:# a.m", "#٬٠٠٠ د.إ"])(
    "%s",
    (shape) => {
      const values = range(40, (at) => shape.replace("#", `${10 + at}`));
      const text = sent(
        linesOf(40, (at) => `The laboratory has recorded ${values[at]} for the sample it was sent`),
      );
      expect(values.filter((value) => !text.includes(value))).toEqual([]);
    },
  );
});

describe("a thin saving never makes more tokens", () => {
  it.each([
    (at) => `- customer: ${at % 7}\n  recorded_value_today: ${at},5 %\n  state: settled`,
    (at) => `- n: $${at}.00\n\tdescription/environment: $${at + 7}.00\n  ok`,
    (at) => `${at * 7} ms customer-internal-request-status ${at},5 %`,
  ])("case %#", (lineAt) => {
    for (const count of [40, 90]) {
      const output = linesOf(count, lineAt);
      expect(countTokens(sent(output))).toBeLessThanOrEqual(countTokens(output));
    }
  });
});

describe("text that may be written back stays exact", () => {
  const page = linesOf(
    30,
    (at) => `* Open https://wiki.example.com/spaces/ops/pages/${at} and confirm that all is well`,
  );

  it("is shortened where nothing shows that", () => expect(sent(page)).not.toBe(page));

  it.each([
    "gsutil cat gs://bucket/RUNBOOK",
    "hdfs dfs -cat /RUNBOOK",
    "unzip -p a.zip RUNBOOK",
    "tar -xOf a.tgz RUNBOOK",
    "sops -d RUNBOOK",
    "gh issue view 4",
    "glab mr view 3",
    "git log -1 --format=%B",
  ])("from %s", (command) => expect(sent(page, shell(command))).toBe(page));

  it.each([
    ["get_issue", { id: 4 }],
    ["mcp__github__get_pull_request", { id: 4 }],
    ["resource", { uri: "file:///docs/RUNBOOK" }],
  ])("from the tool %s", (tool, input) => expect(sent(page, { tool, input })).toBe(page));

  it.each(["t/want.txt", "tests/ui/cli.stderr"])("in the expected output %s", (path) => {
    expect(sent(log(60), { tool: "read", input: { path } })).toBe(log(60));
  });
});

it.each(["ninja: build stopped: subcommand failed.", "zsh: permission denied: ./a"])(
  "%s is a failure, which no pointer hides",
  (line) => expect(isFailureLine(line)).toBe(true),
);
