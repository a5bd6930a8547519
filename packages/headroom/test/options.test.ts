import { createHeadroom, optionsSchema } from "headroom";
import { expect, test } from "vitest";

const excludes = (name, tool) => createHeadroom({ exclude: [name] }).excludes(tool);

test.each([
  ["jobs", "Jobs"],
  ["JOBS", "mcp__ci__jobs"],
  ["jobs", "mcp_ci_jobs"],
  ["jobs", "ci_jobs"],
  ["jobs", "my-ci-jobs"],
  ["jobs", "ci__jobs"],
  ["jobs", "mcp__ci.jobs"],
  ["list_jobs", "mcp_my_ci_list_jobs"],
  ["fetch", "fetch_fetch"],
  ["db_*", "db_query"],
  ["db_*", "mcp__pg__db_query"],
  ["mcp__ci__*", "mcp__ci__jobs"],
  ["*_secret*", "get_secret_value"],
  ["a*b*b", "abb"],
  ["*", "anything"],
])("%s names the tool %s", (name, tool) => expect(excludes(name, tool)).toBe(true));

test.each([
  ["jobs", "cronjobs"],
  ["jobs", "jobs_list"],
  ["jobs", "list_jobs"],
  ["jobs", "mcp_ci_get_failed_jobs"],
  ["jobs", "mcp__ci__failed_jobs"],
  ["jobs", "mcp__jobs__count"],
  ["file", "read_file"],
  ["db_*", "mongodb_find"],
  ["a.c", "abc"],
  ["ab*bc", "abc"],
  ["a*b*b", "ab"],
  [`${"a*".repeat(200)}b`, "a".repeat(5000)],
])("%.20s does not name the tool %.30s", (name, tool) => expect(excludes(name, tool)).toBe(false));

test.each([
  [null, "The options must be an object."],
  [{ maxchars: 1 }, 'Unknown option "maxchars"'],
  [{ maxChars: 0 }, 'Option "maxChars" must be a whole number of 1 or more'],
  [{ exclude: ["a", ""] }, 'Option "exclude[1]" must be'],
  [{ recover: "file" }, 'must be "path" or "tool"'],
  [{ lineNumbers: "none" }, 'Option "lineNumbers" must be "sparse" or "all"'],
  [{ onResult: "log" }, 'Option "onResult" must be a function'],
])("refuses %j by name", (options, words) => {
  expect(() => createHeadroom(options)).toThrow(
    expect.objectContaining({ code: "INVALID_OPTIONS", message: expect.stringContaining(words) }),
  );
});

test("the schema has the options that JSON can hold", () => {
  expect(optionsSchema.properties).toHaveProperty("lineNumbers");
  expect(optionsSchema.properties).not.toHaveProperty("onResult");
});
