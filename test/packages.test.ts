import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { derivedRootFields } from "../scripts/root-manifest.js";
import { filesUnder, packageNamed, packages, readManifest, root } from "../scripts/workspace.js";

const TRANSFORMS = ["text-part", "nested", "engines", "output-delta", "persist"];
const MAY_DEPEND_ON = {
  core: [],
  types: [],
  "text-part": ["types"],
  nested: ["types"],
  engines: ["text-part", "nested"],
  "output-delta": ["types"],
  persist: ["types"],
  headroom: ["types", ...TRANSFORMS],
  messages: ["headroom"],
  mcp: ["headroom"],
  cli: ["types", ...TRANSFORMS, "headroom", "messages", "mcp", "agents", "report"],
  agents: ["headroom", "messages"],
  report: ["headroom", "messages"],
};
const RUNS_IN_BROWSERS = ["types", "text-part", "nested", "engines", "output-delta"];
const SDK = /^(@modelcontextprotocol\/|@anthropic-ai\/|@google\/|@ai-sdk\/|(openai|ai)$)/;
const TOKENIZER = /tokenizer|tiktoken|tokenx/;
const IMPORT = /(?:^(?:import|export|\})[^"\n]*\bfrom |^import |\bimport\()"([^."][^"]*)"/gm;

const rootManifest = readManifest(root);

function importsOf(folder) {
  const sources = filesUnder(join(folder, "src"), /\.ts$/).map((file) =>
    readFileSync(file, "utf8"),
  );
  return [
    ...new Set(sources.flatMap((source) => [...source.matchAll(IMPORT)].map(([, it]) => it))),
  ];
}

describe.each(packages)("$name", ({ shortName, folder, manifest }) => {
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  const imports = importsOf(folder);

  test("depends only on packages of ours that are below it", () => {
    const own = declared.flatMap((name) => packageNamed(name)?.shortName ?? []);
    expect(["core", "types", ...MAY_DEPEND_ON[shortName]]).toEqual(expect.arrayContaining(own));
  });

  test("needs no SDK at run time, and no tokenizer unless it is the command", () => {
    const isHeavy = (name) =>
      SDK.test(name) || (!["cli", "report"].includes(shortName) && TOKENIZER.test(name));
    expect(declared.filter(isHeavy)).toEqual([]);
  });

  test("declares what it imports, and imports what it depends on", () => {
    const imported = imports
      .filter((specifier) => !isBuiltin(specifier))
      .map((specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0]);
    const isOwn = (name) => packageNamed(name) !== undefined;
    const libraries = Object.keys(manifest.dependencies ?? {}).filter((name) => !isOwn(name));
    expect(imported.filter((name) => !declared.includes(name))).toEqual([]);
    expect(libraries.filter((name) => !imported.includes(name))).toEqual([]);
  });

  if (RUNS_IN_BROWSERS.includes(shortName)) {
    test("uses no Node API", () => {
      expect(imports.filter(isBuiltin)).toEqual([]);
      // Without Node's types, the compiler refuses globals such as `Buffer`.
      expect(readFileSync(join(folder, "tsconfig.json"), "utf8")).not.toContain('"node"');
    });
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
