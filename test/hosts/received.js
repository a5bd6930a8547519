// Checks on the requests that the mock model received.
import assert from "node:assert/strict";
import { createHeadroom } from "../../packages/headroom/dist/index.js";
import { listToolCalls, restoreMessages } from "../../packages/messages/dist/index.js";
import { countTokens } from "./tokens.js";

/** How far `headroom stats` may be from a real tokenizer. */
const ESTIMATE_ERROR = 0.15;

const historyOf = (body) => body.messages ?? body.input ?? body.contents;

/** The results in a request's body, as the model reads them. */
export const resultsIn = (body) => listToolCalls(historyOf(body));

/** The results in each request that the model answered as the agent or a subagent. */
export const turnsOf = ({ requests }) =>
  requests.filter(({ isMain, refused }) => isMain && !refused).map(({ body }) => resultsIn(body));

/** Every text once, as first sent and with its original. It throws if a pointer dangles. */
export async function restoreAll(...runs) {
  const texts = [];
  for (const { body } of runs.flatMap(({ requests }) => requests)) {
    const restored = listToolCalls(await restoreMessages(historyOf(body)));
    for (const [index, call] of resultsIn(body).entries()) {
      // In its request for a summary, Gemini CLI puts the tool's name before each id.
      const isSame = ({ id, part }) => call.id.endsWith(id) && part === call.part;
      const first = texts.find(isSame);
      const original = restored[index].output;
      const isStub = original.startsWith("[set aside");
      if (first && !isStub) assert.equal(steady(call, original), steady(call, first.original));
      if (!first) texts.push({ ...call, original, isPointer: await needsOthers(call) });
    }
  }
  return texts;
}

function needsOthers(call) {
  return createHeadroom()
    .restore([call])
    .then(
      () => false,
      () => true,
    );
}

/** A result without what differs from run to run. JSON is promised back as data, not as spaced. */
export function steady({ tool }, text) {
  const timeless = text.replace(/^(Chunk ID|Wall time|Process Group PGID):.*$/gm, "");
  return tool.includes("jobs") ? timeless.replace(/\s/g, "") : timeless;
}

/** A provider may refuse a conversation in which a result that it has seen is changed. */
export function assertExtends(later, earlier) {
  assert.ok(earlier.length > 0 && later.length >= earlier.length);
  assert.deepEqual(later.slice(0, earlier.length), earlier);
}

/** Gives the figures that it compared. */
export function assertStatsAgree(stats, texts) {
  const tokens = (field) => texts.reduce((sum, text) => sum + countTokens(text[field]), 0);
  const received = { tokensBefore: tokens("original"), tokensAfter: tokens("output") };
  const figures = `stats: ${stats.results} results, ${stats.tokensBefore} → ${stats.tokensAfter} tokens; received: ${received.tokensBefore} → ${received.tokensAfter}`;
  assert.equal(stats.results, texts.filter(({ part }) => !part).length, figures);
  for (const [name, count] of Object.entries(received)) {
    assert.ok(Math.abs(stats[name] - count) <= count * ESTIMATE_ERROR, figures);
  }
  return figures;
}

/** No request was refused, and none had its thinking dropped by the provider. */
export function assertAccepted(...runs) {
  for (const { refused, lostThinking } of runs.flatMap(({ requests }) => requests)) {
    assert.equal(refused, undefined);
    assert.ok(!lostThinking, "the provider dropped thinking whose prefix had changed");
  }
}
