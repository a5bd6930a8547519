import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { anthropicEvents, anthropicMessage, geminiMessage, responsesEvents } from "./replies.js";

const callId = () => `toolu_${randomBytes(12).toString("hex")}`;

const ROUTES = [
  [/\/count_tokens$/, () => ({ input_tokens: 1000 })],
  [/:countTokens$/, () => ({ totalTokens: 1000 })],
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
 * `{ text, calls, inputTokens }`, or a function from the request's body to one of those. A request
 * for a title, a summary or a count of tokens takes no step.
 */
export async function startMockModel() {
  const requests = [];
  const steps = [];
  let serial = 0;

  async function nextTurn(body, isMain) {
    const queued = isMain ? steps.shift() : undefined;
    const step = (typeof queued === "function" ? await queued(body) : queued) ?? { text: "Done." };
    const turn = step.tool || Array.isArray(step) ? { calls: [step].flat() } : step;
    const calls = (turn.calls ?? []).map((call) => ({ id: callId(), ...call }));
    return { inputTokens: 1000, ...turn, calls };
  }

  async function answer(request, response) {
    const path = request.url.split("?")[0];
    const bytes = await buffer(request);
    const reply = request.method === "POST" && ROUTES.find(([route]) => route.test(path))?.[1];
    if (!reply) return response.writeHead(404).end("{}");
    const body = JSON.parse(bytes);
    const offersTools = body.tools?.length > 0 || body.input?.[0]?.type === "additional_tools";
    const isMain = offersTools && !asksForSummary(body) && !/count_?tokens$/i.test(path);
    requests.push({ path, headers: request.headers, body, isMain, at: performance.now() });
    const sent = reply(await nextTurn(body, isMain), body, ++serial);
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

/** Codex and Claude Code ask with their tools still in the request. */
function asksForSummary({ input, messages = [] }) {
  const lastUser = JSON.stringify(messages.findLast(({ role }) => role === "user") ?? "");
  return input?.at(-1).type === "compaction_trigger" || /create a detailed summary/.test(lastUser);
}

function asEvent(data) {
  return `${data.type ? `event: ${data.type}\n` : ""}data: ${JSON.stringify(data)}\n\n`;
}
