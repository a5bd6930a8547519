import { createHash, randomUUID } from "node:crypto";
import { reply } from "./fake-model.ts";
import { recordingServer } from "./server.ts";

/**
 * A model behind the providers' rules: strict schemas, `output_schema`, and signatures that cover
 * the earlier messages. It calls `lookup` with `{ step }` until the history has `steps` calls, then
 * answers. `adjust(step, body)` changes a call. `refusals` has the message of each 400.
 */
export async function strictProvider(steps, adjust = () => ({})) {
  const refusals = [];
  const server = await recordingServer((seen, response) => {
    const request = JSON.parse(seen.body);
    const message = strictRefusal(request) ?? outputRefusal(request) ?? signatureRefusal(request);
    if (message) {
      refusals.push(message);
      const error = { type: "invalid_request_error", message };
      response.writeHead(400, {
        "content-type": "application/json",
        "x-amzn-errortype": "ValidationException",
      });
      return response.end(JSON.stringify({ type: "error", error, message }));
    }
    const step = callsIn(request);
    const usual = { id: `call_${step}`, name: "lookup", input: { step } };
    const call = step < steps ? { ...usual, ...adjust(step, seen.body) } : undefined;
    // `step` goes into the reply's ids, and LangChain merges messages that have the same one.
    reply(seen, response, { call, step: randomUUID(), signature: signatureFor(request) });
  });
  return { ...server, refusals };
}

const blocksOf = ({ content }) =>
  typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
const signatureOf = (block) => block.signature ?? block.reasoningContent?.reasoningText?.signature;

function callsIn({ messages, input }) {
  return [messages ?? input]
    .flat()
    .flatMap((message) => [message, ...blocksOf(message), ...(message.tool_calls ?? [])])
    .filter((item) => item.toolUse || /^(tool_use|function|function_call)$/.test(item.type)).length;
}

/** Blind to key order, cache marks and thinking, as the provider is. */
function digest(hash, value) {
  const canonical = (key, field) => {
    if (key === "cache_control") return undefined;
    const isObject = field && typeof field === "object" && !Array.isArray(field);
    return isObject ? Object.fromEntries(Object.entries(field).sort()) : field;
  };
  return hash.update(JSON.stringify(value, canonical));
}

/** For each message, and for the reply after the last, a hash of all that comes before it. */
function prefixHashes({ system, tools, toolConfig, messages = [] }) {
  const hash = digest(createHash("sha1"), [system, tools, toolConfig]);
  const soFar = () => hash.copy().digest("hex").slice(0, 16);
  const hashes = [soFar()];
  for (const message of messages) {
    digest(hash, [message.role, blocksOf(message).filter((block) => !signatureOf(block))]);
    hashes.push(soFar());
  }
  return hashes;
}

function thinkingIn({ messages = [] }) {
  return messages.flatMap((message, at) =>
    blocksOf(message).flatMap((block, index) => {
      const [prefix, previous] = signatureOf(block)?.split("_") ?? [];
      return prefix ? [{ at, index, prefix, previous }] : [];
    }),
  );
}

/** The signature that the provider gives the thinking of its reply to this request. */
export function signatureFor(request) {
  return `${prefixHashes(request).at(-1)}_${thinkingIn(request).at(-1)?.prefix ?? "first"}`;
}

/**
 * The provider's message for the first thinking block whose earlier messages have changed, or that
 * follows a gap in the run of thinking blocks. Undefined if it accepts the request.
 */
export function signatureRefusal(request) {
  if (request.thinking?.block_binding?.prefix_mismatch_behavior === "drop_block") return undefined;
  const hashes = prefixHashes(request);
  const blocks = thinkingIn(request);
  const bad = blocks.find(
    ({ at, prefix, previous }, nth) =>
      prefix !== hashes[at] || (nth > 0 && previous !== blocks[nth - 1].prefix),
  );
  return (
    bad &&
    `messages.${bad.at}.content.${bad.index}: Invalid \`signature\` in \`thinking\` block. The block is bound to a different conversation.`
  );
}

/** Responses takes a schema as strict unless it is told otherwise. */
function strictRefusal({ tools = [], input }) {
  for (const tool of tools) {
    const { name, strict, parameters } = tool.function ?? tool;
    if (parameters && (strict ?? input !== undefined) && !isStrict(parameters)) {
      return `Invalid schema for function '${name}': every property must be required, and no others allowed.`;
    }
  }
}

function isStrict({ properties, required = [], additionalProperties }) {
  if (!properties) return true;
  return (
    additionalProperties === false &&
    Object.entries(properties).every(([key, schema]) => required.includes(key) && isStrict(schema))
  );
}

function outputRefusal({ tools = [], input }) {
  const items = Array.isArray(input) ? input : [];
  for (const { name, call_id: id } of items.filter(({ type }) => type === "function_call")) {
    const schema = tools.find((tool) => tool.name === name)?.output_schema;
    const { output } = items.findLast((item) => item.call_id === id);
    if (schema && typeof output === "string" && !hasFields(output, schema)) {
      return `The output of '${name}' does not match its output_schema.`;
    }
  }
}

function hasFields(output, { required = [] }) {
  try {
    const value = JSON.parse(output);
    return required.every((key) => key in value);
  } catch {
    return false;
  }
}
