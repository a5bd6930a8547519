// Renews packages/agents/test/recorded: what each host shows a plugin during the debug loop.
// node test/hosts/record-events.js HOST…
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { installHosts } from "./install-hosts.js";
import { runIsolated } from "./isolate.js";

const spies = (out) => ({
  claude: {
    ".claude/skills/spy/.claude-plugin/plugin.json": '{ "name": "spy" }',
    ".claude/skills/spy/hooks/hooks.json": '{ "modules": ["./register.js"] }',
    ".claude/skills/spy/hooks/register.js": `const rows = [];
      export function register(on) {
        on("session.append", { door: ["response", "tool-result"] }, async ($, e, next) => {
          const { door, agentId, message } = e;
          // A subagent's report comes wrapped in the host's own prose.
          const content = message.content.map((block) =>
            e.origin.tool === "Agent" ? { ...block, content: [{ type: "text", text: "Done." }] } : block);
          rows.push({ door, agentId, message: { ...message, content } });
          await $.fs.write(${out}, JSON.stringify(rows));
          return next(e);
        });
      }`,
  },
  opencode: {
    ".config/opencode/plugins/spy.js": `import { writeFileSync } from "node:fs";
      export default { id: "spy", setup: async ({ session }) => void await session.hook("context", async ({ sessionID, messages }) => {
        writeFileSync(${out}, JSON.stringify(await session.context({ sessionID })));
        writeFileSync(${out} + "-request", JSON.stringify(messages));
      }) };`,
  },
  opencode1: {
    ".config/opencode/plugins/spy.js": `import { writeFileSync } from "node:fs";
      export const spy = async () => ({
        "experimental.chat.messages.transform": async (_, { messages }) =>
          writeFileSync(${out}, JSON.stringify(messages, (key, value) => (key === "display" ? undefined : value))),
      });`,
  },
  pi: {
    ".pi/agent/extensions/spy.js": `import { writeFileSync } from "node:fs";
      export default (pi) =>
        pi.on("context", ({ messages }) => writeFileSync(${out}, JSON.stringify(messages)));`,
  },
});

if (process.argv[2] === "--isolated") {
  const { debugLoop } = await import("./debug-loop.js");
  const { createSandbox, writeFiles } = await import("./sandbox.js");
  for (const name of process.argv.slice(3)) {
    const sandbox = await createSandbox(name);
    const out = `${sandbox.root}/events.json`;
    writeFiles(sandbox.home, spies(JSON.stringify(out))[name]);
    await debugLoop(sandbox);
    for (const suffix of ["", "-request"].filter((suffix) => existsSync(out + suffix))) {
      const events = JSON.parse(
        readFileSync(out + suffix, "utf8").replaceAll(sandbox.root, "/home/user"),
      );
      const target = new URL(
        `../../packages/agents/test/recorded/${name}${suffix}.jsonl`,
        import.meta.url,
      );
      writeFileSync(target, events.map((event) => `${JSON.stringify(event)}\n`).join(""));
    }
    sandbox.close();
  }
} else {
  installHosts();
  process.exitCode = runIsolated([
    fileURLToPath(import.meta.url),
    "--isolated",
    ...process.argv.slice(2),
  ]);
}
