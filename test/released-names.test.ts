// Programs were written against these names. The list may grow with a release, and never shrinks.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { inRootPackage } from "../scripts/root-manifest.js";
import { root, run, tsc } from "../scripts/workspace.js";
import { createReaderProject } from "./reader-project.ts";
import released from "./released-names.json" with { type: "json" };

const project = createReaderProject();
afterAll(() => rmSync(project, { recursive: true, force: true }));

const bothNames = (specifier) => [specifier, inRootPackage(specifier)];

test("a program that imports every released name type-checks and runs", () => {
  const lines = Object.entries(released.exports).flatMap(([name, { values, types }]) =>
    bothNames(name).map((specifier) => {
      const alias = (it) => `${it} as ${specifier.replace(/\W/g, "_")}_${it}`;
      const names = [...values.map(alias), ...types.map((it) => `type ${alias(it)}`)];
      return `export { ${names.join(", ")} } from "${specifier}";`;
    }),
  );
  writeFileSync(join(project, "program.ts"), lines.join("\n"));
  const options = "--strict --verbatimModuleSyntax --module nodenext --types node".split(" ");
  expect(tsc([...options, "program.ts"], project)).toBe("");

  const count = "import('./program.js').then((it) => console.log(Object.keys(it).length))";
  const values = Object.values(released.exports).flatMap((it) => it.values);
  expect(Number(run(process.execPath, ["--eval", count], project))).toBe(2 * values.length);
});

test.each(bothNames("@headroom/cli/headroom.config.schema.json"))(
  "%s has every released key",
  (specifier) => {
    const print = `JSON.stringify(Object.keys(require("${specifier}").properties))`;
    const keys = JSON.parse(run(process.execPath, ["--print", print], project));
    expect(keys).toEqual(expect.arrayContaining(released.config));
  },
);

test.each(Object.entries(released.flags))("headroom %s has every released flag", (name, flags) => {
  const help = run(process.execPath, [join(root, "packages/cli/bin/headroom.js"), name, "--help"]);
  expect(help).toContain(`headroom ${name}`);
  expect(help.match(/--[\w-]+/g)).toEqual(expect.arrayContaining(flags));
});
