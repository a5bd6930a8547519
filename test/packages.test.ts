import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { derivedRootFields } from "../scripts/root-manifest.js";
import { importsOf, packageNameOf } from "../scripts/source-text.js";
import { filesUnder, packageNamed, packages, readManifest, root } from "../scripts/workspace.js";

const TRANSFORMS = ["text-part", "nested", "engines", "output-delta", "persist"];
const BASE = ["core", "types"];
const MAY_DEPEND_ON = {
  core: [],
  types: ["core"],
  "text-part": BASE,
  nested: BASE,
  engines: [...BASE, "text-part", "nested"],
  "output-delta": BASE,
  persist: BASE,
  headroom: [...BASE, ...TRANSFORMS],
  messages: [...BASE, "headroom"],
  mcp: [...BASE, "headroom"],
  agents: [...BASE, "headroom", "messages"],
  report: [...BASE, "headroom", "messages", "agents"],
  cli: [...BASE, ...TRANSFORMS, "headroom", "messages", "mcp", "agents", "report"],
};
const RUNS_WITHOUT_NODE = [...BASE, ...TRANSFORMS, "headroom", "messages"];
const SDK =
  /^(@(modelcontextprotocol|anthropic-ai|google|ai-sdk|aws-sdk|langchain|openai)\/|(openai|ai|langchain)$)/;
const TOKENIZER = /tokenizer|tiktoken|tokenx/;

const rootManifest = readManifest(root);

/** Each source file, with the files that it imports by path. */
function importGraphOf(src) {
  const importsByPath = (file) =>
    [...readFileSync(file, "utf8").matchAll(/^[^*\n]*\b(?:from |import\(?) ?"(\.[^"]+)"/gm)].map(
      ([, path]) => relative(src, join(dirname(file), path)),
    );
  const files = filesUnder(src, /^(?!generated).*\.ts$/);
  return new Map(files.map((file) => [relative(src, file), importsByPath(file)]));
}

function circlesIn(graph) {
  const circles = [];
  const finished = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    if (path.includes(file) || finished.has(file)) return;
    for (const next of new Set(graph.get(file))) visit(next, [...path, file]);
    finished.add(file);
  };
  for (const file of graph.keys()) visit(file, []);
  return circles;
}

test("the search for import circles finds one", () => {
  const graph = new Map(Object.entries({ a: ["b"], b: ["c", "d"], c: ["d"], d: ["b"] }));
  expect(circlesIn(graph)).toEqual(["b → c → d → b"]);
});

describe.each(packages)("$name", ({ shortName, folder, manifest }) => {
  const installed = Object.keys(manifest.dependencies ?? {});
  const peers = Object.keys(manifest.peerDependencies ?? {});
  const imports = filesUnder(join(folder, "src"), /^(?!generated.bundles).*\.ts$/).flatMap((file) =>
    importsOf(readFileSync(file, "utf8").replace(/^import type [^;]*;|typeof import\(/gm, "")),
  );
  const importGraph = importGraphOf(join(folder, "src"));

  test("depends only on packages of ours that are below it", () => {
    const own = [...installed, ...peers].flatMap((name) => packageNamed(name)?.shortName ?? []);
    expect(MAY_DEPEND_ON[shortName]).toEqual(expect.arrayContaining(own));
  });

  test("brings no SDK and no ajv with it, and no tokenizer unless it is the report", () => {
    const isHeavy = (name) =>
      SDK.test(name) || name === "ajv" || (shortName !== "report" && TOKENIZER.test(name));
    // npm installs a peer too, unless it is optional.
    const required = peers.filter((name) => !manifest.peerDependenciesMeta?.[name]?.optional);
    expect([...installed, ...required].filter(isHeavy)).toEqual([]);
  });

  test("declares what it imports, and imports what it depends on", () => {
    const imported = imports.filter((specifier) => !isBuiltin(specifier)).map(packageNameOf);
    const libraries = installed.filter((name) => !packageNamed(name));
    expect(imported.filter((name) => ![...installed, ...peers].includes(name))).toEqual([]);
    expect(libraries.filter((name) => !imported.includes(name))).toEqual([]);
  });

  test("imports no file from outside its sources", () => {
    const outside = [...importGraph.values()].flat().filter((file) => !importGraph.has(file));
    expect(outside.filter((file) => !file.startsWith("generated"))).toEqual([]);
  });

  test("has no import circle, not even among types", () => {
    expect(circlesIn(importGraph)).toEqual([]);
  });

  if (RUNS_WITHOUT_NODE.includes(shortName)) {
    test("imports nothing from Node", () => expect(imports.filter(isBuiltin)).toEqual([]));
  }

  test("is released together with the others", () => {
    const { fixed } = JSON.parse(readFileSync(join(root, ".changeset/config.json"), "utf8"));
    expect(fixed[0]).toContain(manifest.name);
    expect(manifest).toMatchObject({
      version: rootManifest.version,
      engines: rootManifest.engines,
    });
  });
});

describe("@headroom/all", () => {
  test.each(Object.entries(derivedRootFields()))(
    "has the packages' %s (if not, run `npm run sync`)",
    (field, expected) => expect(rootManifest[field]).toEqual(expected),
  );

  test("pins its tools, since an install from git has no lockfile", () => {
    for (const range of Object.values(rootManifest.devDependencies)) {
      expect(range).toMatch(/^\d+\.\d+\.\d+$/);
    }
  });
});

test("every changeset has the front matter that a release reads", () => {
  const frontMatter = /^---\n+("[^"]+": (major|minor|patch)\n)+---\n/;
  const changesets = filesUnder(join(root, ".changeset"), /(?<!README)\.md$/);
  expect(changesets.filter((file) => !frontMatter.test(readFileSync(file, "utf8")))).toEqual([]);
});
