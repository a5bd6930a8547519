import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { brokenSignature, brokenStructure, dropsBrokenThinking, sign } from "./provider-rules.js";
import { anthropicEvents, anthropicMessage, geminiMessage, responsesEvents } from "./replies.js";
import { tokensIn } from "./tokens.js";

/** OpenCode 2 takes a summary only under its own headings. */
export const SUMMARY = "## Objective\n- The mock's summary of the work so far.";

const callId = () => `toolu_${randomBytes(12).toString("hex")}`;

const ROUTES = [
  [/\/count_tokens$/, ({ inputTokens }) => ({ input_tokens: inputTokens })],
  [/:countTokens$/, ({ inputTokens }) => ({ totalTokens: inputTokens })],
  [
    /\/messages$/,
    (turn, body, id) => (body.stream ? anthropicEvents : anthropicMessage)(turn, body, id),
  ],
  [/\/responses$/, responsesEvents],
  [/:streamGenerateContent$/, (turn) => [geminiMessage(turn)]],
  [/:generateContent$/, geminiMessage],
];

/**
 * A model on loopback that speaks the Anthropic, OpenAI Responses and Gemini APIs.
 *
 * `play(steps)` queues its turns. A step is a call `{ tool, input }`, a list of calls, a turn
 * `{ text, calls, inputTokens }`, `{ refuse: message }` for a 400, or a function from the request's
 * body to one of those. A request for a title, a summary or a count of tokens takes no step.
 *
 * It reports the request's real count of tokens, unless the turn gives `inputTokens`. As Anthropic
 * it thinks before each turn, and refuses a request that breaks a rule of provider-rules.js.
 * Any request of more than `maxTokens` is refused.
 *
 * `requests` holds `{ path, headers, body, tokens, isMain, isSummary, refused, lostThinking }`.
 */
export async function startMockModel({ thinks = true, maxTokens = Infinity } = {}) {
  const requests = [];
  const steps = [];
  let serial = 0;

  async function nextTurn({ body, tokens, isMain, isSummary }) {
    const queued = isMain ? steps.shift() : undefined;
    const step = (typeof queued === "function" ? await queued(body) : queued) ?? {
      text: isSummary ? SUMMARY : "Done.",
    };
    const turn = step.tool || Array.isArray(step) ? { calls: [step].flat() } : step;
    const calls = (turn.calls ?? []).map((call) => ({ id: callId(), ...call }));
    const signature = thinks && isMain && body.messages ? sign(body) : undefined;
    return { inputTokens: tokens, outputTokens: tokensIn(turn), signature, ...turn, calls };
  }

  async function answer(request, response) {
    const path = request.url.split("?")[0];
    const bytes = await buffer(request);
    const reply = request.method === "POST" && ROUTES.find(([route]) => route.test(path))?.[1];
    if (!reply) return response.writeHead(404).end("{}");
    const received = examine(path, request.headers, JSON.parse(bytes));
    if (received.tokens > maxTokens) {
      received.refused = `prompt is too long: ${received.tokens} tokens > ${maxTokens} maximum`;
    }
    requests.push(received);
    const turn = received.refused ? { refuse: received.refused } : await nextTurn(received);
    if (turn.refuse) {
      const error = { type: "invalid_request_error", message: turn.refuse };
      response.writeHead(400, { "content-type": "application/json" });
      return response.end(JSON.stringify({ type: "error", error }));
    }
    const sent = reply(turn, received.body, ++serial);
    const type = Array.isArray(sent) ? "text/event-stream" : "application/json";
    response.writeHead(200, { "content-type": type });
    response.end(Array.isArray(sent) ? sent.map(asEvent).join("") : JSON.stringify(sent));
  }

  const server = createServer((request, response) =>
    answer(request, response).catch((error) => {
      console.error(error);
      response.writeHead(400).end(JSON.stringify({ error: { message: error.message } }));
    }),
  );
  // Codex tries a WebSocket first, and gives that up at once only for this status.
  server.on("upgrade", (_request, socket) => socket.end("HTTP/1.1 426 Upgrade Required\r\n\r\n"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    steps,
    play: (more) => steps.push(...more),
    close: () => server.close().closeAllConnections(),
  };
}

function examine(path, headers, body) {
  const onlyCounts = /count_?tokens$/i.test(path);
  const offersTools = body.tools?.length > 0 || body.input?.[0]?.type === "additional_tools";
  const isSummary = !onlyCounts && asksForSummary(body);
  const isMain = offersTools && !isSummary && !onlyCounts;
  const received = { path, headers, body, tokens: tokensIn(body), isMain, isSummary };
  if (!path.endsWith("/messages")) return received;
  const broken = brokenSignature(body);
  const lostThinking = Boolean(broken) && dropsBrokenThinking(body, headers);
  const refused = brokenStructure(body) ?? (lostThinking ? undefined : broken);
  return { ...received, refused, lostThinking };
}

/** Each host's own words. Some ask with their tools still in the request. */
const SUMMARY_PROMPTS =
  /create a detailed summary|context summarization assistant|anchored summary|## Objective[\s\S]*## Next|<state_snapshot>[\s\S]*<overall_goal>/;

function asksForSummary({ input, messages = [], system, systemInstruction }) {
  const lastUser = messages.findLast(({ role }) => role === "user")?.content ?? "";
  const words = Array.isArray(lastUser) ? lastUser.filter(({ type }) => type === "text") : lastUser;
  return (
    input?.at(-1).type === "compaction_trigger" ||
    SUMMARY_PROMPTS.test(JSON.stringify([system, systemInstruction, words]))
  );
}

function asEvent(data) {
  return `${data.type ? `event: ${data.type}\n` : ""}data: ${JSON.stringify(data)}\n\n`;
}
