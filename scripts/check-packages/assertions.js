import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { entryPoints, readManifest, root } from "../workspace.js";

const rows = Array.from({ length: 200 }, (_, id) => ({ id, name: `item ${id}`, state: "open" }));
const output = JSON.stringify(rows, null, 2);

/** `bin` is the folder in which the install should have put the command. */
export async function assertCommandWorks({ project, write, sh }, bin) {
  const headroom = join(bin, "headroom");
  for (const name of [headroom, `${headroom}-ts`]) {
    assert.equal((await sh(`${name} --version`)).trim(), readManifest(root).version);
  }
  write("output.txt", output);
  const report = JSON.parse(await sh(`${headroom} report output.txt --json --html report.html`));
  assert.equal(report.restored, 1);
  assert.ok(report.tokensAfter < report.tokensBefore);
  assert.match(readFileSync(join(project, "report.html"), "utf8"), /<script/);
  assert.equal(await sh(`${headroom} mcp -- node --print "'relayed'"`), "relayed\n");
}

/** Compiles and runs a program that imports every package, under the name that `spell` gives. */
export async function assertTypeScriptWorks(user, spell) {
  const mains = entryPoints.filter(({ own, specifier }) => specifier === own.name);
  await compileAndRun(
    user,
    `import assert from "node:assert/strict";
    ${mains.map(({ specifier }, n) => `export * as entry${n} from "${spell(specifier)}";`).join("\n")}
    import { createHeadroom } from "${spell("headroom")}";
    import { expand } from "${spell("@headroom/engines")}";
    import { compressMessages } from "${spell("@headroom/messages")}";
    import { memoryStore } from "${spell("@headroom/persist")}";
    import { HeadroomError } from "${spell("@headroom/core")}";
    const output = ${JSON.stringify(output)};
    const session = createHeadroom({ store: memoryStore() }).session();
    const { text } = await session.process({ tool: "list", output });
    assert.ok(text.length < output.length);
    assert.deepEqual(JSON.parse(expand(text)), JSON.parse(output));
    // Separate tarballs each have a copy of the class.
    // @ts-expect-error The declarations must be real ones.
    assert.throws(() => createHeadroom({ maxChars: "many" }), (it) => it instanceof HeadroomError);
    // @ts-expect-error
    await assert.rejects(compressMessages([], { exclude: 1 }), (it) => it instanceof HeadroomError);`,
  );
}

/** In strict TypeScript. `options` are more of tsc's. */
export async function compileAndRun({ write, sh }, code, options = "") {
  write("program.ts", code);
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const types = `--types node --typeRoots ${join(root, "node_modules/@types")}`;
  return sh(
    `node ${tsc} --strict --module nodenext ${types} ${options} program.ts && node program.js`,
  );
}

/** The lockfile says where each package came from. Ours must come from a file or from git. */
export function assertNoneFromRegistry({ project }) {
  const read = (name) => readFileSync(join(project, name), "utf8");
  const sources = existsSync(join(project, "package-lock.json"))
    ? Object.entries(JSON.parse(read("package-lock.json")).packages)
        .filter(
          ([path, { inBundle }]) =>
            !inBundle && /node_modules\/@?headroom[^/]*(\/[^/]+)?$/.test(path),
        )
        .map(([, { resolved }]) => resolved)
    : [...read("pnpm-lock.yaml").matchAll(/^ {2}'?@?headroom[^@\n]*@(.*)$/gm)].map(([, it]) => it);
  assert.ok(sources.length > 0);
  for (const source of sources) assert.match(String(source), /^(git\+)?file:/);
}

export function hasTokenizer({ project }) {
  return ["package-lock.json", "pnpm-lock.yaml"]
    .map((name) => join(project, name))
    .some((path) => existsSync(path) && readFileSync(path, "utf8").includes("tokenizer"));
}
