// Renews packages/agents/test/recorded/claude-compaction.json: what Claude Code hands a mod at a
// compaction, and its transcript at that moment. Run: node test/hosts/claude-record.js
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { installHosts } from "./install-hosts.js";
import { runIsolated } from "./isolate.js";

const TARGET = new URL(
  "../../packages/agents/test/recorded/claude-compaction.json",
  import.meta.url,
);
/** The other attachments are the host's own prose, which is left out. */
const OURS = ["file", "nested_memory", "queued_command"];

const spy = (out) => `export function register(on) {
  on("session.compact", async ($, e, next) => {
    await $.clock.sleep(500);
    const transcript = await $.fs.read((await $.session.info()).transcriptPath);
    await $.fs.write(${JSON.stringify(out)}, JSON.stringify({ rows: e.messages, transcript }));
    return next(e);
  });
}`;

function brief({ type, uuid, parentUuid, isMeta, message, attachment, rendered }) {
  return {
    type,
    uuid,
    parentUuid,
    isMeta,
    message: message && { role: message.role, content: message.content },
    attachment: attachment && {
      type: attachment.type,
      filename: attachment.filename,
      prompt: attachment.prompt,
      inlinedImagePaths: attachment.inlinedImagePaths,
    },
    rendered:
      rendered &&
      (OURS.includes(attachment.type) ? rendered : [{ content: `(${attachment.type})` }]),
  };
}

if (process.argv[2] === "--isolated") {
  const { ATTACHED_FILES, converse, WITH_PICTURE } = await import("./claude-support.js");
  const { createSandbox, writeFiles } = await import("./sandbox.js");
  const sandbox = await createSandbox("claude");
  const { host, root, repo } = sandbox;
  const out = `${root}/compaction.json`;
  writeFiles(repo, ATTACHED_FILES);
  writeFiles(sandbox.home, {
    ".claude/skills/spy/.claude-plugin/plugin.json": '{ "name": "spy" }',
    ".claude/skills/spy/hooks/hooks.json": '{ "modules": ["./register.js"] }',
    ".claude/skills/spy/hooks/register.js": spy(out),
  });
  await converse(sandbox, "Fix the prices, as @notes.txt says", (say) => [
    { tool: "Skill", input: { skill: "style" } },
    {
      text: "Both at once.",
      calls: [host.read(`${repo}/shot.png`), host.read(`${repo}/price.js`)],
    },
    () => say("No, leave tier 7 alone").then(() => host.shell("node test.js")),
    () => say(WITH_PICTURE).then(() => host.mcp({})),
    ...[1, 2].map((number) => host.shell(`echo ${number}`)),
    { calls: [host.shell("echo 3")], inputTokens: host.fullContext },
  ]);
  const { rows, transcript } = JSON.parse(readFileSync(out, "utf8").replaceAll(root, "/home/user"));
  const lines = transcript
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const withoutRecords = (key, value) => (key === "result" ? undefined : value);
  const recorded = { rows, transcript: lines.filter(({ uuid }) => uuid).map(brief) };
  writeFileSync(TARGET, `${JSON.stringify(recorded, withoutRecords, 2)}\n`);
  sandbox.close();
} else {
  installHosts();
  process.exitCode = runIsolated([fileURLToPath(import.meta.url), "--isolated"]);
}
