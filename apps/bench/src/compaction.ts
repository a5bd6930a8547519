import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compactMessages, compressMessages, type MessagesOptions } from "@headroom/messages";
import { countTokens } from "@headroom/report";
import { count, percent, type Table } from "./table.ts";

interface Block {
  readonly text?: string;
  readonly thinking?: string;
  readonly name?: string;
  readonly input?: unknown;
  readonly content?: string | readonly Block[];
}

interface Message {
  readonly role: string;
  readonly content: string | readonly Block[];
}

/** A conversation in Anthropic's shape, and where its host compacted it. */
interface Conversation {
  readonly name: string;
  readonly messages: readonly Message[];
  readonly compactions: readonly {
    readonly before: number;
    readonly contextBefore: number;
    readonly contextAfter: number;
    readonly seconds: number;
  }[];
}

/** Prices, as shares of the price of plain input. */
const CACHE_READ = 0.1;
const CACHE_WRITE = 1.25;
const OUTPUT = 5;
/** The system prompt and the tools, which the recordings lack. */
const PROMPT_TOKENS = 20_000;
/** The median of the host's recorded summaries. */
const SUMMARY_TOKENS = 3300;
/** About what the recorded conversations held when their host's context was full. */
const FULL_TOKENS = 110_000;

/** The `long` folder of a corpus, if it has one. */
export function readLong(folder: string): Conversation[] {
  const long = join(folder, "long");
  return (existsSync(long) ? readdirSync(long).sort() : []).map((name) => ({
    ...JSON.parse(readFileSync(join(long, name), "utf8")),
    name: name.replace(/^.*--|\.json$/g, ""),
  }));
}

export async function benchCompaction(folder: string): Promise<Table[]> {
  const conversations = readLong(folder);
  if (conversations.length === 0) return [];
  return [await firstCompactions(conversations), await costs(conversations)];
}

async function firstCompactions(conversations: readonly Conversation[]): Promise<Table> {
  const rows = [
    [
      "Conversation",
      "Before",
      "After",
      "Left",
      "Saved without loss",
      "Time",
      "Host: before",
      "Host: after",
      "Host: time",
    ],
  ];
  const total = { before: 0, after: 0, saved: 0 };
  for (const {
    name,
    messages,
    compactions: [host],
  } of conversations) {
    if (!host) continue;
    const history = messages.slice(0, host.before);
    const start = performance.now();
    const { messages: compacted, stats } = await compactMessages(history);
    const milliseconds = performance.now() - start;
    const [before, after] = [tokensOf(history), tokensOf(compacted)];
    const saved = stats.tokensBefore - stats.tokensAfter - stats.tokensWithheld;
    rows.push([
      name,
      count(before),
      count(after),
      percent(after, before),
      percent(saved, before),
      `${count(milliseconds)} ms`,
      count(host.contextBefore),
      count(host.contextAfter),
      `${host.seconds} s`,
    ]);
    total.before += before;
    total.after += after;
    total.saved += saved;
  }
  const { before, after, saved } = total;
  rows.push(["All", count(before), count(after), percent(after, before), percent(saved, before)]);
  const title =
    "Tokens at the host's first compaction. The host's own counts include its prompt and tools";
  return { title, rows };
}

/** What one way sends for a history, and what it paid to make room. */
interface Way {
  send(history: readonly Message[]): Promise<readonly Message[]>;
  /** Makes room when a request would hold more than this. */
  readonly limit: number;
  makeRoom(history: readonly Message[]): Promise<{ messages: readonly Message[]; cost: number }>;
}

const SUMMARY: Message = { role: "user", content: " word".repeat(SUMMARY_TOKENS) };

const SUMMARIES: Way = {
  send: async (history) => history,
  limit: FULL_TOKENS,
  makeRoom: async (history) => ({
    messages: [SUMMARY],
    cost: (PROMPT_TOKENS + tokensOf(history)) * CACHE_READ + SUMMARY_TOKENS * OUTPUT,
  }),
};

function sendWith(options: MessagesOptions): Way["send"] {
  return async (history) => (await compressMessages(history, options)).messages;
}

function compactingAt(limit: number): Way {
  return {
    send: sendWith({}),
    limit,
    async makeRoom(history) {
      const { messages } = await compactMessages(history);
      // As in the plugins, the host's summary runs when a compaction would free too little.
      return tokensOf(messages) > limit * 0.75
        ? SUMMARIES.makeRoom(messages)
        : { messages, cost: 0 };
    },
  };
}

const WAYS: Readonly<Record<string, Way>> = {
  "The host's summary at 110,000": SUMMARIES,
  "Compression, and the summary": { ...SUMMARIES, send: sendWith({}) },
  "Compaction at 110,000": compactingAt(FULL_TOKENS),
  "Compaction at 80,000": compactingAt(80_000),
  "A budget of 40,000, and the summary": { ...SUMMARIES, send: sendWith({ budget: 40_000 }) },
  "A budget of 20,000, and the summary": { ...SUMMARIES, send: sendWith({ budget: 20_000 }) },
};

async function costs(conversations: readonly Conversation[]): Promise<Table> {
  const apart = conversations.map(({ messages }) => messages);
  const rows = [["Way", "Cost", "Summaries", "Joined into one: cost", "Summaries"]];
  const baselines: number[] = [];
  for (const [name, way] of Object.entries(WAYS)) {
    const cells = [name];
    for (const [index, histories] of [apart, [apart.flat()]].entries()) {
      const total = { cost: 0, summaries: 0 };
      for (const history of histories) await addCost(history, way, total);
      baselines[index] ??= total.cost;
      cells.push((total.cost / baselines[index]).toFixed(2), count(total.summaries));
    }
    rows.push(cells);
  }
  return {
    title: "Input cost of the whole conversations with prompt caching, before any recall or reread",
    rows,
  };
}

/** A request comes before each reply, and reads from the cache up to the first message that changed. */
async function addCost(
  messages: readonly Message[],
  way: Way,
  total: { cost: number; summaries: number },
): Promise<void> {
  let history: Message[] = [];
  let cached: readonly string[] = [];
  for (const message of messages) {
    if (message.role === "assistant") {
      let sent = await way.send(history);
      if (tokensOf(sent) > way.limit) {
        const room = await way.makeRoom(way.makeRoom === SUMMARIES.makeRoom ? sent : history);
        history = [...room.messages];
        total.cost += room.cost;
        if (room.cost > 0) total.summaries++;
        sent = await way.send(history);
      }
      const texts = sent.map(textOf);
      const changed = texts.findIndex((text, at) => text !== cached[at]);
      const hit = tokensOf(changed < 0 ? sent : sent.slice(0, changed));
      total.cost += (PROMPT_TOKENS + hit) * CACHE_READ + (tokensOf(sent) - hit) * CACHE_WRITE;
      cached = texts;
    }
    history.push(message);
  }
}

const texts = new WeakMap<object, string>();
const counted = new Map<string, number>();

/** All that the model reads in a message or a block. */
function textOf(item: Block): string {
  if (!texts.has(item)) {
    const { text, thinking, name, input, content = [] } = item;
    const inner = typeof content === "string" ? [content] : content.map(textOf);
    texts.set(
      item,
      [text, thinking, name, JSON.stringify(input), ...inner].filter(Boolean).join("\n"),
    );
  }
  return texts.get(item) as string;
}

function tokensOf(messages: readonly Message[]): number {
  return messages.map(textOf).reduce((sum, text) => {
    if (!counted.has(text)) counted.set(text, countTokens(text));
    return sum + (counted.get(text) as number);
  }, 0);
}
