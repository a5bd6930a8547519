import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  compactMessages,
  compressMessages,
  listToolCalls,
  recallFromMessages,
  retrieveFromMessages,
  retrieveTool,
} from "../src/index.ts";
import { exchange, filler, idsIn, recallAll, say } from "./support/compaction.ts";
import { prose, shapes, table } from "./support/histories.ts";

const { anthropic } = shapes;

describe("a search without an id", () => {
  const history = [
    anthropic.user("Never touch the billing schema."),
    ...exchange("Bash", { command: "make deploy" }, `${prose("a")}\nconnection refused by db-7`),
    ...exchange(
      "Write",
      { path: "notes.md", content: `${prose("b")}\nthe rota is in wiki-42` },
      "ok",
    ),
    ...exchange("orders", {}, JSON.stringify(table("acme"))),
    say("Done."),
    anthropic.compaction,
    ...filler("c"),
  ];
  const search = (search, messages = history) =>
    retrieveFromMessages(messages, { id: null, search });

  test.each([
    ["Connection refused", /result of Bash \{"command":"make deploy"\}, id aside-/, "db-7"],
    ["wiki-42", /input "content" of Write \{"path":"notes.md"/, "the rota"],
    ["billing schema", /what the user said, id aside-/, "Never touch"],
  ])(
    "finds %j before a summary, with its call and an id that gives the text",
    async (words, label, fact) => {
      const answer = await search(words);
      expect(answer).toMatch(label);
      expect(await retrieveFromMessages(history, { id: idsIn(answer)[0] })).toContain(fact);
    },
  );

  test("gives a hit in JSON as its whole record", async () => {
    expect(await search("acme-273")).toMatch(/39.*acme-273.*shipped.*5109/s);
  });

  test("leaves out recall's own calls and answers", async () => {
    const answer = await search("db-7");
    const longer = [...history, ...exchange("mcp__x__headroom_recall", { search: "db-7" }, answer)];
    expect(await search("db-7", longer)).toBe(answer);
  });
});

describe("an id", () => {
  const history = filler("a", 30);

  test("may be any start that fits one result, or the id of the call", async () => {
    const [{ id }] = (await compactMessages(history, { keep: 0 })).stats.setAside;
    for (const given of [id.slice(0, 12), id.slice(6), "a_0"]) {
      expect(await retrieveFromMessages(history, { id: given })).toContain(prose("a0", 12));
    }
  });

  test("that fits several gets their whole ids, and none of their text", async () => {
    const { text, isError } = await recallFromMessages(history, { id: "aside-" });
    expect([isError, idsIn(text).length]).toEqual([true, 20]);
    expect(text).not.toContain(prose("a0", 1));
  });
});

test("the tool's schema is one that strict mode takes, and its id may be null", () => {
  const { properties, required } = retrieveTool.inputSchema;
  expect(required).toEqual(Object.keys(properties));
  expect(properties.id.type).toContain("null");
});

describe("media", () => {
  const data = (n) => btoa(`picture ${n}`);
  const url = (n) => `data:image/png;base64,${data(n)}`;
  const IMAGES = {
    anthropic: [
      (n) => ({
        type: "image",
        source: { type: "base64", media_type: "image/png", data: data(n) },
      }),
      (m, parts) => (m.content[0].content = parts),
    ],
    responses: [
      (n) => ({ type: "input_image", image_url: url(n) }),
      (m, parts) => (m.output = parts),
    ],
    agentsSdk: [(n) => ({ type: "image", image: url(n) }), (m, [part]) => (m.output = part)],
    aiSdk: [
      (n) => ({ type: "image-data", data: data(n), mediaType: "image/png" }),
      (m, value) => (m.content[0].output = { type: "content", value }),
    ],
    bedrock: [
      (n) => ({
        image: { format: "png", source: { bytes: new TextEncoder().encode(`picture ${n}`) } },
      }),
      (m, parts) => (m.content[0].toolResult.content = parts),
    ],
    pi: [
      (n) => ({ type: "image", data: data(n), mimeType: "image/png" }),
      (m, parts) => (m.content = parts),
    ],
    gemini: [
      (n) => ({ inlineData: { mimeType: "image/png", data: data(n) } }),
      (m, parts) => (m.parts[0].functionResponse.parts = parts),
    ],
    storedLangChain: [
      (n) => ({ type: "image_url", image_url: { url: url(n) } }),
      (m, parts) => (m.data.content = parts),
    ],
  };

  test.each(Object.keys(IMAGES))(
    "screenshots in the shape %s are counted, set aside and recalled as images",
    async (name) => {
      const [imageOf, put] = IMAGES[name];
      const history = Array.from({ length: 60 }, (_, n) => {
        const turn = shapes[name].turn({ id: `${n}`, tool: "screenshot", input: {}, output: "" });
        put(turn[1], [imageOf(n)]);
        return turn;
      }).flat();
      const { messages, stats } = await compressMessages(history, { budget: 8000 });
      expect(stats.tokensBefore).toBeGreaterThan(60_000);
      expect(stats.tokensAfter).toBeLessThan(12_000);
      expect(listToolCalls(messages)[0].output).toContain(": 1 image. Read it");
      expect(JSON.stringify(messages[1])).not.toMatch(/png/);
      const { media } = await recallFromMessages(history, { id: stats.setAside[7].id });
      expect(media).toEqual([
        { mediaType: "image/png", data: data(7), url: undefined, part: imageOf(7) },
      ]);
      expect(await retrieveFromMessages(history, { id: stats.setAside[7].id })).toContain(
        "only text",
      );
    },
  );

  test("search results and text documents are counted by their text, which recall gives", async () => {
    const found = (n) => [
      {
        type: "search_result",
        source: `https://kb/${n}`,
        title: "Returns",
        content: [{ type: "text", text: prose(n) }],
      },
      {
        type: "document",
        source: { type: "text", media_type: "text/plain", data: prose(-n - 1, 5) },
      },
    ];
    const history = Array.from({ length: 30 }, (_, n) =>
      exchange("search", { n }, found(n)),
    ).flat();
    const { messages, stats } = await compressMessages(history, { budget: 8000 });
    expect(stats.tokensAfter).toBeLessThan(stats.tokensBefore / 3);
    const [first] = await recallAll(messages.slice(0, 2), history);
    for (const text of ["https://kb/0", prose(0), prose(-1, 5)]) expect(first).toContain(text);
  });

  test("a linked file and a computer tool's screenshot are named as uncounted", async () => {
    const linked = exchange("fetch", {}, [
      { type: "document", source: { type: "url", url: "https://x/a.pdf" } },
    ]);
    for (const history of [linked, [{ type: "computer_call_output", call_id: "1", output: {} }]]) {
      const { stats } = await compressMessages(history, { budget: 8000 });
      expect(stats.reasons).toEqual([expect.stringContaining("cannot be counted: 1 of")]);
    }
  });
});

test("the stubs of release 0.1.0 are recalled, and stay stubs through later steps", async () => {
  const golden = new URL("golden/stubs-0.1.0.json", import.meta.url);
  const { original, sent, texts } = JSON.parse(readFileSync(golden, "utf8"));
  expect(await recallAll(sent, original)).toEqual(texts);
  expect((await compressMessages(sent)).messages).toEqual(sent);
  const { messages } = await compactMessages([...sent, ...filler("a")], { keep: 0 });
  const recalled = (await recallAll(messages, [...original, ...filler("a")])).join("\n");
  for (const text of texts) expect(recalled).toContain(text);
});

test("recall takes its arguments as JSON text too, as OpenAI gives them", async () => {
  const messages = [{ role: "user", content: "Ship it to Zürich." }];
  expect(await retrieveFromMessages(messages, '{"search":"zürich"}')).toContain("Ship it");
});
