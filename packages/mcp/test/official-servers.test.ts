import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { createHeadroom, expand } from "headroom";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  noise,
  officialServer,
  pretty,
  relayed,
  rows,
  savedIdIn,
  scratchFolder,
  text,
  textOf,
} from "./support.ts";

const folder = scratchFolder();
const retrieveTool = createHeadroom().retrieveTool.name;
afterAll(folder.remove);

function clientOf(parameters, name = "claude-code") {
  const client = new Client({ name, version: "1.0.0" });
  beforeAll(async () => {
    await client.connect(new StdioClientTransport(parameters));
    // The client checks results only against the output schemas that it has listed.
    await client.listTools();
  });
  afterAll(() => client.close());
  return { client, call: (name, input = {}) => client.callTool({ name, arguments: input }) };
}

const numbered = (line) => Array.from({ length: 90 }, (_, n) => line(n)).join("");

function file(name, content) {
  writeFileSync(join(folder.path, name), content);
  return join(folder.path, name);
}

describe("server-filesystem", () => {
  const server = officialServer("filesystem", folder.path);
  const direct = clientOf({ ...server, stderr: "ignore" });
  const { client, call } = clientOf(relayed(server));

  test("lists the same tools without output schemas, and the retrieve tool", async () => {
    const original = (await direct.client.listTools()).tools;
    const { tools } = await client.listTools();
    expect(original.every((tool) => tool.outputSchema)).toBe(true);
    expect(tools.slice(0, -1)).toEqual(original.map(({ outputSchema, ...tool }) => tool));
    expect(tools.at(-1).name).toBe(retrieveTool);
  });

  test.each([
    ["Makefile", `${numbered((n) => `t${n}: a.o  \r\n\tcc -o "$@" ${n}.o\r\n`)}\tno final newline`],
    ["data.json", `${pretty(rows(80))}\n`],
    ["app.js", numbered((n) => `  announce("worker ${n} \u2028ready 🙂");\n`)],
    ["empty.txt", ""],
  ])("gives %s once, exactly", async (name, content) => {
    const result = await call("read_text_file", { path: file(name, content) });
    expect(result).toEqual({ content: [text(content)] });
  });

  test("an edit can quote what was read", async () => {
    const path = file("config.json", pretty(rows(80)));
    const oldText = textOf(await call("read_text_file", { path })).slice(0, 400);
    const result = await call("edit_file", { path, edits: [{ oldText, newText: "EDITED" }] });
    expect(result.isError).toBeUndefined();
    expect(readFileSync(path, "utf8")).toBe(`EDITED${pretty(rows(80)).slice(400)}`);
  });

  test("gives several files exactly", async () => {
    const paths = [file("a.json", pretty(rows(50))), file("b.txt", noise(60))];
    const { content } = await direct.call("read_multiple_files", { paths });
    expect(await call("read_multiple_files", { paths })).toEqual({ content });
  });

  test("answers a second read in full, since a subagent may be the one asking", async () => {
    const path = file("shared.txt", noise(100));
    for (let read = 0; read < 3; read++) {
      expect(textOf(await call("read_text_file", { path }))).toBe(noise(100));
    }
  });

  test("compresses a directory tree", async () => {
    for (let index = 0; index < 60; index++) file(`entry-${index}.txt`, "");
    const original = textOf(await direct.call("directory_tree", { path: folder.path }));
    const sent = textOf(await call("directory_tree", { path: folder.path }));
    expect(sent.length).toBeLessThan(original.length * 0.8);
    expect(JSON.parse(expand(sent))).toEqual(JSON.parse(original));
  });

  test("passes an image once, and never as text", async () => {
    const path = file("picture.png", noise(200));
    const { content } = await direct.call("read_media_file", { path });
    expect(await call("read_media_file", { path })).toEqual({ content });
  });

  test("keeps an error an error", async () => {
    const input = { path: join(folder.path, "absent") };
    const result = await call("read_text_file", input);
    expect(result.isError).toBe(true);
    expect(result).toEqual(await direct.call("read_text_file", input));
  });

  test("saves an oversized file, and the retrieve tool reads it", async () => {
    const content = noise(5000);
    const preview = textOf(await call("read_text_file", { path: file("big.txt", content) }));
    expect(preview.length).toBeLessThan(10_000);
    expect(preview).toContain(retrieveTool);
    expect(preview).not.toContain(process.env.HEADROOM_RESULTS_DIR);

    const page = await call(retrieveTool, { id: savedIdIn(preview), offset: 2500, limit: 1 });
    expect(textOf(page)).toContain(content.split("\n")[2499]);
    expect(await call(retrieveTool, { id: "../../x" })).toMatchObject({ isError: true });
    expect(await call(retrieveTool)).toMatchObject({ isError: true });
  });
});

describe("server-memory", () => {
  const start = (name, options) =>
    clientOf(
      relayed(
        { ...officialServer("memory"), ...options },
        { MEMORY_FILE_PATH: join(folder.path, name) },
      ),
    );
  const plain = start("plain.jsonl");
  const keeping = start("keeping.jsonl", { keepStructured: true });
  const entities = rows(40).map(({ name }) => ({ name, entityType: "part", observations: [] }));

  test("sends the graph once, shorter, and whole", async () => {
    const created = await plain.call("create_entities", { entities });
    expect(JSON.parse(expand(textOf(created)))).toEqual(entities);
    const graph = await plain.call("read_graph");
    expect(graph).toEqual({ content: [text(expect.any(String))] });
    expect(textOf(graph).length).toBeLessThan(pretty(entities).length * 0.8);
    expect(JSON.parse(expand(textOf(graph)))).toEqual({ entities, relations: [] });
  });

  test("adds to the text what only the structured content said", async () => {
    const result = await plain.call("delete_entities", { entityNames: ["item 1"] });
    expect(result.structuredContent).toBeUndefined();
    expect(textOf(result)).toMatch(/^Entities deleted successfully\n[\s\S]*"success":true/);
  });

  test("keepStructured keeps the schemas and the data, and still compresses the text", async () => {
    const { tools } = await keeping.client.listTools();
    expect(tools.find(({ name }) => name === "create_entities").outputSchema).toBeDefined();
    const created = await keeping.call("create_entities", { entities });
    expect(created.structuredContent).toEqual({ entities });
    expect(textOf(created).length).toBeLessThan(pretty(entities).length);
  });
});
