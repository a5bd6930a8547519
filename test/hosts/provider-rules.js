// What Anthropic's API checks in a request. Each check gives the reason for a 400, or undefined.
import { createHash } from "node:crypto";

const blocksOf = (content = []) =>
  typeof content === "string" ? [{ type: "text", text: content }] : content;
const isThinking = ({ type }) => type === "thinking";

/** The same text for the same content: cache marks, key order and shorthands do not count. */
function canonical(value) {
  return JSON.stringify(value, (_name, field) => {
    if (typeof field !== "object" || field === null || Array.isArray(field)) return field;
    const { cache_control, ...rest } = field;
    if (rest.type === "tool_result") {
      Object.assign(rest, { content: blocksOf(rest.content), is_error: rest.is_error ?? false });
    }
    return Object.fromEntries(Object.entries(rest).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** For each message, and for the reply to come, a hash of all that stands before it. */
function prefixHashes({ system, tools = [], messages }) {
  const prompt = blocksOf(system).filter(({ text }) => !text.startsWith("x-anthropic-billing"));
  const hash = createHash("sha256");
  hash.update(canonical([prompt, tools.filter((tool) => !tool.defer_loading)]));
  const hashes = [];
  for (const { role, content } of messages) {
    hashes.push(hash.copy().digest("hex").slice(0, 24));
    for (const block of blocksOf(content)) {
      if (!isThinking(block)) hash.update(role + canonical(block));
    }
  }
  return [...hashes, hash.digest("hex").slice(0, 24)];
}

const thinkingIn = ({ messages }) =>
  messages.flatMap(({ content }, at) =>
    blocksOf(content)
      .filter(isThinking)
      .map(({ signature = "" }) => {
        const [prefix, previous] = Buffer.from(signature, "base64").toString().split(" ");
        return { at, prefix, previous };
      }),
  );

/** The signature for the reply's thinking. It names its prefix and the thinking before it. */
export function sign(body) {
  const previous = thinkingIn(body).at(-1)?.prefix ?? "none";
  return Buffer.from(`${prefixHashes(body).at(-1)} ${previous}`).toString("base64");
}

/** Nothing before a thinking block may change, and none may be left out between two others. */
export function brokenSignature(body) {
  const hashes = prefixHashes(body);
  const broken = thinkingIn(body).find(
    ({ at, prefix, previous }, index, all) =>
      prefix !== hashes[at] || (index > 0 && previous !== all[index - 1].prefix),
  );
  return (
    broken &&
    `messages.${broken.at}.content.0: Invalid \`signature\` in \`thinking\` block. The block is bound to a different conversation.`
  );
}

/** The request asks the provider to drop such thinking, instead of refusing. */
export function dropsBrokenThinking(body, headers) {
  return (
    body.thinking?.block_binding?.prefix_mismatch_behavior === "drop_block" &&
    /thinking-binding-controls/.test(headers["anthropic-beta"] ?? "")
  );
}

/** Every call is answered before the model speaks again, and no message is empty. */
export function brokenStructure({ messages }) {
  const open = new Set();
  for (const [at, { role, content }] of messages.entries()) {
    const blocks = blocksOf(content);
    if (role !== "system" && blocks.length === 0) return `messages.${at}: content is empty`;
    if (role === "assistant" && messages[at - 1]?.role !== "assistant" && open.size > 0) break;
    for (const { type, id, tool_use_id, text } of blocks) {
      if (type === "text" && text === "") return `messages.${at}: a text block is empty`;
      if (type === "tool_use") open.add(id);
      if (type === "tool_result" && !open.delete(tool_use_id)) {
        return `messages.${at}: unexpected \`tool_use_id\` found in \`tool_result\` blocks`;
      }
    }
  }
  return open.size > 0
    ? `\`tool_use\` ids were found without \`tool_result\` blocks: ${[...open]}`
    : undefined;
}
