// What differs between the hosts: settings, command lines, and the names of their tools.
// `fullContext` is a count of input tokens that makes the host compact. `window`, where given, is
// the count at which it should do so instead.

const KEY = "made-up-key";
/** One whose thinking is bound to the prefix. */
const MODEL = "claude-sonnet-5-5";
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const mcpServer = (repo) => ({ command: "node", args: [`${repo}/mcp.js`] });

const claude = {
  compactsMidTurn: true,
  fullContext: 990_000,
  env: (url, window) => ({
    ...(window && { CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: String(Math.round(window / 800)) }),
    ...(window && { CLAUDE_CODE_AUTO_COMPACT_WINDOW: "100000" }),
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_TELEMETRY: "1",
    DISABLE_AUTOUPDATER: "1",
  }),
  files: (_url, repo) => ({
    ".claude.json": json({ mcpServers: { ci: mcpServer(repo) } }),
    ".claude/settings.json": json({
      permissions: { allow: ["Bash", "Read", "Edit", "Agent", "mcp__ci"] },
    }),
  }),
  start: (prompt) => ["claude", "--permission-mode", "default", "-p", prompt],
  resume: (prompt) => [...claude.start(prompt), "-c"],
  read: (file_path) => ({ tool: "Read", input: { file_path } }),
  shell: (command) => ({ tool: "Bash", input: { command } }),
  edit: (file_path, old_string, new_string) => ({
    tool: "Edit",
    input: { file_path, old_string, new_string },
  }),
  mcp: (input) => ({ tool: "mcp__ci__jobs", input }),
  subagent: (prompt) => ({
    tool: "Agent",
    input: {
      description: "Look",
      prompt,
      subagent_type: "general-purpose",
      run_in_background: false,
    },
  }),
};

const opencode1 = {
  fullContext: 195_000,
  env: () => ({
    ANTHROPIC_API_KEY: KEY,
    OPENCODE_DISABLE_AUTOUPDATE: "1",
    OPENCODE_DISABLE_MODELS_FETCH: "1",
    OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
    OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
    OPENCODE_DISABLE_SHARE: "1",
    npm_config_offline: "true",
  }),
  files: (url, repo, window = 180_000) => ({
    ".config/opencode/opencode.json": json({
      model: `anthropic/${MODEL}`,
      snapshot: false,
      provider: {
        anthropic: {
          options: { baseURL: `${url}/v1` },
          models: {
            [MODEL]: { limit: { context: window + 16_000, output: 16_000 } },
          },
        },
      },
      mcp: { ci: { type: "local", command: ["node", `${repo}/mcp.js`] } },
    }),
  }),
  start: (prompt) => ["opencode", "run", prompt],
  resume: (prompt) => ["opencode", "run", "-c", prompt],
  interactive: ["opencode"],
  write: (filePath, content) => ({ tool: "write", input: { filePath, content } }),
  read: (filePath) => ({ tool: "read", input: { filePath } }),
  shell: (command) => ({ tool: "bash", input: { command, description: "Run" } }),
  edit: (filePath, oldString, newString) => ({
    tool: "edit",
    input: { filePath, oldString, newString },
  }),
  mcp: (input) => ({ tool: "ci_jobs", input }),
  subagent: (prompt) => ({
    tool: "task",
    input: { description: "Look", prompt, subagent_type: "general" },
  }),
};

const opencode = {
  ...opencode1,
  compactsMidTurn: true,
  start: (prompt) => ["opencode", "run", "--standalone", prompt],
  resume: (prompt) => ["opencode", "run", "--standalone", "-c", prompt],
  interactive: ["opencode", "--standalone"],
  write: (path, content) => ({ tool: "write", input: { path, content } }),
  read: (path) => ({ tool: "read", input: { path } }),
  shell: (command) => ({ tool: "shell", input: { command } }),
  edit: (path, oldString, newString) => ({ tool: "edit", input: { path, oldString, newString } }),
  // Its MCP results go to scripts, not to the model.
  mcp: undefined,
  subagent: (prompt) => ({
    tool: "subagent",
    input: { description: "Look", prompt, agent: "general" },
  }),
};

const pi = {
  compactsMidTurn: true,
  fullContext: 195_000,
  env: () => ({ ANTHROPIC_API_KEY: KEY, PI_OFFLINE: "1", PI_TELEMETRY: "0" }),
  files: (url, _repo, window = 180_000) => ({
    ".pi/agent/models.json": json({
      providers: {
        anthropic: {
          baseUrl: url,
          modelOverrides: { [MODEL]: { contextWindow: window + 16_384 } },
        },
      },
    }),
    ".pi/agent/settings.json": json({ compaction: { keepRecentTokens: 1000 } }),
  }),
  start: (prompt) => ["pi", "--provider", "anthropic", "--model", MODEL, "-p", prompt],
  resume: (prompt) => [...pi.start(prompt), "-c"],
  interactive: ["pi", "--provider", "anthropic", "--model", MODEL],
  write: (path, content) => ({ tool: "write", input: { path, content } }),
  read: (path) => ({ tool: "read", input: { path } }),
  shell: (command) => ({ tool: "bash", input: { command } }),
  edit: (path, oldText, newText) => ({
    tool: "edit",
    input: { path, edits: [{ oldText, newText }] },
  }),
};

const codex = {
  compactsMidTurn: true,
  fullContext: 270_000,
  env: () => ({ CODEX_API_KEY: KEY, OPENAI_API_KEY: KEY }),
  files: (url, repo, window) => ({
    ".codex/config.toml": `model = "gpt-5.5"
openai_base_url = "${url}/v1"
sandbox_mode = "workspace-write"
check_for_update_on_startup = false
${window ? `model_auto_compact_token_limit = ${window}` : ""}

[analytics]
enabled = false

[mcp_servers.ci]
command = "node"
args = ["${repo}/mcp.js"]
`,
  }),
  start: (prompt) => ["codex", "exec", prompt],
  resume: (prompt) => ["codex", "exec", "resume", "--last", prompt],
  read: (path) => codex.shell(`nl -ba ${path}`),
  shell: (cmd) => ({ tool: "exec_command", input: { cmd } }),
  edit: (path, before, after) => ({
    tool: "apply_patch",
    input: `*** Begin Patch\n*** Update File: ${path}\n@@\n-${before}\n+${after}\n*** End Patch\n`,
  }),
  mcp: (input) => ({ tool: "jobs", namespace: "mcp__ci", input }),
  recall: (input) => ({ tool: "headroom_recall", namespace: "mcp__headroom", input }),
};

const gemini = {
  compactsMidTurn: true,
  fullContext: 900_000,
  env: (url) => ({
    GOOGLE_GEMINI_BASE_URL: url,
    GEMINI_API_KEY: KEY,
    GEMINI_CLI_TRUST_WORKSPACE: "true",
  }),
  files: (_url, repo, window) => ({
    ".gemini/settings.json": json({
      model: { disableLoopDetection: true, compressionThreshold: window && window / 1_048_576 },
      security: { auth: { selectedType: "gemini-api-key" } },
      privacy: { usageStatisticsEnabled: false },
      general: { enableAutoUpdate: false },
      mcpServers: { ci: mcpServer(repo) },
    }),
  }),
  start: (prompt) => ["gemini", "-m", "gemini-2.5-pro", "--yolo", "-p", prompt],
  resume: (prompt) => [...gemini.start(prompt), "--resume", "latest"],
  read: (file_path) => ({ tool: "read_file", input: { file_path } }),
  shell: (command) => ({ tool: "run_shell_command", input: { command } }),
  edit: (file_path, old_string, new_string) => ({
    tool: "replace",
    input: { file_path, old_string, new_string, instruction: "Fix the price" },
  }),
  mcp: (input) => ({ tool: "mcp_ci_jobs", input }),
  subagentEnd: { tool: "complete_task", input: { result: { response: "Done." } } },
  subagent: (prompt) => ({ tool: "invoke_agent", input: { agent_name: "generalist", prompt } }),
};

export const HOSTS = { claude, opencode, opencode1, pi, codex, gemini };
