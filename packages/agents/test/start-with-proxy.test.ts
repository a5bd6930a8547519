import { cpSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith } from "../../cli/test/support.ts";
import { agentNamed, findAgent } from "../src/agents.ts";

// No request is sent here, so these addresses are only ever compared.
const PROXY = "http://127.0.0.1:1";
const OWN = "https://own.example/api";
const OTHER = "https://other.example/";
const CHATGPT = "https://chatgpt.com/backend-api/codex";

const tokenFor = (plan) => {
  const claims = { "https://api.openai.com/auth": { chatgpt_plan_type: plan } };
  return `made-up.${Buffer.from(JSON.stringify(claims)).toString("base64url")}.unsigned`;
};
const requestWith = (plan) => ({
  url: "/responses",
  headers: { "chatgpt-account-id": "a", authorization: `Bearer ${tokenFor(plan)}` },
});

/** `files` is a function of the project's folder, which is `project/` in the home. */
function launchWith({ args = [], env = {}, files = () => ({}), upstream = undefined, ...more }) {
  const home = realpathSync(folderWith({ "project/.keep": "" }));
  const cwd = join(home, "project");
  cpSync(folderWith(files(cwd)), home, { recursive: true });
  const writeFile = (name, text) => {
    writeFileSync(join(home, name), text);
    return join(home, name);
  };
  return { args, cwd, env: { HOME: home, ...env }, config: {}, upstream, writeFile, ...more };
}

const wire = (agent, setUp) => agentNamed(agent).start(launchWith(setUp));
const geminiProject = { "project/.env": `# mine\r\nGOOGLE_GEMINI_BASE_URL="${OWN}"\r\n` };
const TRUSTING = { GEMINI_CLI_TRUST_WORKSPACE: "true" };
const codexConfig = (text) => () => ({ ".codex/config.toml": text });
const CODEX_PROVIDER = `model_provider = "corp"\n[model_providers.corp]\nbase_url = "${OWN}"`;

describe("the upstream", () => {
  it.each([
    ["codex", "by default", "https://api.openai.com/v1", {}],
    [
      "codex",
      "despite a variable that it ignores",
      "https://api.openai.com/v1",
      { env: { OPENAI_BASE_URL: OWN } },
    ],
    [
      "codex",
      "from its settings",
      OWN,
      { files: codexConfig(`openai_base_url = '${OWN}' # mine`) },
    ],
    ["codex", "from its own provider", OWN, { files: codexConfig(CODEX_PROVIDER) }],
    [
      "codex",
      "from a profile",
      OWN,
      { args: ["-p", "work"], files: () => ({ ".codex/work.config.toml": CODEX_PROVIDER }) },
    ],
    [
      "codex",
      "from -c",
      OWN,
      {
        args: ["exec", "-c", `openai_base_url=${OWN}`],
        files: codexConfig(`openai_base_url = "${OTHER}"`),
      },
    ],
    ["gemini", "by default", "https://generativelanguage.googleapis.com/", {}],
    ["gemini", "from its variable", OWN, { env: { GOOGLE_GEMINI_BASE_URL: OWN } }],
    [
      "gemini",
      "from the user's .env",
      OWN,
      { env: TRUSTING, files: () => ({ ".gemini/.env": geminiProject["project/.env"] }) },
    ],
    ...[
      {
        files: () => ({
          ...geminiProject,
          ".gemini/settings.json": { advanced: { ignoreLocalEnv: true } },
        }),
      },
      { files: () => geminiProject, args: ["--ignore-env"] },
      {
        files: () => ({
          ...geminiProject,
          ".gemini/settings.json": { advanced: { excludedEnvVars: ["GOOGLE_GEMINI_BASE_URL"] } },
        }),
      },
      { files: () => geminiProject, env: { GEMINI_CLI_TRUST_WORKSPACE: "false" } },
    ].map((setUp) => [
      "gemini",
      "despite a project's .env that it ignores",
      "https://generativelanguage.googleapis.com/",
      { env: TRUSTING, ...setUp },
    ]),
    [
      "gemini",
      "from a trusted project",
      OWN,
      {
        files: (cwd) => ({
          ...geminiProject,
          ".gemini/trustedFolders.json": { [cwd]: "TRUST_FOLDER" },
        }),
      },
    ],
  ])("of %s, %s", (agent, _, expected, setUp) => {
    expect(wire(agent, setUp).route({ url: "/x", headers: {} }).upstream.href).toBe(expected);
  });

  it("of codex with a personal ChatGPT login is that login's server", () => {
    expect(wire("codex", {}).route(requestWith("plus")).upstream.href).toBe(CHATGPT);
  });

  it("of codex in a ChatGPT workspace, which may be regional, is only one that the user names", () => {
    const files = () => ({
      ".codex/auth.json": { tokens: { access_token: tokenFor("enterprise") } },
    });
    expect(wire("codex", { files }).bypass).toContain("regional");
    expect(() => wire("codex", {}).route(requestWith("enterprise"))).toThrow("regional");
    const { route } = wire("codex", { files, upstream: new URL(CHATGPT) });
    expect(route(requestWith("enterprise")).upstream.href).toBe(CHATGPT);
  });

  it.each([
    ["gemini", geminiProject, "does not trust"],
    ["codex", { ".codex/config.toml": 'key = "secret' }, "does not parse"],
  ])("of %s is not guessed from %j", (agent, files, words) => {
    const start = () => wire(agent, { files: () => files });
    expect(start).toThrow(words);
    expect(start).not.toThrow("secret");
  });
});

describe("the agent's start", () => {
  it("keeps Codex's provider, and sets its base URL beside the user's -c", async () => {
    const given = ["exec", "-c", "a=1", "resume", "--last"];
    const { args } = await wire("codex", {
      args: given,
      files: codexConfig(CODEX_PROVIDER),
    }).connect(PROXY);
    expect(args.slice(3, 5)).toEqual(["-c", `model_providers.corp.base_url="${PROXY}"`]);
    expect(args.toSpliced(3, 4)).toEqual(given);
  });

  it.each([
    ["codex", { args: ["-c", "model_provider=ollama"] }, "ollama"],
    ["gemini", { env: { GOOGLE_GENAI_USE_VERTEXAI: "true" } }, "vertex-ai"],
    [
      "gemini",
      {
        files: () => ({
          ".gemini/settings.json":
            '// mine\n{"security":{"auth":{"selectedType":"oauth-personal"}}}',
        }),
      },
      "oauth-personal",
    ],
    ["gemini", { args: ["-p", "hi"] }, "selectedType"],
  ])("of %s with %j bypasses the proxy", (agent, setUp, words) => {
    expect(wire(agent, setUp).bypass).toContain(words);
  });

  it.each([
    [["/opt/bin/claude", "-p", "codex"], undefined, "claude", 1],
    [["npx", "-y", "@google/gemini-cli@1.2.3"], undefined, "gemini", 3],
    [["codex.cmd"], undefined, "codex", 1],
    [["./my-agent"], "pi", "pi", 1],
  ])("is found in %j", (argv, named, agent, firstArgument) => {
    expect(findAgent(argv, named)).toEqual({ agent: agentNamed(agent), firstArgument });
  });
});

describe("Codex's recall tool", () => {
  const exchange = (call_id, output) => [
    {
      type: "function_call",
      call_id,
      name: "exec_command",
      arguments: `{"cmd":"make ${call_id}"}`,
    },
    { type: "function_call_output", call_id, output },
  ];

  it("reads the thread's last request and what a summary replaced, and answers only Codex", async () => {
    const rollout = exchange("old", "an apple").map((payload) =>
      JSON.stringify({ type: "response_item", payload }),
    );
    const files = () => ({
      ".codex/sessions/2026/rollout-x-t1.jsonl": `${rollout.join("\n")}\n{"half\n`,
    });
    const start = wire("codex", { files, config: { budget: 5000 } });
    const { args, env } = await start.connect(PROXY);
    start.onHistory(new Headers({ "thread-id": "t1" }), exchange("new", "another apple"));
    start.onHistory(new Headers({ "thread-id": "t2" }), exchange("other", "a third apple"));

    const params = { arguments: { search: "apple" }, _meta: { threadId: "t1" } };
    const ask = (token) =>
      fetch(/mcp_servers\.headroom=\{url="(.*?)"/.exec(args.join())[1], {
        method: "POST",
        headers: { authorization: `Bearer ${token}` },
        body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
      });
    const { result } = await (await ask(env.HEADROOM_RECALL_TOKEN)).json();
    expect(result.content[0].text.match(/(an|another|third) apple/g).sort()).toEqual([
      "an apple",
      "another apple",
    ]);
    expect((await ask("wrong")).status).toBe(403);
  });
});

describe("OpenCode's start", () => {
  const startWith = (version, line) =>
    wire("opencode", { args: line.split(" "), version: () => version, writePlugin: () => "/copy" });

  it.each([
    ["2.2.5", "run -c hi", "run --standalone -c hi", "/copy"],
    ["2.2.5", "my-project", "--standalone my-project", "/copy"],
    ["2.2.5", "serve", "serve", "/copy"],
    ["1.19.6", "run hi", "run hi", "file:///copy/index.js"],
  ])("in %s turns %j into %j, and names the plugin %s", (version, line, expected, plugin) => {
    const { args, env } = startWith(version, line);
    expect(args.join(" ")).toBe(expected);
    expect(JSON.parse(env.OPENCODE_CONFIG_CONTENT)).toEqual({ plugin: [plugin] });
  });

  it.each(["service start", "mcp list", "run --server=url hi"])("leaves %j alone", (line) => {
    expect(startWith("2.2.5", line)).toHaveProperty("bypass");
  });
});
