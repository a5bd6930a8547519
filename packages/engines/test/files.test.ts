import { compress, expand } from "@headroom/engines";
import { describe, expect, it } from "vitest";
import { code, jobs, linesOf, log, numbered, range, word } from "../../../test/support/samples.ts";
import { bodyOf, compressCall, sent, shell } from "./support.ts";

const manifest = JSON.stringify(jobs(10), null, 2);
const yaml = linesOf(
  40,
  (at) => `- name: worker-${at}\n  image: registry.example.com/platform/backend/worker:1.${at}.0`,
);
const makefile = `${linesOf(40, (at) => `build/objects/part${at}.o: sources/library/part${at}.c  \r\n\t$(CC) -Wall -Wextra -c $< -o $@ # ${at}\r`)} `;
const tests = linesOf(200, (at) => `tests/billing/test_invoices.py::test_rounding[${at}] PASSED`);
const script = (command, print = "r.output") => ({
  tool: "exec",
  input: `const r = await tools.exec_command({cmd: ${JSON.stringify(command)}}); text(${print});`,
});

describe("a file's lines stay exact", () => {
  const expectExact = (call) => {
    for (const output of [manifest, yaml, makefile]) expect(sent(output, call)).toBe(output);
  };

  it.each(
    "Read view cat filesystem_read_text_file mcp_filesystem_read_file filesystem-read_file github_get_file_contents mcp__files__READ_TEXT_FILE fs_read readFile ReadManyFiles NotebookRead".split(
      " ",
    ),
  )("from the tool %s", (tool) => expectExact({ tool }));

  it.each([
    ["editor", { command: "view", path: "Makefile" }],
    ["workspace_read", { target_file: "a" }],
    ["execute-tool", { tool_name: "read_multiple_files", params: { paths: ["a"] } }],
    ["shell", { command: ["bash", "-lc", "tail -n 90 Makefile"] }],
    ["shell", { command: ["cat", "f"] }],
    ["shell", { commands: ["cd app", "cat f"] }],
    ["exec", 'text(await tools.mcp__fs__read_file({ path: "a/f" }))'],
    ["exec", script("cd app\ncat f").input],
  ])("from %s %j", (tool, input) => expectExact({ tool, input }));

  it.each([
    "cd app && cat f",
    "sed -n '1,90p' f | head -80",
    "sed 90q f",
    "awk 'NR<=90' f",
    "git -C app show REV:f",
    "git --no-pager show REV:f",
    "git cat-file -p 3f2a",
    "find . -name f | xargs cat",
    "find . -name f -exec cat {} \\;",
    "type C:\\app\\f",
    "get-content f | Select-Object -First 90",
    'pwsh -Command "Get-Content f"',
    "for f in *; do cat $f; done",
    "LC_ALL=C sudo /bin/cat f 2>/dev/null",
    "docker exec web cat /app/f",
    "ssh web 'cat f'",
    'echo "$(cat f)"',
    "head -90 < f",
    "grep -v '^#' f",
    "cat > new <<'END'\nit's here\nEND\ncat f",
    "cat f; tail run.log",
  ])("from the command %s", (command) => expectExact(shell(command)));

  it.each([
    [{ tool: "blob", input: { path: "deploy.yaml" } }, yaml],
    [{ tool: "blob", input: { filePath: "package.json" } }, manifest],
    [{ tool: "blob", input: { path: "Makefile" } }, makefile],
    [shell(`python -c "print(open('deploy.yaml').read())"`), yaml],
    [shell("unzip -p app.zip package.json"), manifest],
    [shell("cat package.json | jq ."), manifest],
  ])("where %j names a file that the text could be", (call, output) => {
    expect(sent(output, call)).toBe(output);
  });

  it("from any tool that the user names, even a log", () => {
    for (const output of [manifest, log(40)]) {
      expect(sent(output, { tool: "fetch_log" }, { verbatim: true })).toBe(output);
    }
  });

  it("where they only look like search hits", () => {
    const output = linesOf(30, (at) => `packages/shop/src/list.ts:${at}: ${word(at)}`);
    expect(sent(output, { tool: "Read", input: { path: "notes.md" } })).toBe(output);
  });

  it.each([
    ["one file", (file) => file],
    ["many", (file) => [file, ...jobs(20)]],
  ])("beside a path in JSON: %s", (_, wrap) => {
    for (const content of [makefile, manifest]) {
      expect(sent(JSON.stringify(wrap({ path: "a", content })))).toContain(content);
    }
  });
});

describe("other output is still compressed", () => {
  it.each([
    shell("curl -s api | tail -n 200"),
    shell("curl -d @body.json https://example.com/jobs.json"),
    shell("jq '.items' all.json"),
    shell("cat all.json | jq .items"),
    shell("cat a > b; sed -i s/a/b/ b; make"),
    shell("cat <<END | run\nx\nEND"),
    shell("git show HEAD --format=%B"),
    { tool: "mcp__github__pull_request_read" },
    { tool: "get_pull_request_files" },
    { tool: "get_file_info", input: { path: "a.json" } },
    { tool: "api", input: { path: "/repos/jobs" } },
    { tool: "sheet", input: { path: "jobs.csv" } },
  ])("%j", (call) => {
    expect(sent(manifest, call).length).toBeLessThan(manifest.length / 2);
  });

  it("the paths that a search lists", () => {
    const paths = linesOf(40, (at) => `packages/shop/src/components/${word(at)}${at}.ts`);
    expect(sent(paths, { tool: "Grep", input: { pattern: "x" } })).toBe(sent(paths));
  });
});

describe("a log is no file", () => {
  it.each([
    shell("pytest -v > run.log; tail -300 run.log"),
    shell("cat server.log.1"),
    shell("cat /tmp/out.txt"),
    shell("grep billing /var/log/syslog"),
    script("tail -n 300 results"),
    { tool: "read", input: { path: "/tmp/tasks/b1.output" } },
  ])("from %j", (call) => {
    for (const output of [tests, log(80)]) expect(sent(output, call)).toBe(sent(output));
  });

  it("behind a reading tool's line numbers", () => {
    const output = linesOf(200, (at) => `${at + 51}\t${tests.split("\n")[at]}`);
    const text = sent(output, { tool: "Read", input: { file_path: "run.log" } });
    expect(text).toContain("[lines 151-250:]");
    expect(text.length).toBeLessThan(output.length / 8);
  });

  it("a file that holds a log is a file", () => {
    expect(sent(tests, shell("cat docs/example.md"))).toBe(tests);
  });
});

describe("a file inside a JSON reply", () => {
  const result = (output) =>
    JSON.stringify({ chunk_id: "2b086c", wall_time_seconds: 0.1, exit_code: 0, output });

  it.each([
    ["alone", result],
    [
      "after the host's own lines",
      (file) => `Script completed\nWall time 0.4 seconds\nOutput:\n${result(file)}`,
    ],
    ["beside another", (file) => `${result(file)}\n${result("ok")}`],
    ["before the status", (output) => JSON.stringify({ output, metadata: { exit_code: 0 } })],
  ])("goes on as its own lines: %s", (_, wrap) => {
    for (const [path, file] of [
      ["app.go", code(90).join("\n").replaceAll("  ", "\t\t")],
      ["package.json", manifest],
    ]) {
      const { text, lines } = compressCall({
        ...script(`cat ${path}`, "r"),
        output: wrap(file),
      });
      const free = lines.filter(({ role, hangsOn }) => role === "content" && hangsOn === "");
      expect(free.map((line) => line.text).join("\n")).toContain(file);
      expect(expand(text)).toBe(wrap(file));
    }
  });

  it("is told from a JSON file by the path it names, or by what it holds", () => {
    const reading = (path, output) => sent(output, { tool: "read_file", input: { path } });
    const reply = JSON.stringify({ path: "data/jobs.json", content: manifest });
    expect(reading("data/jobs.json", reply)).toContain(manifest);
    expect(reading("recorded-reply.json", reply)).toBe(reply);
    const recording = JSON.stringify({ stdout: yaml, exit_code: 0 });
    expect(sent(recording, shell("cat run.json"))).toBe(recording);
  });
});

describe("code stays whole, whatever printed it", () => {
  const python = range(
    40,
    (at) => `        "${word(at)}${at}": settings.database.replicas.primary.connection_timeout,`,
  );

  it.each([
    ["grep -r", (text, at) => `app/billing/${word(at >> 4)}.py:${text}`],
    ["grep -r -C", (text, at) => `app/billing/rates.py${at % 3 === 1 ? ":" : "-"}${text}`],
    ["grep -rn in many files", (text, at) => `${word(at)}${at}.py:${at}:${text}`],
    [
      "git blame",
      (text, at) => `^3f2a9c1d (Release Team 2026-03-21 17:24:31 +0100 ${at + 1}) ${text}`,
    ],
    ["git diff", (text, at) => `${at ? "" : "@@ -0,0 +1,40 @@\n"}+${text}`],
    [
      "git diff --color",
      (text, at) => `${at ? "" : "\x1b[36m@@ -0,0 +1,40 @@\x1b[m\n"}\x1b[32m+${text}\x1b[m`,
    ],
    [
      "grep -r --color",
      (text) => `\x1b[35m\x1b[Kapp/rates.py\x1b[m\x1b[K\x1b[36m\x1b[K:\x1b[m\x1b[K${text}`,
    ],
  ])("behind %s", (_, print) => {
    const text = sent(python.map(print).join("\n"));
    for (const line of python) expect(text).toContain(line);
  });

  it("by its look alone", () => {
    const source = linesOf(
      40,
      (at) => `  await client.request("https://api.example.com/v2/projects/${at}");`,
    );
    expect(sent(source)).toBe(source);
  });

  it("and each grep line keeps its path, number and kind", () => {
    const paths = ["C:\\work\\my-2-app\\part-1-a.ts", "logs/2026-03-21/run-7-final.log"];
    const group = (path, at) => [
      `${path}-${at}-before 12:30:45`,
      `${path}:${at + 1}:a-1-b:2:match`,
      `${path}-${at + 2}-after`,
      "--",
    ];
    const starts = (path) => [1, 2, 3].map((times) => times * path.length);
    const output = paths
      .flatMap((path) => starts(path).flatMap((at) => group(path, at)))
      .join("\n");
    const shown = paths.flatMap((path) => [
      `[file ${path}]`,
      ...starts(path).flatMap((at) => group("", at).map((line) => line.replace(/^[:-](?=\d)/, ""))),
    ]);
    expect(bodyOf(sent(output))).toEqual(shown);
  });
});

describe("line numbers", () => {
  const read = { tool: "Read", input: { file_path: "app.go" } };
  const source = code(60).map((text, at) => (at % 7 ? `\t${text.trim()}` : ""));
  const print = (gutter, lines = source) =>
    lines.map((text, at) => gutter(at + 5) + text).join("\n");
  const pad = (number, width, fill) => String(number).padStart(width, fill);
  const sparse = source.map((text, at) =>
    (at + 5) % 10 === 0 || at === 0 || at === 59 ? `${at + 5}→${text}` : text,
  );

  it.each([
    (number) => `${number}\t`,
    (number) => `${number}: `,
    (number) => `L${number}: `,
    (number) => `${pad(number, 6)}→`,
    (number) => `${pad(number, 6)}\t`,
    (number) => `${pad(number, 5, "0")}| `,
    (number) => `${pad(number, 2)} | `,
  ])("are thinned to the ends and every tenth: %#", (gutter) => {
    expect(bodyOf(sent(print(gutter), read))).toEqual(sparse);
  });

  it("show after a jump, and on a last line whose separator was trimmed", () => {
    const lines = bodyOf(
      sent(
        `${numbered(code(30))}\n...\n${numbered(code(30, 1), 103)}\n   133`.replaceAll("→", "\t"),
        read,
      ),
    );
    expect(lines.flatMap((line) => /^\d+/.exec(line) ?? []).join()).toBe(
      "1,10,20,30,103,110,120,130,133",
    );
  });

  it.each([
    ["in a read too short to pay for the header", print((number) => `${number + 100}\t`, code(36))],
    [
      "where other lines fill a jump exactly",
      `${numbered(code(40))}\n...\n${numbered(code(40, 1), 42)}`,
    ],
    ["beside a line that would read as numbered", `${print((number) => `${number}\t`)}\n7→8`],
  ])("are not thinned %s", (_, output) => {
    expect(sent(output, read)).not.toContain("| numbers");
  });

  it.each([
    ["on request", read, { lineNumbers: "all" }, source],
    ["from a command", shell("nl -ba app.go"), {}, source],
    ["from a search", { tool: "Grep" }, {}, source],
    ["where content could pass for one", read, {}, source.with(8, "12→x")],
    ["where content is one", read, {}, source.with(8, "12")],
  ])("all stay %s, without their padding", (_, call, options, lines) => {
    const output = print((number) => `${pad(number, 6)}\t`, lines);
    expect(bodyOf(sent(output, call, options))).toEqual(
      output.split("\n").map((line) => line.replace(/^ +/, "")),
    );
  });

  it.each([
    ["a", `id\tname\n${linesOf(90, (at) => `${at + 1}\t${word(at)}`)}`],
    ["a", linesOf(90, (at) => `${at + 1}\t${word(at)}\t${at * 3}`)],
    ["a.tsv", linesOf(90, (at) => `${at + 1}\t${word(at)}`)],
    ["a.yaml", `${linesOf(60, (at) => `${at + 1}: ${word(at)}`)}\n${yaml}`],
  ])("are content in a table or a map: %#", (path, output) => {
    expect(sent(output, { tool: "read", input: { path } })).toBe(output);
  });
});

describe("a file is known wherever its name stands in the input", () => {
  const settings = JSON.stringify({ workers: jobs(10) }, null, 2);
  const pods = `${yaml}\n  uid: 7`;

  it.each([
    ["settings.json", settings],
    ["deploy.yaml", pods],
  ])("%s", (name, text) => {
    const calls = [
      shell(`python3 - <<'END'\nprint(open("${name}").read())\nEND`),
      shell(`curl -s https://git.example.com/shop/raw/main/${name}?ref=7`),
      shell(`aws s3 cp s3://bucket/${name} -`),
      ...["chars", "CommandLine", "keystrokes"].map((key) => ({
        tool: "term",
        input: { [key]: `cat ${name}\n` },
      })),
      { tool: "spawn", input: { args: ["cat", name] } },
      { tool: "spawn", input: { program: "cat", args: [name] } },
    ];
    for (const call of calls) expect(sent(text, call), JSON.stringify(call)).toBe(text);

    const echoed = `The file was updated:\n${text}`;
    expect(sent(echoed, { tool: "edit_file", input: { path: name } })).toBe(echoed);
    const grepped = `On branch main\n${text.replace(/^/gm, (_, at) => `${text.slice(0, at).split("\n").length}:`)}`;
    expect(sent(grepped, shell(`git status; grep -n '' ${name}`))).toBe(grepped);
  });

  const variables = linesOf(
    40,
    (at) => `SHOP_${at}=https://internal.example.com/services/all/${at}`,
  );
  const requirements = linesOf(
    40,
    (at) => `shop-${at} @ https://packages.example.com/simple/all/${at}.whl`,
  );
  const levels = linesOf(40, (at) =>
    JSON.stringify({ level: at, boss: word(at), gold: at * 9, hard: true }),
  );

  it.each([
    [shell("docker-compose exec web cat .env.production"), variables],
    [shell("docker-compose exec web cat requirements.txt"), requirements],
    [shell("# let's see\ncat requirements.txt"), requirements],
    [shell("cat levels.jsonl"), levels],
    [{ tool: "Read", input: { file_path: "test/golden/cli.out" } }, tests],
    [{ tool: "Read", input: { file_path: "test/fixtures/server.log" } }, log(40)],
    [
      { tool: "read", input: { path: "codes.yaml" } },
      linesOf(60, (at) => `${400 + at}: ${word(at)} failed`),
    ],
    [
      { tool: "read", input: { path: "codes.yaml" } },
      linesOf(90, (at) => `${1 + at}: ${word(at)} failed`),
    ],
    [
      { tool: "read", input: { path: "codes.txt" } },
      linesOf(60, (at) => `${400 + at}: ${word(at)} failed`),
    ],
  ])("%j", (call, text) => expect(sent(text, call)).toBe(text));
});

describe("text that is likely to be written back stays exact", () => {
  const links = linesOf(
    40,
    (at) => `- Read https://wiki.example.com/spaces/platform/pages/${word(at)}${at}`,
  );
  const page = `# Releases\n\nDo these in order.\n\n${links}`;
  const crontab = linesOf(
    40,
    (at) => `${at} 2 * * * /opt/shop/releases/current/bin/run ${word(at)}${at}`,
  );
  const dependencies = Object.fromEntries(range(40, (at) => [`${word(at)}-${at}`, `^1.${at}.0`]));

  it.each([
    ["Markdown", page],
    ["a crontab", crontab],
    ["YAML", `workers:\n${yaml}`],
    ["a package's manifest", JSON.stringify({ name: "shop", dependencies }, null, 2)],
  ])("by its look alone: %s", (_, text) => {
    expect(sent(text)).toBe(text);
    expect(compress(text).text).toBe(text);
  });

  it.each(["get_wiki_page", "mcp__confluence__get_page"])("from the tool %s", (tool) => {
    expect(sent(links, { tool })).toBe(links);
    expect(sent(JSON.stringify({ id: 7, text: links, tags: jobs(9) }), { tool })).toContain(links);
  });

  it.each([{}, { checks: jobs(9) }])("as the body of one reply: %#", (more) => {
    const body = `${page}\n${linesOf(90, (at) => `"${word(at)}" ${at}`)}`;
    const text = sent(JSON.stringify({ number: 7, body, ...more }));
    for (const own of page.split("\n")) expect(text).toContain(own);
  });

  it("as a pull request's body without a heading", () => {
    expect(sent(links, shell("gh pr view 7 --json body -q .body"))).toBe(links);
    const reply = JSON.stringify({ title: "Links", body: links, checks: jobs(9) });
    expect(sent(reply, { tool: "get_pull_request" })).toContain(links);
  });
});
