import { cpSync, readFileSync, realpathSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { describe, expect, it } from "vitest";
import { findAgent, HOSTS } from "../src/wrap/hosts/index.ts";
import { folderWith } from "./support.ts";

// No request is sent here, so these addresses are only ever compared.
const PROXY = "http://127.0.0.1:1";
const OWN = "https://own.example/api";
const OTHER = "https://other.example/";
const ID = "019b0000-0000-7000-8000-000000000001";

/** `files` is a function of the project's folder, which is `project/` in the home. */
function launchWith({ args = [], env = {}, files = () => ({}), upstream = undefined }) {
  const home = realpathSync(folderWith({ "project/.keep": "" }));
  const cwd = join(home, "project");
  cpSync(folderWith(files(cwd)), home, { recursive: true });
  const writeFile = (name, text) => {
    writeFileSync(join(home, name), text);
    return join(home, name);
  };
  return { args, cwd, env: { HOME: home, ...env }, upstream, writeFile };
}

const wire = (agent, setUp) => HOSTS[agent].wire(launchWith(setUp));
const claudeSettings = (url) => ({ env: { ANTHROPIC_BASE_URL: url } });
const claudeProject = { "project/.claude/settings.json": claudeSettings(OWN) };
const geminiProject = { "project/.env": `# mine\r\nGOOGLE_GEMINI_BASE_URL="${OWN}"\r\n` };
const codexConfig = (text) => () => ({ ".codex/config.toml": text });
const CODEX_PROVIDER = `model_provider = "corp"\n[model_providers.corp]\nbase_url = "${OWN}"`;

describe("the upstream", () => {
  it.each([
    ["claude", "by default", "https://api.anthropic.com/", {}],
    ["claude", "from its variable", OWN, { env: { ANTHROPIC_BASE_URL: OWN } }],
    [
      "claude",
      "from --upstream",
      OWN,
      { env: { ANTHROPIC_BASE_URL: OTHER }, upstream: new URL(OWN) },
    ],
    [
      "claude",
      "from its settings, over its variable",
      OWN,
      {
        env: { ANTHROPIC_BASE_URL: OTHER },
        files: () => ({ ".claude/settings.json": `\uFEFF${JSON.stringify(claudeSettings(OWN))}` }),
      },
    ],
    [
      "claude",
      "from a trusted project",
      OWN,
      {
        files: (cwd) => ({
          ...claudeProject,
          ".claude/settings.json": claudeSettings(OTHER),
          ".claude.json": { projects: { [cwd]: { hasTrustDialogAccepted: true } } },
        }),
      },
    ],
    ["codex", "by default", "https://api.openai.com/v1", {}],
    ["codex", "from its variable", OWN, { env: { OPENAI_BASE_URL: OWN } }],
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
      { files: () => ({ ".gemini/.env": geminiProject["project/.env"] }) },
    ],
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

  it("of codex with a ChatGPT login is that login's server", () => {
    const { route } = wire("codex", { env: { OPENAI_BASE_URL: OWN } });
    const { upstream } = route({ url: "/responses", headers: { "chatgpt-account-id": "a" } });
    expect(upstream.href).toBe("https://chatgpt.com/backend-api/codex");
  });

  it.each([
    ["claude", claudeProject, "does not trust"],
    ["gemini", geminiProject, "does not trust"],
    ["claude", { ".claude/settings.json": '{"env": "secret' }, "does not parse"],
    ["codex", { ".codex/config.toml": 'key = "secret' }, "does not parse"],
  ])("of %s is not guessed from %j", (agent, files, words) => {
    const start = () => wire(agent, { files: () => files });
    expect(start).toThrow(words);
    expect(start).not.toThrow("secret");
  });
});

describe("the agent's start", () => {
  it("keeps Claude Code's tool search as it was", () => {
    const searchWith = (env) => wire("claude", { env }).connect(PROXY).env.ENABLE_TOOL_SEARCH;
    const cases = [{}, { ENABLE_TOOL_SEARCH: "false" }, { ANTHROPIC_BASE_URL: OWN }];
    expect(cases.map(searchWith)).toEqual(["true", undefined, undefined]);
  });

  it("outranks Claude Code's settings, and keeps the user's own --settings", () => {
    const own = JSON.stringify({ model: "m", env: { A: "b", ANTHROPIC_BASE_URL: OWN } });
    const { args } = wire("claude", { args: ["-p", "hi", `--settings=${own}`] }).connect(PROXY);
    expect(args).toEqual(["-p", "hi", "--settings", expect.any(String)]);
    const env = { A: "b", ANTHROPIC_BASE_URL: PROXY };
    expect(JSON.parse(readFileSync(args[3], "utf8"))).toEqual({ model: "m", env });
  });

  it("keeps Codex's provider, and sets its base URL beside the user's -c", () => {
    const given = ["exec", "-c", "a=1", "resume", "--last"];
    const { args } = wire("codex", { args: given, files: codexConfig(CODEX_PROVIDER) }).connect(
      PROXY,
    );
    expect(args.slice(3, 5)).toEqual(["-c", `model_providers.corp.base_url="${PROXY}"`]);
    expect(args.toSpliced(3, 4)).toEqual(given);
  });

  it("has OpenCode's model calls rerouted, for a client that knows the secret", async () => {
    const env = { OPENCODE_CONFIG_CONTENT: '{"plugin": ["mine"], /* mine */ "model": "m"}' };
    const { route, connect } = wire("opencode", { env });
    const config = JSON.parse(connect(PROXY).env.OPENCODE_CONFIG_CONTENT);
    expect(config).toEqual({ plugin: ["mine", expect.any(String)], model: "m" });

    const source = readFileSync(fileURLToPath(config.plugin[1]), "utf8");
    const host = { URL, fetch: (url) => url };
    const load = runInNewContext(`${source.replace("export default", "")}; headroomWrap`, host);
    await load();
    await load();
    expect(host.fetch(OTHER, { body: '{"query":"messages"}' })).toBe(OTHER);
    const url = host.fetch(`${OWN}/messages?a=b`, { body: '{"messages":[]}' }).replace(PROXY, "");
    expect(route({ url })).toEqual({ upstream: new URL("/", OWN), path: "/api/messages?a=b" });
    expect(() => route({ url: url.replace(/^\/[^/]+/, "/guess") })).toThrow("only the agent");
  });

  it.each([
    ["claude", { env: { CLAUDE_CODE_USE_BEDROCK: "1" } }, "BEDROCK"],
    ["claude", { args: ["--bg"] }, "outlive"],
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
    ["opencode", { args: ["run", "--pure"] }, "pure"],
  ])("of %s with %j bypasses the proxy", (agent, setUp, words) => {
    expect(wire(agent, setUp).bypass).toContain(words);
  });

  it.each([
    [["/opt/bin/claude", "-p", "codex"], undefined, "claude", 1],
    [["npx", "-y", "@google/gemini-cli@1.2.3"], undefined, "gemini", 3],
    [["codex.cmd"], undefined, "codex", 1],
    [["./my-agent"], "pi", "pi", 1],
  ])("is found in %j", (argv, named, agent, firstArgument) => {
    expect(findAgent(argv, named)).toEqual({ agent, firstArgument });
  });
});

describe("the conversation that is resumed", () => {
  const rollout = (cwd) => JSON.stringify({ payload: { cwd } });
  const TRANSCRIPTS = {
    claude: (cwd) => ({ [`.claude/projects/${cwd.replace(/[^a-z\d]/gi, "-")}/${ID}.jsonl`]: "" }),
    codex: (cwd) => ({
      [`.codex/sessions/2026/rollout-${ID}.jsonl`]: rollout(cwd),
      ".codex/sessions/2026/rollout-newer.jsonl": rollout(`${cwd}-other`),
    }),
    gemini: (cwd) => ({
      [`.gemini/tmp/p/chats/session-2026-${ID.slice(0, 8)}.jsonl`]: "",
      ".gemini/projects.json": { projects: { [cwd]: "p" } },
    }),
    opencode: () => ({ ".local/share/opencode/opencode.db": "" }),
    pi: (cwd) => ({ [`.pi/agent/sessions/-${cwd.replaceAll("/", "-")}--/2026_${ID}.jsonl`]: "" }),
  };
  const FOUND = { usedAt: 5000 };
  const UNKNOWN = { usedAt: undefined };

  it.each([
    ["claude", "-p hi", undefined],
    ["claude", "-c", FOUND],
    ["claude", `--resume ${ID}`, FOUND],
    ["claude", "--resume", UNKNOWN],
    ["codex", "exec -c a=1 hi", undefined],
    ["codex", "exec resume --last", FOUND],
    ["codex", `resume ${ID}`, FOUND],
    ["codex", "resume", UNKNOWN],
    ["gemini", "--resume latest", FOUND],
    ["gemini", "--resume 2", UNKNOWN],
    ["opencode", "run -c", FOUND],
    ["opencode", "-s ses_1", UNKNOWN],
    ["pi", "-c", FOUND],
    ["pi", "-p -- -c", undefined],
  ])("by %s %s was last used at %j", (agent, line, expected) => {
    const launch = launchWith({ args: line.split(" "), files: TRANSCRIPTS[agent] });
    const [transcript] = Object.keys(TRANSCRIPTS[agent](launch.cwd));
    utimesSync(join(launch.env.HOME, transcript), 5, 5);
    expect(HOSTS[agent].resumed(launch)).toEqual(expected);
  });
});
