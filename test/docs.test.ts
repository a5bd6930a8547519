import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { codeBlocksOf, FENCE } from "../scripts/source-text.js";
import { filesUnder, packages, root, run, tsc } from "../scripts/workspace.js";
import { createReaderProject } from "./reader-project.ts";

const LINK = /\]\(([^)\s]+)[^)]*\)|\b(?:src|href|srcset)="([^"]+)"|^\[[^\]]+\]: +(\S+)/gm;

const pages = [
  join(root, "README.md"),
  join(root, "CONTRIBUTING.md"),
  ...packages.map(({ folder }) => join(folder, "README.md")),
  ...filesUnder(join(root, "docs"), /\.md$/),
].map((path) => ({ path, name: relative(root, path) }));

const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : "");
const proseOf = (path) => read(path).replace(FENCE, "");

function samplesIn(extension, ...aliases) {
  return pages.flatMap(({ path, name }) =>
    codeBlocksOf(read(path))
      .filter(({ language }) => [extension, ...aliases].includes(language))
      .map(({ code, line }) => {
        const file = `${name.replace(/\W/g, "-")}-${line}.${extension}`;
        // The padding makes an error's line number the page's.
        return { place: `${name}:${line}`, file, code: "\n".repeat(line) + code };
      }),
  );
}

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(path) {
  return [...proseOf(path).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split("#").map(decodeURIComponent);
  const target = file ? join(dirname(page), file) : page;
  if (!existsSync(target)) return false;
  return !anchor || !target.endsWith(".md") || anchorsOf(target).includes(anchor);
}

test.each(pages)("$name exists, and its links lead somewhere", ({ path }) => {
  expect(existsSync(path)).toBe(true);
  const links = [
    ...proseOf(path)
      .replace(/`[^`\n]*`/g, "")
      .matchAll(LINK),
  ]
    .map(([, inline, html, reference]) => inline ?? html ?? reference)
    .filter((link) => !/^[a-z]+:/.test(link));
  expect(links.filter((link) => !leadsSomewhere(path, link))).toEqual([]);
});

describe("code samples", () => {
  const typed = samplesIn("ts", "typescript");
  const runnable = samplesIn("js", "javascript");
  let project = "";
  beforeAll(() => {
    project = createReaderProject();
    for (const { file, code } of [...typed, ...runnable]) writeFileSync(join(project, file), code);
  });
  afterAll(() => rmSync(project, { recursive: true, force: true }));

  test("the TypeScript ones type-check", () => {
    expect(typed.length).toBeGreaterThan(0);
    const options = "--noEmit --strict --skipLibCheck --module nodenext --types node".split(" ");
    expect(tsc([...options, ...typed.map(({ file }) => file)], project)).toBe("");
  });

  test.each(runnable)("$place runs", ({ file }) => {
    expect(() => run(process.execPath, [file], project)).not.toThrow();
  });
});
