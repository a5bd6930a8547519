import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { packageNameOf } from "./source-text.js";

/** Every start loads these. As imports they cost more than all our code: CommonJS, or many files. */
const INLINED = ["@noble/hashes", "commander", "cross-spawn", "fast-diff"];

/** Copies those libraries into a bundle, and leaves every other package an import. */
export const inlineLibraries = {
  name: "inline-libraries",
  setup({ onLoad, onResolve }) {
    onResolve({ filter: /^[@\w]/, namespace: "file" }, ({ path, kind, importer }) => {
      if (kind === "entry-point") return;
      if (isBuiltin(path) && kind === "require-call") return { path, namespace: "builtin" };
      const isInlined = INLINED.includes(packageNameOf(path)) || importer.includes("node_modules");
      if (isBuiltin(path) || !isInlined) return { path, external: true };
    });
    onLoad({ filter: /fast-diff.diff\.js$/ }, ({ path }) => ({
      contents: withTwoArguments(readFileSync(path, "utf8")),
    }));
    // An ES module has no `require`.
    onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule(${JSON.stringify(path)});`,
    }));
  },
};

/** Nearly half of fast-diff serves its third and fourth arguments, which we never pass. */
function withTwoArguments(fastDiff) {
  const trimmed = fastDiff.replace(/if \((cursor_pos != null|cleanup)\)/g, "if (false)");
  return `/*! fast-diff, changed: without its cursor and cleanup arguments. */
    ${trimmed.replace("module.exports = diff", "export default diff")}`;
}

/** Writes the licences of the libraries among a bundle's input files, if there are any. */
export function writeLicences(inputs, workingDir, outdir) {
  const folders = inputs.flatMap(
    (input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? [],
  );
  const licences = [...new Set(folders)].sort().map((folder) => {
    const file = readdirSync(join(workingDir, folder)).find((name) => /^licen[cs]e/i.test(name));
    const name = folder.split("node_modules/").at(-1);
    if (!file) throw new Error(`${name} has no licence file to ship with its code.`);
    return `${name}\n\n${readFileSync(join(workingDir, folder, file), "utf8")}`;
  });
  if (licences.length > 0) writeFileSync(join(outdir, "LICENSES.txt"), licences.join("\n\n"));
}
