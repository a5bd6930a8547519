import { cpSync, realpathSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith } from "../../cli/test/support.ts";
import { agentNamed, findAgent } from "../src/agents.ts";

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
  return { args, cwd, env: { HOME: home, ...env }, config: {}, upstream, writeFile };
}

const wire = (agent, setUp) => agentNamed(agent).start(launchWith(setUp));
const geminiProject = { "project/.env": `# mine\r\nGOOGLE_GEMINI_BASE_URL="${OWN}"\r\n` };
const codexConfig = (text) => () => ({ ".codex/config.toml": text });
const CODEX_PROVIDER = `model_provider = "corp"\n[model_providers.corp]\nbase_url = "${OWN}"`;

describe("the upstream", () => {
  it.each([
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
    ["gemini", geminiProject, "does not trust"],
    ["codex", { ".codex/config.toml": 'key = "secret' }, "does not parse"],
  ])("of %s is not guessed from %j", (agent, files, words) => {
    const start = () => wire(agent, { files: () => files });
    expect(start).toThrow(words);
    expect(start).not.toThrow("secret");
  });
});

describe("the agent's start", () => {
  it("keeps Codex's provider, and sets its base URL beside the user's -c", () => {
    const given = ["exec", "-c", "a=1", "resume", "--last"];
    const { args } = wire("codex", { args: given, files: codexConfig(CODEX_PROVIDER) }).connect(
      PROXY,
    );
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

describe("the conversation that is resumed", () => {
  const rollout = (cwd) => JSON.stringify({ payload: { cwd } });
  const TRANSCRIPTS = {
    codex: (cwd) => ({
      [`.codex/sessions/2026/rollout-${ID}.jsonl`]: rollout(cwd),
      ".codex/sessions/2026/rollout-newer.jsonl": rollout(`${cwd}-other`),
    }),
    gemini: (cwd) => ({
      [`.gemini/tmp/p/chats/session-2026-${ID.slice(0, 8)}.jsonl`]: "",
      ".gemini/projects.json": { projects: { [cwd]: "p" } },
    }),
  };
  const FOUND = { usedAt: 5000 };
  const UNKNOWN = { usedAt: undefined };

  it.each([
    ["codex", "exec -c a=1 hi", undefined],
    ["codex", "exec resume --last", FOUND],
    ["codex", `resume ${ID}`, FOUND],
    ["codex", "resume", UNKNOWN],
    ["gemini", "--resume latest", FOUND],
    ["gemini", "--resume 2", UNKNOWN],
  ])("by %s %s was last used at %j", (agent, line, expected) => {
    const launch = launchWith({ args: line.split(" "), files: TRANSCRIPTS[agent] });
    const [transcript] = Object.keys(TRANSCRIPTS[agent](launch.cwd));
    utimesSync(join(launch.env.HOME, transcript), 5, 5);
    expect(agentNamed(agent).start(launch).resumed).toEqual(expected);
  });
});
